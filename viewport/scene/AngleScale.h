#pragma once

#include "materials/core/Color.h"

namespace relievo {

/// The colours in which the view of two engines' difference shows an angle.
struct AngleStop {
    double degrees;
    Color color;
};
inline constexpr AngleStop angleScale[] = {
    {0, grey(0.2)}, {2, {0.1, 0.3, 1}}, {5, {0.1, 0.9, 0.3}}, {10, {1, 0.9, 0.1}}, {20, {1, 0.1, 0.1}}};

} // namespace relievo
