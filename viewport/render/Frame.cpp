#include "viewport/render/Frame.h"

#include "viewport/scene/SunAndSky.h"

#include <glm/ext/matrix_transform.hpp>

namespace relievo {
namespace {

/// In pixels: the R2 sequence (Roberts, 2018), spread as a tent.
glm::vec2 jitterOf(int number) {
    constexpr float radius = 0.85F;
    const glm::vec2 even = 2.0F * glm::fract(0.5F + float(number) * glm::vec2(0.7548777, 0.5698403)) - 1.0F;
    return radius * glm::sign(even) * (1.0F - glm::sqrt(1.0F - glm::abs(even)));
}

} // namespace

bool hasOverlays(const Scene& scene) {
    return scene.preview.wireframe || scene.preview.uvSeams || scene.preview.tangentFrames || scene.shell;
}

bool castsShadows(const Preview& preview) {
    return preview.shadows && !showsData(preview.view);
}

bool castsSkyShadows(const Preview& preview) {
    return preview.environmentShadows && preview.quality == Quality::Best && !showsData(preview.view);
}

Frame::Frame(const Scene& scene, const Tile& tile, GpuCache& cache, int number)
    : scene(scene), preview(withLightAtSun(scene.preview, scene.environment.get())), tile(tile), cache(cache),
      number(number), camera(preview, double(tile.pictureSize.x) / tile.pictureSize.y),
      model(meshRotation(preview)), runs(runsWhere(*scene.mesh, scene.hidden, false)) {
    const glm::vec2 scale = glm::vec2(tile.size) / glm::vec2(tile.pictureSize);
    const glm::vec2 offset = (glm::vec2(tile.origin) + jitterOf(number)) / glm::vec2(tile.pictureSize);
    tileInPicture = {scale, offset};
    const glm::mat4 crop =
        glm::translate(glm::scale(glm::mat4(1), {1.0F / scale, 1}), {1.0F - 2.0F * offset - scale, 0});
    viewProjection = crop * camera.viewProjection(scene.radius());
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

glm::mat4 Frame::meshToClip() const {
    return viewProjection * glm::mat4(model * scene.mesh->viewScale);
}

bool Frame::showsBackdrop() const {
    return scene.environment && preview.backdrop != Backdrop::Hidden && !showsData(preview.view);
}

// The mesh's bounding sphere lies between the planes through the eye that touch it.
glm::ivec4 Frame::drawnRectangle() const {
    const float radius = scene.radius();
    const float depth = glm::dot(camera.eye, camera.back);
    if (showsBackdrop() || showsGround() || preview.tangentFrames || !(depth > 1.01F * radius))
        return {0, 0, tile.size};
    const glm::vec2 centre(-glm::dot(camera.eye, camera.right), -glm::dot(camera.eye, camera.up));
    const float tangentSquared = depth * depth - radius * radius;
    const glm::vec2 reach = radius * glm::sqrt(centre * centre + tangentSquared);
    const auto edge = [&](float side) {
        constexpr float margin = 2; // for lines, and for rounding
        const glm::vec2 slope = (centre * depth + side * reach) / tangentSquared;
        const glm::vec2 pixel = (0.5F * slope / camera.halfExtent + 0.5F) * glm::vec2(tile.pictureSize);
        return glm::ivec2(
            glm::clamp(pixel - glm::vec2(tile.origin) + side * margin, glm::vec2(0), glm::vec2(tile.size)));
    };
    return {edge(-1), edge(1) - edge(-1)};
}

bool Frame::isSupersampled() const {
    constexpr std::size_t fewestTriangles = 250'000;
    const std::size_t pixels = std::size_t(tile.pictureSize.x) * tile.pictureSize.y;
    // Lines would get half as wide.
    return preview.quality == Quality::Final && !hasOverlays(scene) &&
           scene.mesh->triangleCount() > std::max(fewestTriangles, pixels / 2);
}

bool Frame::showsGround() const {
    return preview.ground == Ground::Shadow && (castsShadows(preview) || castsSkyShadows(preview));
}

const SunAndSky* Frame::sunAndSky() const {
    return castsSkyShadows(preview) && scene.environment ? scene.environment->sunAndSky.get() : nullptr;
}

void Frame::setRays(gl::Program& program) const {
    program.set("pictureToRay",
                glm::mat3(camera.right * camera.halfExtent.x, camera.up * camera.halfExtent.y, -camera.back));
    program.set("tileInPicture", tileInPicture);
}

void Frame::drawTriangles(Submesh submesh) const {
    if (!isDisplaced(preview, scene.materials[submesh.material]))
        return cache.mesh(scene.mesh).draw(submesh);
    const GpuSubdivision& fine = cache.subdivision(scene.mesh);
    submesh.firstIndex *= fine.sizes.piecesPerTriangle;
    submesh.indexCount *= fine.sizes.piecesPerTriangle;
    fine.mesh.draw(submesh);
}

void Frame::setEnvironment(gl::Program& program, bool isForBackdrop) const {
    const gl::GpuEnvironment& maps =
        cache.environment(sunAndSky() && !isForBackdrop ? sunAndSky()->sky : scene.environment);
    const auto asVector = [](const CubeAtlas::Place& place) {
        return glm::vec3(place.left, place.top, place.side);
    };
    program.setTexture("cubeAtlas", maps.cubes);
    program.set("atlasTexel", 1.0F / glm::vec2(CubeAtlas::width, CubeAtlas::height));
    program.set("sharpestSide", float(CubeAtlas::sharpestSide));
    program.set("lastLevel", float(specularLevels - 1));
    program.set("levelsPerOctave", 1 / std::log2(levelAlphaRatio));
    program.set("diffusePlace", asVector(CubeAtlas::diffuse));
    program.set("backdropPlace", asVector(CubeAtlas::backdrop));
    program.set("toEnvironment", glm::transpose(meshRotation({.meshYaw = preview.environmentYaw})));
    program.set("environmentIntensity", float(preview.environmentIntensity));
}

} // namespace relievo
