#include "resources/generator/Recipes.h"

#include <glm/common.hpp>

namespace relievo::generator {

void Texel::coat(float fraction, const glm::vec3& coatColor, float coatRoughness, float coatMetallic) {
    color = glm::mix(color, coatColor, fraction);
    roughness = glm::mix(roughness, coatRoughness, fraction);
    metallic = glm::mix(metallic, coatMetallic, fraction);
}

Recipe::Recipe(const char* name, Shading shading, Painter painter, int repeats)
    : paint(painter), slots{Slot::Base, Slot::Normal, Slot::Occlusion},
      fileStem(QString(name).toLower().replace(' ', '_')), mapStem("textures/" + fileStem) {
    Material& material = preset.material;
    material.name = name;
    material.shading = shading;
    material.uvScale = {double(repeats), double(repeats)};
    material.diffuse = grey(1);
    if (shading == Shading::Pbr) {
        material.roughness = material.metallic = 1;
        slots.insert(slots.end(), {Slot::Roughness, Slot::Metallic});
    } else {
        material.ambient = {0.47, 0.48, 0.51}; // about what the studio panorama gives the PBR presets
    }
    if (shading == Shading::Phong)
        slots.push_back(Slot::Specular);
}

void Recipe::addGlow(double strength) {
    slots.push_back(Slot::Emissive);
    preset.material.emissive = grey(1);
    preset.material.emissiveStrength = strength;
}

} // namespace relievo::generator
