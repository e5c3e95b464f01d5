#pragma once

#include "materials/image/Image.h"
#include "materials/model/Slots.h"

#include <vector>

namespace relievo {

/// Everything that decides a texture's texels. Equal requests share one texture.
struct TextureRequest {
    QString path;
    Content content = Content::Color;
    bool operator==(const TextureRequest&) const = default;
};

/// What a slot of the material needs.
TextureRequest textureRequest(const Material& material, Slot slot);

/// An image made ready to sample. Immutable once shared.
struct Texture {
    enum class Normals { AsStored, ZRebuilt, FromHeight };

    Content content = Content::Color;
    /// Normals that come from height point green up, whatever the material's convention.
    Normals normals = Normals::AsStored;
    SharedImage source;
    /// Full size down to 1 x 1. Colour is sRGB-encoded, unless it is float, which is linear.
    std::vector<SharedImage> levels;
};

using SharedTexture = std::shared_ptr<const Texture>;

/// Throws std::bad_alloc.
Texture makeTexture(const SharedImage& source, const TextureRequest& request);

} // namespace relievo
