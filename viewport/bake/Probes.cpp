#include "viewport/bake/Probes.h"

#include "viewport/bake/Dither.h"

#include <glm/gtc/constants.hpp>
#include <glm/mat3x3.hpp>

namespace relievo {
namespace {

constexpr std::size_t directionSets = 64;
/// Rays start this far off the surface, in a space where the mesh is 2 long.
constexpr float rayBias = 2e-5F;

/// Duff and others, Building an Orthonormal Basis, Revisited, 2017.
glm::mat3 basisAbout(const glm::vec3& z) {
    const float sign = std::copysign(1.0F, z.z);
    const float a = -1 / (sign + z.z);
    const float b = z.x * z.y * a;
    return {{1 + sign * z.x * z.x * a, sign * b, -sign * z.x}, {b, sign + z.y * z.y * a, -z.y}, z};
}

} // namespace

Probes::Setup::Setup(const BakeScene& scene, const Floaters& floaters, const RayScene& seated,
                     const RayScene* floating, int rayCount, float reach)
    : scene(scene), floaters(floaters), seated(seated), floating(floating), rayCount(rayCount), reach(reach) {
    constexpr double goldenTurn = 0.6180339887498949;
    for (std::size_t set = 0; set < directionSets; ++set) {
        // A Fibonacci spiral, ordered by angle, so that each packet of rays leaves to one side.
        std::vector<std::pair<double, double>> spiral;
        spiral.reserve(rayCount);
        for (int index = 0; index < rayCount; ++index)
            spiral.emplace_back(glm::fract(index * goldenTurn + double(set) / directionSets),
                                (index + glm::fract(0.5 + double(set) * goldenTurn)) / rayCount);
        std::ranges::sort(spiral);
        for (const auto& [turn, sineSquared] : spiral)
            directions.emplace_back(std::sqrt(sineSquared) * std::cos(glm::two_pi<double>() * turn),
                                    std::sqrt(sineSquared) * std::sin(glm::two_pi<double>() * turn),
                                    std::sqrt(1 - sineSquared));
    }
}

bool Probes::aimRays(const Texel& texel, std::span<const Sample> samples, float side, float reach) {
    m_found.clear();
    for (const Sample& sample : samples)
        if (sample.hit && glm::dot(sample.normal, sample.normal) > 0.5F)
            m_found.push_back(&sample);
    const glm::vec3* directions =
        &m_setup.directions[std::size_t(ditherAt(texel.x, texel.y) * directionSets) % directionSets *
                            m_rays.size()];
    for (std::size_t number = 0; number < m_found.size(); ++number) {
        const Sample& sample = *m_found[number];
        const Triangle triangle(m_setup.scene.high, sample.hit.triangle);
        const glm::vec3 outwards = side * triangle.faceNormal();
        const glm::vec3 origin =
            triangle.at(&Vertex::position, sample.hit.u, sample.hit.v) + outwards * rayBias;
        const glm::mat3 basis = basisAbout(side * sample.normal);
        for (std::size_t index = number; index < m_rays.size(); index += m_found.size()) {
            // A ray that the smooth normal sends into the face is mirrored out, or the facets would show.
            const glm::vec3 direction = basis * directions[index];
            m_rays[index] = {
                origin, 0, direction - outwards * (2 * std::min(0.0F, glm::dot(direction, outwards))), reach};
        }
    }
    return !m_found.empty();
}

Probes::Sky Probes::sky(const Texel& texel, std::span<const Sample> samples) {
    if (!aimRays(texel, samples, 1,
                 m_setup.reach > 0 ? m_setup.reach : std::numeric_limits<float>::infinity()))
        return {1, samples.front().normal};
    const std::size_t count = m_rays.size();
    m_setup.seated.findBlocked(m_rays, m_isBlocked);
    if (m_setup.floaters.liftOf(m_found.front()->hit.triangle) > 0) {
        m_setup.floating->findBlocked(m_rays, std::span(m_isBlocked).last(count));
        for (std::size_t index = 0; index < count; ++index)
            m_isBlocked[index] = char(m_isBlocked[index] || m_isBlocked[count + index]);
    }
    glm::vec3 normal(0);
    for (const Sample* sample : m_found)
        normal += sample->normal;
    normal = unit(normal);
    glm::vec3 open(0);
    glm::vec3 all(0);
    std::size_t openCount = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const float isOpen = m_isBlocked[index] ? 0 : 1;
        all += m_rays[index].direction;
        open += m_rays[index].direction * isOpen;
        openCount += !m_isBlocked[index];
    }
    const float share = float(openCount) / float(count);
    // Less the error of the whole set, so that an open place keeps its own normal, without noise.
    return {share, openCount == 0 ? normal : unit(open + (normal * glm::length(all) - all) * share)};
}

float Probes::thickness(const Texel& texel, std::span<const Sample> samples) {
    const float thickest = thickestOf(m_setup.scene, m_setup.reach);
    if (!aimRays(texel, samples, -1, thickest))
        return 1;
    // A floater is as thick as what it lies on.
    for (std::size_t index = 0; index < m_rays.size(); ++index) {
        const Sample& sample = *m_found[index % m_found.size()];
        if (m_setup.floaters.liftOf(sample.hit.triangle) > 0) {
            const Triangle low(m_setup.scene.low, sample.triangle);
            const Ray down{low.at(&Vertex::position, sample.u, sample.v) +
                               low.faceNormal() * sample.hit.distance,
                           0, -low.faceNormal(), thickest};
            m_rays[index].origin =
                down.origin + down.direction * (m_setup.floaters.liftOf(sample.hit.triangle) + 10 * rayBias);
        }
    }
    // Sculpts are built of pieces that run through each other, so a ray goes on until it has left all that it
    // has entered.
    constexpr int maxLayers = 8;
    struct Passage {
        int depth = 1;
        float exit = 0;
    };
    std::vector<Passage> passages(m_rays.size());
    float sum = 0;
    for (std::size_t left = m_rays.size(), layer = 1; left > 0; ++layer) {
        m_setup.seated.intersect(std::span(m_rays).first(left), m_hits, RayScene::Bundle::Scattered);
        const std::size_t count = std::exchange(left, 0);
        for (std::size_t index = 0; index < count; ++index) {
            const RayHit& hit = m_hits[index];
            Passage passage = passages[index];
            const bool leaves = hit && glm::dot(Triangle(m_setup.scene.high, hit.triangle).areaVector(),
                                                m_rays[index].direction) > 0;
            passage = {passage.depth + (leaves ? -1 : 1), leaves ? hit.distance : passage.exit};
            if (!hit || passage.depth == 0 || layer == maxLayers) {
                sum += passage.exit > 0 ? passage.exit : thickest;
                continue;
            }
            passages[left] = passage;
            m_rays[left] = m_rays[index];
            m_rays[left++].start = hit.distance + rayBias;
        }
    }
    return sum / thickest / float(m_rays.size());
}

float thickestOf(const BakeScene& scene, float reach) {
    return reach > 0
               ? reach
               : std::max(std::min({scene.size.x, scene.size.y, scene.size.z}), glm::length(scene.size) / 10);
}

// In each of several directions, a probe goes round from above the point to below it. Where it meets the
// surface, the normal has turned by the curvature.
float curvatureAt(const BakeScene& scene, const Texel& texel, std::span<const Sample> samples) {
    constexpr std::size_t probeCount = 16;
    constexpr float contrast = 5;
    const float radius = glm::length(scene.size) / 250;
    std::array<Ray, probeCount> rays;
    std::array<RayHit, probeCount> hits;
    std::array<glm::vec3, probeCount> sideways;
    const auto isHit = [](const Sample& sample) {
        return sample.hit && glm::dot(sample.normal, sample.normal) > 0.5F;
    };
    const auto middle = std::ranges::find_if(samples, isHit);
    if (middle == samples.end())
        return 0.5F;
    const RayScene& sculpt = *scene.pairs[scene.pairOf[middle->triangle]].high;
    const auto sampleOf = [&](std::size_t probe) -> const Sample& {
        const Sample& sample = samples[probe / 2 % samples.size()];
        return isHit(sample) ? sample : *middle;
    };
    // Opposite probes share a sample and a radius, so that on a flat or evenly sloped surface they cancel.
    std::array<float, probeCount> radii;
    for (std::size_t probe = 0; probe < probeCount; ++probe) {
        const Sample& sample = sampleOf(probe);
        const std::size_t step = probe / 2;
        const float turn = (float(step) + ditherAt(texel.x, texel.y)) * glm::two_pi<float>() / probeCount;
        radii[probe] =
            radius * (0.3F + 0.7F * glm::fract(0.618034F * float(step) + ditherAt(texel.y, texel.x)));
        sideways[probe] = basisAbout(sample.normal) * glm::vec3(std::cos(turn), std::sin(turn), 0) *
                          (probe % 2 == 0 ? 1.0F : -1.0F);
        rays[probe] = {
            Triangle(scene.high, sample.hit.triangle).at(&Vertex::position, sample.hit.u, sample.hit.v) +
                sample.normal * radii[probe],
            0, unit(sideways[probe] - 1.2F * sample.normal), 1.6F * radii[probe]};
    }
    float sum = 0;
    for (int leg = 0; leg < 2; ++leg) {
        sculpt.intersect(rays, hits, RayScene::Bundle::Scattered);
        bool isAnyLeft = false;
        for (std::size_t probe = 0; probe < probeCount; ++probe) {
            Ray& ray = rays[probe];
            const RayHit& hit = hits[probe];
            if (hit) {
                const glm::vec3 normal =
                    unit(Triangle(scene.high, hit.triangle).at(&Vertex::normal, hit.u, hit.v));
                sum += glm::dot(normal, ray.direction) < 0 ? glm::dot(normal, sideways[probe]) : 0;
            }
            ray = {ray.origin + ray.direction * ray.end, 0,
                   unit(-sideways[probe] - 0.8F * sampleOf(probe).normal), hit ? -1 : ray.end};
            isAnyLeft = isAnyLeft || !hit;
        }
        if (!isAnyLeft)
            break;
    }
    return 0.5F + 0.5F * std::tanh(contrast * sum / probeCount);
}

} // namespace relievo
