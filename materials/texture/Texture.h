#pragma once

#include "materials/image/Image.h"
#include "materials/model/NormalSettings.h"
#include "materials/model/Slots.h"
#include "materials/model/Tiling.h"

#include <optional>
#include <vector>

#include <QHashFunctions>
#include <QSize>

namespace relievo {

/// An image file as it is made ready for a texture, in this order.
struct SourceRequest {
    QString path;
    /// If not 0, it is shrunk to this longest side, for a quick look.
    int draftSide = 0;
    double evenLight = 0;
    /// If not empty, it is made to tile, by the cut of this file under `guideEvenLight`.
    QString seamGuide;
    double guideEvenLight = 0;
    Content content = Content::Color;
    bool operator==(const SourceRequest&) const = default;
};

inline std::size_t qHash(const SourceRequest& request, std::size_t seed = 0) {
    return qHash(request.path, seed);
}

/// Everything that decides a texture's texels. Equal requests share one texture.
struct TextureRequest {
    QString path;
    Content content = Content::Color;
    /// These two apply to the normal slot's map, and to the height that is derived from it.
    NormalRepairs repairs;
    BumpOptions bump;
    /// Set if the texture is the height or occlusion of the normal map at `path`, or made from the photograph
    /// there.
    struct Derived {
        Slot slot;
        /// Of the normals that are read or made.
        Convention convention;
        std::optional<PhotoSettings> photo;
        bool operator==(const Derived&) const = default;
    };
    std::optional<Derived> derived;
    bool joinsUdimTiles = true;
    /// Its path is not set.
    SourceRequest source;

    [[nodiscard]] bool isFromPhoto() const { return derived && derived->photo; }
    bool operator==(const TextureRequest&) const = default;
};

inline std::size_t qHash(const TextureRequest& request, std::size_t seed = 0) {
    return qHash(request.path, seed);
}

/// What a slot of the material needs.
TextureRequest textureRequest(const Material& material, Slot slot);

/// An image made ready to sample. Immutable once shared.
struct Texture {
    enum class Normals { AsStored, ZRebuilt, FromHeight };

    Content content = Content::Color;
    /// Normals that come from height point green up, whatever the material's convention.
    Normals normals = Normals::AsStored;
    /// The file's pixels without repairs, or the map that was made from a photograph.
    SharedImage source;
    /// What that was made from, which this keeps in the cache.
    std::vector<SharedImage> origins;
    /// Full size down to 1 x 1. Colour is sRGB-encoded, unless it is float, which is linear.
    std::vector<SharedImage> levels;
    /// How many UDIM tiles lie side by side in it.
    QSize tiles{1, 1};
    /// They had to shrink for that.
    bool hasReducedTiles = false;
};

using SharedTexture = std::shared_ptr<const Texture>;

/// The slot's tiling, narrowed so that each of the texture's UDIM tiles covers one square of UV space.
Tiling tilingOf(const Material& material, Slot slot, const Texture* texture);

/// Throws std::bad_alloc.
Texture makeTexture(const SharedImage& source, const TextureRequest& request);

} // namespace relievo
