#pragma once

#include "materials/normalmap/Repair.h"

#include <optional>

namespace relievo {

/// Which way a map's green points, from its pixels alone. Flipped red looks the same as flipped green.
struct Verdict {
    /// Empty unless the evidence is strong enough to act on.
    std::optional<Convention> convention;
    /// 1 minus a bound on the chance that noise gives evidence this strong, and at most 0.999. It is 0
    /// without a convention.
    double confidence = 0;
    /// The evidence in standard deviations: positive for OpenGL, negative for DirectX.
    double score = 0;
};

/// A significance test over blocks of the map, at several scales; docs/doctor.md explains it.
Verdict judgeConvention(const Image& image, const Repairer& repairer);

} // namespace relievo
