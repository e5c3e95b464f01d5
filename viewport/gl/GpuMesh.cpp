#include "viewport/gl/GpuMesh.h"

#include <algorithm>

namespace relievo::gl {
namespace {

const void* bufferOffset(std::size_t bytes) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL's way to give one
    return reinterpret_cast<const void*>(bytes);
}

template <class Item>
void fill(GLenum target, GLuint buffer, const std::vector<Item>& items, GLenum usage = GL_STATIC_DRAW) {
    glBindBuffer(target, buffer);
    glBufferData(target, GLsizeiptr(items.size() * sizeof(Item)), items.data(), usage);
}

/// The attributes are runs of floats that follow each other with no gap.
void describeAttributes(std::initializer_list<int> floatCounts, GLsizei stride, GLuint attribute = 0) {
    std::size_t offset = 0;
    for (const int count : floatCounts) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribPointer(attribute++, count, GL_FLOAT, GL_FALSE, stride, bufferOffset(offset));
        offset += count * sizeof(float);
    }
}

} // namespace

GpuMesh::GpuMesh(const Mesh& mesh, const std::vector<glm::vec4>& sinkings) {
    static_assert(offsetof(Vertex, extras) == 12 * sizeof(float) &&
                  sizeof(VertexExtras) == 12 * sizeof(float));
    glBindVertexArray(m_layout);
    fill(GL_ARRAY_BUFFER, m_vertices, mesh.vertices);
    fill(GL_ELEMENT_ARRAY_BUFFER, m_indices, mesh.indices);
    describeAttributes({3, 3, 4, 2}, sizeof(Vertex));
    if (!sinkings.empty()) {
        fill(GL_ARRAY_BUFFER, m_sinkings, sinkings);
        describeAttributes({4}, sizeof(glm::vec4), 7);
    }
    if (mesh.extras.empty())
        return;
    std::vector<VertexExtras> extras;
    extras.reserve(mesh.vertices.size());
    for (const Vertex& vertex : mesh.vertices)
        extras.push_back(mesh.extras[vertex.extras]);
    fill(GL_ARRAY_BUFFER, m_extras, extras);
    describeAttributes({4, 4, 4}, sizeof(VertexExtras), 4);
}

void GpuMesh::draw(const std::vector<std::uint32_t>& indices) const {
    glBindVertexArray(m_layout);
    fill(GL_ELEMENT_ARRAY_BUFFER, m_reordered, indices, GL_STREAM_DRAW);
    glDrawElements(GL_TRIANGLES, GLsizei(indices.size()), GL_UNSIGNED_INT, nullptr);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, m_indices);
}

void GpuMesh::draw(const Submesh& submesh) const {
    glBindVertexArray(m_layout);
    glDrawElements(GL_TRIANGLES, GLsizei(submesh.indexCount), GL_UNSIGNED_INT,
                   bufferOffset(submesh.firstIndex * sizeof(std::uint32_t)));
}

GpuLines::GpuLines(MeshLines lines) : m_corners(std::move(lines.corners)) {
    glBindVertexArray(m_layout);
    fill(GL_ARRAY_BUFFER, m_points, lines.points);
    describeAttributes({3, 3}, sizeof(LinePoint));
}

void GpuLines::draw(const Submesh& submesh) const {
    const auto first = std::ranges::lower_bound(m_corners, submesh.firstIndex);
    const auto end = std::ranges::lower_bound(m_corners, submesh.firstIndex + submesh.indexCount);
    glBindVertexArray(m_layout);
    glDrawArrays(GL_LINES, GLint(2 * (first - m_corners.begin())), GLsizei(2 * (end - first)));
}

} // namespace relievo::gl
