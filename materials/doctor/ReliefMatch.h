#pragma once

#include "materials/doctor/Curl.h"

namespace relievo {

/// A map of the same set that is bright where the surface is high.
struct ReliefMap {
    enum class Kind { Height, Occlusion, OwnAlpha };

    Kind kind = Kind::Height;
    SharedImage image;
    Map map;
    bool operator==(const ReliefMap&) const = default;
};

/// How the normals agree with a relief map's slopes: a correlation from -1 to 1, or 0 where it could be
/// chance. With green up, both are positive.
struct ReliefMatch {
    double red = 0;
    double green = 0;
};

/// Nothing matches if the two have different proportions.
ReliefMatch matchRelief(const SlopeField& slopes, const Image& relief, const Map& map);

} // namespace relievo
