#pragma once

#include "editor/cli/Command.h"
#include "materials/doctor/Diagnosis.h"

namespace relievo::cli {

/// Empty if the option is not given.
Result<std::optional<Convention>> conventionOption(const QCommandLineParser& given, const QString& name);

/// What the pixels say, or else the file's name.
std::optional<Convention> conventionOf(const Diagnosis& diagnosis, const QString& path);

/// Writes the image at `depth`, warns of what the format loses, and prints the path.
ExitStatus writeResult(Image image, Depth depth, bool isDepthChosen, const QString& output,
                       bool printsPath = true);

} // namespace relievo::cli
