#include "viewport/bake/Projection.h"

#include "viewport/bake/RayDistance.h"

namespace relievo {

Projection::Projection(const BakeScene& scene, float distance, std::vector<glm::vec3> cage)
    : m_scene(scene), m_directions(scene), m_cage(std::move(cage)),
      m_isAutomatic(distance == 0 && m_cage.empty()) {
    for (const BakePair& pair : scene.pairs)
        m_innerDistances.push_back(distance > 0 ? distance : findRayDistance(scene, m_directions, pair));
    m_distances = m_innerDistances;
    for (std::size_t corner = 0; !m_cage.empty() && corner < scene.low.indices.size(); ++corner)
        if (const int pair = scene.pairOf[corner / 3]; pair != BakeScene::noPair)
            m_distances[pair] = std::max(m_distances[pair], glm::length(m_cage[scene.low.indices[corner]]));
}

Ray Projection::rayOf(const Sample& sample, int pair, float& outerReach) const {
    const glm::vec3 position =
        Triangle(m_scene.low, sample.triangle).at(&Vertex::position, sample.u, sample.v);
    float innerReach = outerReach = m_innerDistances[pair];
    glm::vec3 direction = m_directions.at(sample.triangle, position);
    if (!m_cage.empty()) {
        const std::uint32_t* corners = &m_scene.low.indices[3 * std::size_t(sample.triangle)];
        const glm::vec3 offset = m_cage[corners[0]] * (1 - sample.u - sample.v) +
                                 m_cage[corners[1]] * sample.u + m_cage[corners[2]] * sample.v;
        outerReach = glm::length(offset) + 1e-5F;
        innerReach = std::max(innerReach, outerReach);
        if (outerReach > 2e-5F && glm::dot(offset, direction) > 0)
            direction = unit(offset);
    }
    if (glm::dot(direction, direction) < 0.5F) // its normals cancel
        direction = Triangle(m_scene.low, sample.triangle).a.normal;
    return {position + direction * outerReach, 0, -direction, outerReach + innerReach};
}

bool Projection::belongsElsewhere(const Sample& sample, const Ray& ray, float distance, float outerReach,
                                  Cleared& cleared) const {
    const float height = outerReach - distance;
    if (!m_isAutomatic || height <= 2 * m_directions.gapAt(sample.triangle) + 1e-3F)
        return false;
    const glm::vec3 position = ray.origin + ray.direction * distance;
    const float needed = ownClearance(height, -ray.direction, m_directions.faceNormal(sample.triangle));
    if (cleared.distance - glm::distance(position, cleared.position) >= needed)
        return false;
    cleared = {position,
               m_scene.pairs[m_scene.pairOf[sample.triangle]].low->nearest(position, height).distance};
    return cleared.distance < needed;
}

void Projection::projectWithin(int pair, std::span<Sample> samples) const {
    constexpr std::size_t batchSize = 64;
    const RayScene& sculpt = *m_scene.pairs[pair].high;
    std::array<Ray, batchSize> rays;
    std::array<RayHit, batchSize> hits;
    std::array<float, batchSize> outerReaches;
    Cleared cleared;
    for (std::size_t first = 0; first < samples.size(); first += batchSize) {
        const std::span<Sample> batch = samples.subspan(first, std::min(batchSize, samples.size() - first));
        for (std::size_t index = 0; index < batch.size(); ++index)
            rays[index] = rayOf(batch[index], pair, outerReaches[index]);
        sculpt.intersect(std::span(rays).first(batch.size()), hits, RayScene::Bundle::Coherent);
        for (std::size_t index = 0; index < batch.size(); ++index) {
            Sample& sample = batch[index];
            Ray& ray = rays[index];
            // What belongs elsewhere is still better than nothing.
            for (RayHit hit = hits[index]; hit;
                 hit = firstFacing(sculpt, m_scene.high, ray, -ray.direction)) {
                if (glm::dot(Triangle(m_scene.high, hit.triangle).areaVector(), ray.direction) < 0) {
                    sample.hit = hit;
                    if (!belongsElsewhere(sample, ray, hit.distance, outerReaches[index], cleared))
                        break;
                }
                ray.start = hit.distance * 1.00001F + 1e-7F;
            }
            sample.hit.distance = sample.hit ? outerReaches[index] - sample.hit.distance : 0;
            sample.normal = unit(
                sample.hit ? Triangle(m_scene.high, sample.hit.triangle)
                                 .at(&Vertex::normal, sample.hit.u, sample.hit.v)
                           : Triangle(m_scene.low, sample.triangle).at(&Vertex::normal, sample.u, sample.v));
        }
    }
}

void Projection::project(std::span<Sample> samples) const {
    for (auto first = samples.begin(); first != samples.end();) {
        const int pair = m_scene.pairOf[first->triangle];
        const auto end = std::find_if(first, samples.end(), [&](const Sample& sample) {
            return m_scene.pairOf[sample.triangle] != pair;
        });
        projectWithin(pair, {first, end});
        first = end;
    }
}

Mesh Projection::shell() const {
    const Mesh& low = m_scene.low;
    Mesh shell{.vertices = low.vertices};
    for (std::uint32_t corner = 0; corner < low.indices.size(); ++corner) {
        const int pair = m_scene.pairOf[corner / 3];
        if (pair == BakeScene::noPair)
            continue;
        const std::uint32_t vertex = shell.indices.emplace_back(low.indices[corner]);
        const glm::vec3& normal = m_directions.cornerNormal(corner);
        shell.vertices[vertex].position =
            low.vertices[vertex].position + (m_cage.empty() ? normal * m_distances[pair] : m_cage[vertex]);
        shell.radius = std::max(shell.radius, glm::length(shell.vertices[vertex].position));
    }
    shell.submeshes = {{.indexCount = std::uint32_t(shell.indices.size())}};
    return shell;
}

} // namespace relievo
