#pragma once

#include "editor/cli/Command.h"
#include "materials/doctor/Diagnosis.h"

#include <QSize>

namespace relievo::cli {

/// Empty if the option is not given.
Result<std::optional<Convention>> conventionOption(const QCommandLineParser& given, const QString& name);

/// N or WxH, after --size.
Result<QSize> parseSize(const QString& text);

/// Writes the image at `depth`, warns of what the format loses, and prints the path.
ExitStatus writeResult(Image image, Depth depth, bool isDepthChosen, const QString& output,
                       bool printsPath = true);

} // namespace relievo::cli
