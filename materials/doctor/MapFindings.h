#pragma once

#include "materials/doctor/Diagnosis.h"

namespace relievo {

// The words and the fix for each fault of a map. Shares run from 0 to 1.

/// The verdict must have a convention.
Finding mismatchFinding(const Verdict& verdict, const MapUse& use);
Finding differsFromProjectFinding(Convention found);
Finding redFlippedFinding();
Finding mixtureFinding(Mixture mixture);
Finding otherBlueFinding();
Finding compressionFinding(float degrees, Severity severity);
/// For a tangent-space normal map. None if the settings suit it.
std::optional<Finding> importFinding(const ImportSettings& settings);
Finding importedBumpFinding();
/// `GammaFault::None` reports a repair that the file does not need, as `false` does below.
Finding gammaFinding(GammaFault fault);
Finding xInAlphaFinding(bool isPacked);
Finding twoChannelFinding(Severity severity);
Finding lengthFinding(float medianLength, float wrongFraction, Severity severity);
Finding inwardFinding(float inwardFraction, Severity severity);
Finding leanFinding(float degrees, Severity severity);
Finding objectSpaceFinding();
Finding heightFinding(bool isInMaterial);
Finding colorFinding();
Finding flatFinding();
Finding seamFinding(bool leftToRight, bool topToBottom);
Finding bandingFinding();

} // namespace relievo
