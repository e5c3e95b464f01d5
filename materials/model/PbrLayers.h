#pragma once

#include "materials/model/Material.h"

namespace relievo {

/// What a PBR material can have beyond glTF's core. Each costs nothing while it is off.
enum class PbrLayer { Specular, Clearcoat, Sheen, Transmission, Anisotropy, Iridescence };
inline constexpr std::array allPbrLayers = {PbrLayer::Specular,   PbrLayer::Clearcoat,
                                            PbrLayer::Sheen,      PbrLayer::Transmission,
                                            PbrLayer::Anisotropy, PbrLayer::Iridescence};

/// None for the maps of the surface itself.
std::optional<PbrLayer> layerOfSlot(Slot slot);
/// Whether the material is PBR, and the layer changes its look.
bool hasLayer(const Material& material, PbrLayer layer);
/// Turns them all off, and empties their slots.
void removeLayers(Material& material);
/// In lower case, for use in a sentence.
QString layerName(PbrLayer layer);

} // namespace relievo
