#pragma once

#include "materials/core/Result.h"
#include "materials/model/Material.h"

#include <functional>

struct aiMaterial;

namespace relievo {

/// Turns a texture's name in the mesh file into a path.
using TextureLocator = std::function<QString(const char* name, Slot slot)>;

/// The nearest Relievo material: PBR for glTF and wherever there are roughness or metal maps, else Phong.
Material materialOf(const aiMaterial& source, bool isGltf, const TextureLocator& locate);

/// The one UV set that the material's part keeps: the normal map's, or else the base map's.
int uvSetOf(const aiMaterial& source);

/// Whether a glTF material has maps on other UV sets, which `materialOf` leaves out.
bool hasMapsOnOtherUvSets(const aiMaterial& source);

} // namespace relievo
