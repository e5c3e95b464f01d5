#include "viewport/render/Frame.h"

#include <glm/ext/matrix_transform.hpp>

namespace relievo {

Frame::Frame(const Scene& scene, const Tile& tile, GpuCache& cache)
    : scene(scene), preview(scene.preview), tile(tile), cache(cache),
      camera(preview, double(tile.pictureSize.x) / tile.pictureSize.y), model(meshRotation(preview)) {
    const glm::vec2 scale = glm::vec2(tile.size) / glm::vec2(tile.pictureSize);
    const glm::vec2 offset = glm::vec2(tile.origin) / glm::vec2(tile.pictureSize);
    tileInPicture = {scale, offset};
    const glm::mat4 crop =
        glm::translate(glm::scale(glm::mat4(1), {1.0F / scale, 1}), {1.0F - 2.0F * offset - scale, 0});
    viewProjection = crop * camera.viewProjection(scene.mesh->radius);
}

glm::vec3 Frame::working(const Color& color) const {
    if (preview.colorSpace == ColorSpace::Gamma || showsData(preview.view))
        return {color.r, color.g, color.b};
    return {srgbToLinear(color.r), srgbToLinear(color.g), srgbToLinear(color.b)};
}

QByteArrayList Frame::defines() const {
    QByteArrayList list;
    if (preview.colorSpace == ColorSpace::Linear)
        list << "LINEAR_LIGHT";
    if (showsData(preview.view))
        list << "SHOWS_DATA";
    return list;
}

void Frame::setEnvironment(gl::Program& program) const {
    const gl::GpuEnvironment& maps = cache.environment(scene.environment);
    program.setTexture("specularEnvironment", maps.specular, 0, GL_TEXTURE_CUBE_MAP);
    program.setTexture("diffuseEnvironment", maps.diffuse, 0, GL_TEXTURE_CUBE_MAP);
    program.setTexture("blurredEnvironment", maps.backdrop, 0, GL_TEXTURE_CUBE_MAP);
    program.setTexture("ggxAlbedo", maps.ggxAlbedo);
    program.set("toEnvironment", glm::transpose(meshRotation({.meshYaw = preview.environmentYaw})));
    program.set("environmentIntensity", float(preview.environmentIntensity));
    program.set("alphaToLevel", glm::vec2(specularLevels - 1, 1 / std::log2(levelAlphaRatio)));
}

} // namespace relievo
