#pragma once

#include "materials/model/Material.h"

#include <QStringList>

namespace relievo {

/// What a slot's texels mean.
enum class Content { Color, Normal, OneValue, SeveralValues };

struct SlotInfo {
    /// The start of its keys: "roughness" for `roughness_map`.
    QString stem;
    QString label;
    QString help;
    Content content;
};

const SlotInfo& slotInfo(Slot slot);

/// Whether the map can affect the lit picture under this shading model.
bool shadesWith(Shading shading, Slot slot);
/// The same, and its layer is on.
bool shadesWith(const Material& material, Slot slot);

/// Puts a dropped map in its slot and sets the factor that multiplies it to 1 or white, so that it shows.
void fillSlot(Material& material, Slot slot, const Map& map);

/// Empties the slot. Emission, roughness, metalness and layers go with their maps: the bare factor would
/// cover the whole surface.
void clearSlot(Material& material, Slot slot);

bool hasMaps(const Material& material);
/// Of the filled slots. A packed map is there for each slot that reads it.
QStringList mapPaths(const Material& material);

} // namespace relievo
