#pragma once

#include "viewport/bake/Floaters.h"
#include "viewport/bake/UvRaster.h"

namespace relievo {

/// The maps that cast further rays from the sculpt, for one thread. Samples that missed are passed over.
class Probes {
public:
    /// What all threads share.
    struct Setup {
        /// `reach` is 0 for no limit.
        Setup(const BakeScene& scene, const Floaters& floaters, const RayScene& seated,
              const RayScene* floating, int rayCount, float reach);

        const BakeScene& scene;
        const Floaters& floaters;
        const RayScene& seated;
        const RayScene* floating;
        std::size_t rayCount;
        float reach;
        /// Several sets of `rayCount` directions about +Z, as dense as their cosine.
        std::vector<glm::vec3> directions;
    };
    struct Sky {
        /// The cosine-weighted share of the hemisphere.
        float open = 1;
        /// Unit length.
        glm::vec3 bentNormal;
    };

    explicit Probes(const Setup& setup)
        : m_setup(setup), m_rays(setup.rayCount), m_hits(setup.rayCount), m_isBlocked(2 * setup.rayCount) {}

    Sky sky(const Texel& texel, std::span<const Sample> samples);
    /// The mean depth of the material, as a share of `thickestOf`.
    float thickness(const Texel& texel, std::span<const Sample> samples);

private:
    /// False if every sample missed.
    bool aimRays(const Texel& texel, std::span<const Sample> samples, float side, float reach);

    const Setup& m_setup;
    std::vector<Ray> m_rays;
    std::vector<RayHit> m_hits;
    std::vector<char> m_isBlocked;
    std::vector<const Sample*> m_found;
};

/// The depth that is white in a thickness map: without a limit, the low mesh's shortest side.
float thickestOf(const BakeScene& scene, float reach);

/// From 0 in a crease, through 0.5 where it is flat, to 1 on a ridge. It is measured on the sculpt, over a
/// radius that goes with the mesh's size, so it has no seams and does not change with the map's size.
float curvatureAt(const BakeScene& scene, const Texel& texel, std::span<const Sample> samples);

} // namespace relievo
