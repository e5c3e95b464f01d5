#pragma once

#include "editor/cli/Command.h"
#include "materials/doctor/Diagnosis.h"

namespace relievo::cli {

/// Empty if the option is not given.
Result<std::optional<Convention>> conventionOption(const QCommandLineParser& given, const QString& name);

/// Writes the image at `depth`, warns of what the format loses, and prints the path.
ExitStatus writeResult(Image image, Depth depth, bool isDepthChosen, const QString& output,
                       bool printsPath = true);

} // namespace relievo::cli
