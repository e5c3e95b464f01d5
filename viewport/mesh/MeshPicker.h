#pragma once

#include "viewport/mesh/Mesh.h"

#include <optional>

namespace relievo {

struct PickRay {
    glm::vec3 origin;
    glm::vec3 direction;
};

struct MeshHit {
    int material;
    int object;
    /// By `UvSet`.
    std::array<glm::vec2, 1 + maxUvSets> uvs{};
};

/// Finds what lies under the pointer, fast enough for each mouse move over millions of triangles.
class MeshPicker {
public:
    explicit MeshPicker(SharedMesh mesh);

    [[nodiscard]] const SharedMesh& mesh() const { return m_mesh; }
    /// The nearest visible side; the ray is in the mesh's own axes, at the scene's scale.
    [[nodiscard]] std::optional<MeshHit> pick(const PickRay& ray, const SubmeshFlags& hidden = {}) const;

private:
    /// Triangles in vertex cache order lie close together, so runs of them have small boxes.
    struct Run {
        std::size_t submesh;
        Submesh triangles;
        glm::vec3 min;
        glm::vec3 max;
    };
    SharedMesh m_mesh;
    std::vector<Run> m_runs;
};

} // namespace relievo
