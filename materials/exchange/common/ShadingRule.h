#pragma once

#include "materials/model/Material.h"

namespace relievo {

// The one rule between Phong and PBR; docs/exporting.md states it. A Phong lobe is as wide as a Blinn-Phong
// lobe of four times its exponent n, and that matches a microfacet roughness r where n = 2 / r^4 - 2 (Walter
// and others, Microfacet Models for Refraction through Rough Surfaces, 2007).

double roughnessOfPower(double specularPower);
/// Within the range of `specular_power`.
double powerOfRoughness(double roughness);

/// A dielectric with a highlight of the same width, or matte where there is no highlight. Unlit stays.
Material asPbr(Material material);
/// A highlight of the same width, from mid-grey for a dielectric to the base colour for a metal.
Material asPhong(Material material);

} // namespace relievo
