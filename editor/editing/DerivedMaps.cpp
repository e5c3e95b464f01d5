#include "editor/editing/DerivedMaps.h"

#include "materials/normalmap/BlendNormals.h"
#include "materials/normalmap/HeightToNormal.h"
#include "materials/normalmap/NormalToHeight.h"
#include "materials/normalmap/Repair.h"

namespace relievo {
namespace {

Image normalsOf(const Look& look, Slot slot, Convention wanted) {
    const Texture& texture = *look.textures[slot];
    const TextureRequest request = textureRequest(look.material, slot);
    const bool isBump = texture.normals == Texture::Normals::FromHeight;
    NormalRepairs repairs = request.repairs;
    repairs.rebuildZ |= texture.normals == Texture::Normals::ZRebuilt;
    Image normals =
        isBump ? heightToNormal(*texture.source, request.bump) : mendedImage(*texture.source, repairs);
    if (wanted != (isBump ? Convention::OpenGl : look.material.normalConvention))
        return withGreenFlipped(normals);
    return normals;
}

} // namespace

Image deriveMap(const Look& look, DerivedMap which, Convention wanted) {
    const Material& material = look.material;
    if (which == DerivedMap::Height)
        return normalToHeight(normalsOf(look, Slot::Normal, Convention::OpenGl), Convention::OpenGl,
                              material.bumpEdges)
            .image;
    if (which == DerivedMap::Blend)
        return blendNormals(normalsOf(look, Slot::Normal, wanted),
                            normalsOf(look, Slot::DetailNormal, wanted),
                            {material.detailScale, material.detailStrength, material.normalStrength});
    return normalsOf(look, Slot::Normal, wanted);
}

} // namespace relievo
