#pragma once

#include "viewport/scene/Scene.h"

namespace relievo {

enum class DerivedMap {
    /// The normal slot's map with its repairs, or the normals of its bump map.
    Normals,
    Height,
    Occlusion,
    Curvature,
    /// The detail map laid over the normal map, at their strengths.
    Blend,
};

/// An image of what the material's preview shows; it must have the maps. Normals get green the way `wanted`
/// says. Throws std::bad_alloc.
Image deriveMap(const LoadedMaterial& loaded, DerivedMap which, Convention wanted);

} // namespace relievo
