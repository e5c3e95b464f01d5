#include "editor/make/DerivedMaps.h"

#include "materials/make/HeightMaps.h"
#include "materials/normalmap/BlendNormals.h"
#include "materials/normalmap/HeightToNormal.h"
#include "materials/normalmap/NormalToHeight.h"
#include "materials/normalmap/Repair.h"

namespace relievo {
namespace {

Image normalsOf(const LoadedMaterial& loaded, Slot slot, Convention wanted) {
    const Texture& texture = *loaded.textures[slot];
    const TextureRequest request = textureRequest(loaded.material, slot);
    const bool isBump = texture.normals == Texture::Normals::FromHeight;
    NormalRepairs repairs = request.repairs;
    repairs.rebuildZ |= texture.normals == Texture::Normals::ZRebuilt;
    Image normals =
        isBump ? heightToNormal(*texture.source, request.bump) : fixedImage(*texture.source, repairs);
    if (wanted != (isBump ? Convention::OpenGl : conventionOf(loaded.material, slot)))
        return withGreenFlipped(normals);
    return normals;
}

} // namespace

Image deriveMap(const LoadedMaterial& loaded, DerivedMap which, Convention wanted) {
    const Material& material = loaded.material;
    if (which == DerivedMap::Height)
        return normalToHeight(normalsOf(loaded, Slot::Normal, Convention::OpenGl), Convention::OpenGl,
                              material.bumpEdges)
            .image;
    if (which == DerivedMap::Occlusion || which == DerivedMap::Curvature)
        return (which == DerivedMap::Occlusion ? occlusionOfNormals : curvatureOfNormals)(
            normalsOf(loaded, Slot::Normal, Convention::OpenGl), Convention::OpenGl, material.bumpEdges);
    if (which == DerivedMap::Blend)
        return blendNormals(normalsOf(loaded, Slot::Normal, wanted),
                            normalsOf(loaded, Slot::DetailNormal, wanted),
                            {material.detailScale, material.detailStrength, material.normalStrength});
    return normalsOf(loaded, Slot::Normal, wanted);
}

} // namespace relievo
