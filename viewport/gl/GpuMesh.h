#pragma once

#include "viewport/gl/Handle.h"
#include "viewport/mesh/MeshLines.h"

namespace relievo::gl {

class GpuMesh {
public:
    explicit GpuMesh(const Mesh& mesh);
    void draw(const MeshPart& part) const;

private:
    VertexArray m_layout;
    Buffer m_vertices;
    Buffer m_indices;
};

class GpuLines {
public:
    explicit GpuLines(const std::vector<LinePoint>& points);
    void draw() const;

private:
    VertexArray m_layout;
    Buffer m_points;
    GLsizei m_count;
};

} // namespace relievo::gl
