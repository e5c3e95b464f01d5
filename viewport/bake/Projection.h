#pragma once

#include "viewport/bake/RayDirections.h"

namespace relievo {

/// A place on the low mesh, and what its ray finds on the sculpt.
struct Sample {
    std::uint32_t triangle;
    /// The weights of the triangle's second and third corners.
    float u;
    float v;
    /// Its distance is the height above the low mesh, negative below it.
    RayHit hit;
    /// The sculpt's, unit length. After a miss, the low mesh's.
    glm::vec3 normal{};
};

/// Casts rays from the low mesh to the sculpt. The outermost face that looks outwards is the one that is
/// seen.
class Projection {
public:
    /// A `distance` of 0 is found from the meshes. `cage` is empty, or an offset for each low vertex.
    Projection(const BakeScene& scene, float distance, std::vector<glm::vec3> cage);

    /// Quickest if neighbours in the list are neighbours on the mesh.
    void project(std::span<Sample> samples) const;
    /// For each pair: how far rays reach on each side; with a cage, the farthest.
    [[nodiscard]] const std::vector<float>& distances() const { return m_distances; }
    /// The surface where the rays start.
    [[nodiscard]] Mesh shell() const;

private:
    /// The last point whose distance from the low mesh was measured. Points near it need not be.
    struct Cleared {
        glm::vec3 position{};
        float distance = 0;
    };

    [[nodiscard]] Ray rayOf(const Sample& sample, int pair, float& outerReach) const;
    [[nodiscard]] bool belongsElsewhere(const Sample& sample, const Ray& ray, float distance,
                                        float outerReach, Cleared& cleared) const;
    void projectWithin(int pair, std::span<Sample> samples) const;

    const BakeScene& m_scene;
    RayDirections m_directions;
    std::vector<glm::vec3> m_cage;
    std::vector<float> m_distances;
    /// With a cage, rays reach inwards at least this far.
    std::vector<float> m_innerDistances;
    bool m_isAutomatic;
};

} // namespace relievo
