#pragma once

#include "materials/normalmap/Finding.h"

namespace relievo {

// The words and the mend for each fault of a map. Shares run from 0 to 1.

Finding mismatchFinding(Convention found, Convention expected);
/// `GammaFault::None` reports a repair that the file does not need, as `false` does below.
Finding gammaFinding(GammaFault fault);
Finding xInAlphaFinding(bool isPacked);
Finding twoChannelFinding(Severity severity);
Finding lengthFinding(float medianLength, float wrongShare, Severity severity);
Finding inwardFinding(float inwardShare, Severity severity);
Finding leanFinding(float degrees, Severity severity);
Finding objectSpaceFinding();
Finding heightFinding(bool isInMaterial);
Finding colorFinding();
Finding flatFinding();
Finding seamFinding(bool leftToRight, bool topToBottom);
Finding bandingFinding();

} // namespace relievo
