#pragma once

#include "viewport/bake/Projection.h"

namespace relievo {

/// The sculpt's separate pieces that hover over its surface within the rays' reach, as artists place bolts
/// and panel lines. Each is moved down on to the surface, so that it makes no step in height and no halo of
/// shadow.
class Floaters {
public:
    Floaters(const BakeScene& scene, const Projection& projection);

    /// How far the triangle's piece floats; 0 for most.
    [[nodiscard]] float liftOf(std::uint32_t triangle) const {
        return m_pieceOf.empty() ? 0 : m_lifts[m_pieceOf[triangle]];
    }
    /// All the sculpts, with the floaters moved down. It must not outlive this object.
    [[nodiscard]] std::shared_ptr<const RayScene> makeSeatedScene() const;
    /// The floaters alone, where they are. Null if there are none.
    [[nodiscard]] std::shared_ptr<const RayScene> makeOwnScene() const;

private:
    const BakeScene& m_scene;
    /// Empty if nothing floats.
    std::vector<std::uint32_t> m_pieceOf;
    std::vector<float> m_lifts;
    Mesh m_seated;
};

} // namespace relievo
