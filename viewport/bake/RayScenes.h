#pragma once

#include "materials/core/Result.h"
#include "viewport/bake/module/RayModule.h"
#include "viewport/mesh/Mesh.h"

namespace relievo {

/// Loads Embree. No `BakeScene` may be made unless it has succeeded.
Status loadRayModule();

/// Some of a mesh's triangles.
class TriangleRuns {
public:
    void add(const Mesh& mesh, std::uint32_t first, std::uint32_t count);
    void add(const Mesh& mesh, const Submesh& submesh) {
        add(mesh, submesh.firstIndex / 3, submesh.indexCount / 3);
    }
    [[nodiscard]] std::span<const TriangleRun> runs() const { return m_runs; }
    /// Throws std::bad_alloc.
    [[nodiscard]] std::shared_ptr<const RayScene> makeScene() const;

private:
    std::vector<TriangleRun> m_runs;
};

} // namespace relievo
