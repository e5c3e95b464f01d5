#pragma once

#include "materials/doctor/Finding.h"

namespace relievo {

// The words and the fix for each fault of a map. Shares run from 0 to 1.

Finding mismatchFinding(Convention found, Convention expected);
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
