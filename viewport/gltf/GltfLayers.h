#pragma once

#include "materials/model/PbrLayers.h"

namespace relievo {

/// One value of a material extension, with its map. The reader and the writer both follow this table.
struct GltfLayerValue {
    const char* extension;
    /// Null for a map without a factor.
    const char* factorKey;
    double Material::*number;
    /// What the factor is where the extension leaves it out; for a colour, each channel.
    double fallback;
    const char* textureKey = nullptr;
    /// Also for a value without a map, since it tells the layer.
    Slot slot = Slot::Base;
    Channel channel = Channel::R;
    /// If the factor is a colour. `number` then takes what exceeds 1.
    Color Material::*color = nullptr;
};

inline constexpr GltfLayerValue gltfLayerValues[] = {
    {"KHR_materials_ior", "ior", &Material::ior, 1.5, nullptr, Slot::SpecularLevel},
    {"KHR_materials_specular", "specularFactor", &Material::specularLevel, 1, "specularTexture",
     Slot::SpecularLevel, Channel::A},
    {"KHR_materials_specular", "specularColorFactor", &Material::specularTintStrength, 1,
     "specularColorTexture", Slot::SpecularTint, Channel::R, &Material::specularTint},
    {"KHR_materials_clearcoat", "clearcoatFactor", &Material::clearcoat, 0, "clearcoatTexture",
     Slot::Clearcoat},
    {"KHR_materials_clearcoat", "clearcoatRoughnessFactor", &Material::clearcoatRoughness, 0,
     "clearcoatRoughnessTexture", Slot::ClearcoatRoughness, Channel::G},
    {"KHR_materials_clearcoat", nullptr, nullptr, 0, "clearcoatNormalTexture", Slot::ClearcoatNormal},
    {"KHR_materials_sheen", "sheenColorFactor", nullptr, 0, "sheenColorTexture", Slot::Sheen, Channel::R,
     &Material::sheen},
    {"KHR_materials_sheen", "sheenRoughnessFactor", &Material::sheenRoughness, 0, "sheenRoughnessTexture",
     Slot::SheenRoughness, Channel::A},
    {"KHR_materials_transmission", "transmissionFactor", &Material::transmission, 0, "transmissionTexture",
     Slot::Transmission},
    {"KHR_materials_volume", "thicknessFactor", &Material::thickness, 0, "thicknessTexture", Slot::Thickness,
     Channel::G},
    {"KHR_materials_volume", "attenuationColor", nullptr, 1, nullptr, Slot::Thickness, Channel::R,
     &Material::volumeColor},
    {"KHR_materials_volume", "attenuationDistance", &Material::volumeDistance, 1e6, nullptr, Slot::Thickness},
    {"KHR_materials_anisotropy", "anisotropyStrength", &Material::anisotropy, 0, "anisotropyTexture",
     Slot::Anisotropy},
    {"KHR_materials_iridescence", "iridescenceFactor", &Material::iridescence, 0, "iridescenceTexture",
     Slot::Iridescence},
    {"KHR_materials_iridescence", "iridescenceIor", &Material::iridescenceIor, 1.3, nullptr,
     Slot::Iridescence},
    {"KHR_materials_iridescence", "iridescenceThicknessMaximum", &Material::iridescenceThickness, 400,
     "iridescenceThicknessTexture", Slot::IridescenceThickness, Channel::G},
    {"KHR_materials_iridescence", "iridescenceThicknessMinimum", &Material::iridescenceThicknessMin, 100,
     nullptr, Slot::IridescenceThickness},
};

} // namespace relievo
