#pragma once

#include "viewport/bake/BakeScene.h"

namespace relievo {

/// Which way rays leave the low mesh. Along averaged normals they leave no gap at an edge, but skew detail on
/// a large face; along the face's normal they do the reverse. So they follow the face, and turn to the
/// average only in a band along each crease, just wide enough for how far the sculpt is from that crease.
class RayDirections {
public:
    explicit RayDirections(const BakeScene& scene);

    /// Unit length, outwards, and continuous across the mesh.
    [[nodiscard]] glm::vec3 at(std::uint32_t triangle, const glm::vec3& position) const;
    [[nodiscard]] const glm::vec3& faceNormal(std::uint32_t triangle) const {
        return m_faceNormals[triangle];
    }
    /// The average over all the faces at that corner's place.
    [[nodiscard]] const glm::vec3& cornerNormal(std::size_t corner) const {
        return m_points[m_pointOf[corner]].normal;
    }
    /// About how far the sculpt is from the triangle's edges.
    [[nodiscard]] float gapAt(std::uint32_t triangle) const;

private:
    struct Point {
        glm::vec3 position{};
        glm::vec3 normal{};
        float gap = 0;
    };
    struct Crease {
        glm::vec3 start;
        glm::vec3 along;
        float length;
        glm::vec3 bisector;
        /// At the start and at the end.
        std::array<float, 2> width;
        /// From the bisector to the point's normal, and over what part of the length it fades.
        std::array<glm::vec3, 2> turn;
        std::array<float, 2> fadeRate;
    };
    /// For each corner, that of the other face which starts on the same edge.
    using Opposites = std::vector<std::uint32_t>;

    void findPoints(const BakeScene& scene);
    [[nodiscard]] Opposites findOpposites() const;
    [[nodiscard]] bool isCrease(std::uint32_t corner, const Opposites& opposites) const;
    void measureGaps(const BakeScene& scene, const std::vector<std::uint32_t>& creaseCorners);
    [[nodiscard]] Crease creaseAt(std::uint32_t corner, std::uint32_t opposite) const;
    void listNearCreases(const std::vector<std::uint32_t>& creaseCorners, const Opposites& opposites);

    std::vector<glm::vec3> m_faceNormals;
    /// Too thin for rounding to leave it a normal, so it takes that of its vertices and has no creases.
    std::vector<bool> m_isSliver;
    std::vector<Point> m_points;
    std::vector<std::uint32_t> m_pointOf;
    std::vector<Crease> m_creases;
    /// The creases whose bands may reach each triangle.
    std::vector<std::vector<std::uint32_t>> m_nearCreases;
};

} // namespace relievo
