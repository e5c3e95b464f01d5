#include "viewport/bake/Cage.h"

#include "viewport/mesh/Normals.h"

namespace relievo {

Result<std::vector<glm::vec3>> cageOffsets(const BakeScene& scene, const Model& low, const Model& cage) {
    const auto refusal = [&](const QString& cause) {
        return Error{tr("%1 Make the cage from a copy of the low mesh, only move its vertices, and export "
                        "both the same way.")
                         .arg(cause),
                     cage.files.value(0)};
    };
    const std::size_t cornerCount = low.mesh.indices.size();
    if (cage.mesh.indices.size() != cornerCount)
        return refusal(tr("The cage has %1 triangles, and the low mesh %2.")
                           .arg(cage.mesh.triangleCount())
                           .arg(low.mesh.triangleCount()));
    const auto placed = [&](const Mesh& mesh, std::size_t corner) {
        return glm::vec3(glm::clamp(
            (glm::dvec3(mesh.vertices[mesh.indices[corner]].position) + (mesh.center - scene.low.center)) *
                double(scene.fileScale),
            -1e9, 1e9));
    };
    // The scene's vertices are in another order, so they find their corners by place.
    std::vector<Vertex> both = scene.low.vertices;
    for (std::size_t corner = 0; corner < cornerCount; ++corner)
        both.push_back({placed(low.mesh, corner)});
    const std::vector<std::uint32_t> points = sharedPoints(both);
    const auto cornerPoints = std::span(points).last(cornerCount);
    std::vector<glm::vec4> sums(points.size(), glm::vec4(0));
    for (std::size_t corner = 0; corner < cornerCount; ++corner)
        sums[cornerPoints[corner]] += glm::vec4(placed(cage.mesh, corner) - placed(low.mesh, corner), 1);

    std::size_t turnedEdges = 0;
    for (std::size_t corner = 0; corner < cornerCount; corner += 3)
        for (const std::size_t other : {corner + 1, corner + 2})
            turnedEdges += glm::dot(unit(placed(cage.mesh, other) - placed(cage.mesh, corner)),
                                    unit(placed(low.mesh, other) - placed(low.mesh, corner))) < 0.3F;
    if (turnedEdges > cornerCount / 6)
        return refusal(tr("The cage's faces are in another order than the low mesh's."));

    std::vector<glm::vec3> offsets;
    for (const std::uint32_t point : std::span(points).first(scene.low.vertices.size()))
        offsets.push_back(glm::vec3(sums[point]) / std::max(1.0F, sums[point].w));
    return offsets;
}

} // namespace relievo
