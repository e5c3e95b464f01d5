#pragma once

#include "viewport/gl/Program.h"
#include "viewport/render/GpuCache.h"
#include "viewport/scene/OrbitCamera.h"

namespace relievo {

struct SunAndSky;

/// A rectangle of a picture, in pixels from its bottom left corner.
struct Tile {
    glm::ivec2 pictureSize;
    glm::ivec2 origin{};
    glm::ivec2 size = pictureSize;
    bool operator==(const Tile&) const = default;
};

/// How many frames the best quality averages.
inline constexpr int bestFrameCount = 64;

bool hasOverlays(const Scene& scene);
bool castsShadows(const Preview& preview);
bool castsSkyShadows(const Preview& preview);

/// What the passes share while they draw one tile.
struct Frame {
    Frame(const Scene& scene, const Tile& tile, GpuCache& cache, int number = 0);

    /// A picked colour in the space where light is added up.
    [[nodiscard]] glm::vec3 working(const Color& color) const;
    /// The defines that every pass's shader may test.
    [[nodiscard]] QByteArrayList defines() const;
    [[nodiscard]] bool showsBackdrop() const;
    /// Outside this part of the tile the surface pass draws nothing: x, y, width and height, in pixels.
    [[nodiscard]] glm::ivec4 drawnRectangle() const;
    /// From the mesh's vertices to clip space.
    [[nodiscard]] glm::mat4 meshToClip() const;
    /// Whether final quality shades all four samples. Where each triangle covers only a few pixels,
    /// multisampling shades as often, and takes longer without a GPU.
    [[nodiscard]] bool isSupersampled() const;
    [[nodiscard]] bool showsGround() const;
    /// Null unless the sun is drawn as a light of its own, with shadows.
    [[nodiscard]] const SunAndSky* sunAndSky() const;
    /// The cube maps, their turn and their intensity; the scene must have an environment.
    void setEnvironment(gl::Program& program, bool isForBackdrop = false) const;
    /// For a shader that covers the tile and follows each pixel's ray.
    void setRays(gl::Program& program) const;
    /// With the program in use.
    void drawTriangles(Submesh submesh) const;

    const Scene& scene;
    /// With the key light where it really is.
    const Preview preview;
    Tile tile;
    GpuCache& cache;
    /// Among the frames of the best quality.
    int number;
    OrbitCamera camera;
    glm::mat3 model;
    /// What is not hidden.
    std::vector<Submesh> runs;
    glm::mat4 viewProjection;
    /// Takes 0..1 across the tile to 0..1 across the picture: scale in xy, offset in zw.
    glm::vec4 tileInPicture;
};

} // namespace relievo
