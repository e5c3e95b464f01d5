#pragma once

#include "materials/model/Material.h"

#include <optional>
#include <vector>

namespace relievo {

/// One slot that a file fills. A packed map has several.
struct SlotUse {
    Slot slot;
    Channel channel = Channel::R;
    bool invert = false;
    bool operator==(const SlotUse&) const = default;
};

/// What a texture's file name says of it.
struct TextureName {
    /// The name without its role, size and format, in lower case. The maps of one set share it.
    QString set;
    /// The same with any role word left in. A base map without a suffix has its set's name here.
    QString whole;
    /// Empty if the name gives no role.
    std::vector<SlotUse> uses;
    /// What it fills instead if its channels differ: "helmet_metal_rough" is packed, "rusty_metal_rough"
    /// grey.
    std::vector<SlotUse> usesIfColored;
    /// The role word may mean something else ("rusty_metal", "wall_bump"), so the pixels have a say.
    bool isDoubtful = false;
    /// It is named as something that fills no slot, such as a preview or a curvature map.
    bool isUnwanted = false;
    std::optional<Convention> convention;
};

TextureName readTextureName(const QString& path);

/// What `TextureName::set` is for the maps that are named after `title`.
QString setNameOf(const QString& title);

} // namespace relievo
