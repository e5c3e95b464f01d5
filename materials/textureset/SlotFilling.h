#pragma once

#include "materials/core/Result.h"
#include "materials/image/Image.h"
#include "materials/textureset/TextureSet.h"

#include <functional>

namespace relievo {

/// Where the files of a set go.
struct SlotFilling {
    /// An empty path leaves that slot alone.
    PerSlot<Map> maps;
    /// What the chosen normal map's name says.
    std::optional<Convention> convention;
    std::optional<Convention> detailConvention;
    /// Each file that fills no slot, with the reason.
    Warnings leftOut;
    /// Files that were wanted but could not be read.
    Warnings broken;

    [[nodiscard]] std::vector<Slot> filledSlots() const;
};

using ImageReader = std::function<Result<SharedImage>(const QString& path)>;

/// By name, then by pixels. Reads only the files that it must look at or that get a slot.
SlotFilling fillSlots(const TextureSet& set, const ImageReader& read);

/// One image aimed at one slot. Its name still tells the channel, inversion and convention.
SlotFilling fillOneSlot(const QString& path, Slot slot);

} // namespace relievo
