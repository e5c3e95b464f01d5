#pragma once

#include "viewport/gl/Handle.h"
#include "viewport/mesh/MeshLines.h"

namespace relievo::gl {

class GpuMesh {
public:
    explicit GpuMesh(const Mesh& mesh);
    void draw(const Submesh& submesh) const;
    /// Triangles in an order of the caller's.
    void draw(const std::vector<std::uint32_t>& indices) const;

private:
    VertexArray m_layout;
    Buffer m_vertices;
    Buffer m_extras;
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
