#include "viewport/render/MaterialUniforms.h"

#include "viewport/scene/UvTransform.h"

namespace relievo {
namespace {

/// Multiplies a normal map's x and y.
glm::vec2 normalScale(const LoadedMaterial& loaded, Slot slot, double strength) {
    const SharedTexture& texture = loaded.textures[slot];
    const bool isGreenDown = loaded.material.normalConvention == Convention::DirectX && texture &&
                             texture->normals != Texture::Normals::FromHeight;
    return {strength, isGreenDown ? -strength : strength};
}

} // namespace

bool hasOpacity(const LoadedMaterial& loaded) {
    return loaded.material.opacity < 1 || loaded.textures[Slot::Opacity];
}

QByteArrayList mapDefines(const Frame& frame, const LoadedMaterial& loaded) {
    QByteArrayList defines = frame.defines();
    for (const Slot slot : allSlots) {
        if (!loaded.textures[slot])
            continue;
        defines << "HAS_" + slotInfo(slot).stem.toUpper().toLatin1();
    }
    if (frame.preview.quality == Quality::Final)
        defines << "FINAL_QUALITY";
    return defines;
}

void setMaps(gl::Program& program, const Frame& frame, const LoadedMaterial& loaded) {
    const Material& material = loaded.material;
    for (const Slot slot : allSlots) {
        if (!loaded.textures[slot])
            continue;
        const QByteArray stem = slotInfo(slot).stem.toLatin1();
        program.setTexture(stem + "_map",
                           frame.cache.texture(loaded.textures[slot], frame.preview.colorSpace).name(),
                           frame.cache.sampler(slot == Slot::DetailNormal ? Wrap::Repeat : material.uvWrap));
        glm::vec4 weights(0);
        weights[int(material.maps[slot].channel)] = material.maps[slot].invert ? -1 : 1;
        program.set(stem + "_channel", weights);
    }
    const UvTransform tiling(material);
    program.set("model", frame.model);
    program.set("viewScale", frame.scene.mesh->viewScale);
    program.set("uvMatrix", tiling.matrix);
    program.set("uvOffset", tiling.offset);
    program.set("uvAxes", tiling.axes);
    program.set("normalScale", normalScale(loaded, Slot::Normal, material.normalStrength));
    program.set("detailScale", normalScale(loaded, Slot::DetailNormal, material.detailStrength));
    program.set("detailTiling", float(material.detailScale));
    program.set("opacityFactor", float(material.opacity));
}

} // namespace relievo
