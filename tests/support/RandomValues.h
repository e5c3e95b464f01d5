#pragma once

#include "materials/model/Parameter.h"

#include <QDir>

#include <random>

namespace relievo::test {

/// Any value that the row allows, often one at the edge of its range. Files lie in or near `folder`.
Value randomValue(const Parameter& row, std::mt19937& random, const QString& folder = QDir::rootPath());

/// Text made of what tends to break files and labels: quotes, markup, line ends, other scripts.
QString randomText(std::mt19937& random);

/// A map's own value that equals the material's is not saved, so it follows the material afterwards.
void dropRedundantTilings(Preset& preset);

} // namespace relievo::test
