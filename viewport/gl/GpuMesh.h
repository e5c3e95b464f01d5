#pragma once

#include "viewport/gl/Handle.h"
#include "viewport/mesh/MeshLines.h"

namespace relievo::gl {

class GpuMesh {
public:
    /// `sinkings` are those of a `Subdivision`.
    explicit GpuMesh(const Mesh& mesh, const std::vector<glm::vec4>& sinkings = {});
    void draw(const Submesh& submesh) const;
    /// Triangles in an order of the caller's.
    void draw(const std::vector<std::uint32_t>& indices) const;

private:
    VertexArray m_layout;
    Buffer m_vertices;
    Buffer m_extras;
    Buffer m_sinkings;
    Buffer m_reordered;
    Buffer m_indices;
};

class GpuLines {
public:
    explicit GpuLines(MeshLines lines);
    /// Those that belong to these triangles.
    void draw(const Submesh& submesh) const;

private:
    VertexArray m_layout;
    Buffer m_points;
    std::vector<std::uint32_t> m_corners;
};

} // namespace relievo::gl
