#pragma once

#include "editor/document/RecoveryFolder.h"

class QJsonObject;

namespace relievo {

/// Reads a folder in the layout of the first release: a preset for each part, and a file for each saved part.
Result<Recovered> readRecoveryVersion1(const QString& folder, const QJsonObject& index);

/// As every layout stores it.
StampedFile stampedFileIn(const QJsonObject& entry);

} // namespace relievo
