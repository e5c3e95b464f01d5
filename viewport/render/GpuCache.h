#pragma once

#include "viewport/gl/GpuEnvironment.h"
#include "viewport/gl/GpuMesh.h"
#include "viewport/gl/GpuTexture.h"
#include "viewport/mesh/Subdivision.h"
#include "viewport/scene/Scene.h"

#include <map>
#include <optional>

namespace relievo {

struct GpuSubdivision {
    explicit GpuSubdivision(const Mesh& original)
        : sizes(subdivide(original)), mesh(std::exchange(sizes.mesh, {}), std::exchange(sizes.sinkings, {})) {
    }
    Subdivision sizes;
    gl::GpuMesh mesh;
};

/// The GPU's copies of CPU data. A copy is made when first asked for, and dropped when its original is gone.
class GpuCache {
public:
    explicit GpuCache(int largestTextureSide);

    /// Drops stale copies and makes those that the scene needs; false if the deadline came first.
    bool prepare(const Scene& scene, const QDeadlineTimer& deadline);

    /// Drops every copy.
    void clear();
    void takeTextures(Scene& scene);
    void reserveLike(const Texture* texture, ColorSpace colorSpace);

    gl::GpuTexture& texture(const SharedTexture& texture, ColorSpace colorSpace);
    const gl::GpuMesh& mesh(const SharedMesh& mesh);
    const GpuSubdivision& subdivision(const SharedMesh& mesh);
    const gl::GpuLines& uvSeams(const SharedMesh& mesh);
    const gl::GpuLines& tangentFrames(const SharedMesh& mesh);
    const gl::GpuEnvironment& environment(const std::shared_ptr<const Environment>& environment);
    GLuint sampler(const Tiling& tiling);
    GLuint ggxAlbedo();

private:
    template <class Copy>
    using Copies = std::map<std::weak_ptr<const void>, Copy, std::owner_less<>>;

    int m_largestTextureSide;
    Copies<gl::GpuTexture> m_storedTextures;
    Copies<gl::GpuTexture> m_linearTextures;
    std::optional<gl::GpuTexture> m_reserved;
    Copies<gl::GpuMesh> m_meshes;
    Copies<GpuSubdivision> m_subdivisions;
    Copies<gl::GpuLines> m_uvSeams;
    Copies<gl::GpuLines> m_tangentFrames;
    Copies<gl::GpuEnvironment> m_environments;
    std::map<std::tuple<Wrap, Wrap, TextureFilter>, gl::Sampler> m_samplers;
    std::optional<gl::GpuTable> m_ggxAlbedo;
};

} // namespace relievo
