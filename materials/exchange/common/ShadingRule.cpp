#include "materials/exchange/common/ShadingRule.h"

#include "materials/model/Parameter.h"

#include <algorithm>

namespace relievo {

double roughnessOfPower(double specularPower) {
    return std::pow(2 / (4 * specularPower + 2), 0.25);
}

double powerOfRoughness(double roughness) {
    const Range& range = parameter("specular_power").range;
    return std::clamp((2 / std::pow(std::max(roughness, 0.01), 4) - 2) / 4, range.min, range.max);
}

Material asPbr(Material material) {
    if (material.shading == Shading::Pbr || material.shading == Shading::Unlit)
        return material;
    const bool isMatte = material.shading == Shading::Lambert || material.specular == Color();
    material.roughness = isMatte ? 1 : roughnessOfPower(material.specularPower);
    material.metallic = 0;
    material.shading = Shading::Pbr;
    return material;
}

Material asPhong(Material material) {
    if (material.shading == Shading::Lambert)
        material.specular = {};
    if (material.shading == Shading::Pbr) {
        const auto tinted = [&](double base) { return std::lerp(0.5, base, material.metallic); };
        const auto [r, g, b] = material.diffuse;
        material.specular = {tinted(r), tinted(g), tinted(b)};
        material.specularPower = powerOfRoughness(material.roughness);
    }
    material.shading = Shading::Phong;
    return material;
}

} // namespace relievo
