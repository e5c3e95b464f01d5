#pragma once

#include "materials/core/Progress.h"
#include "viewport/bake/Probes.h"
#include "viewport/bake/SculptColors.h"

namespace relievo {

/// The maps of one `UvSquare`.
struct BakedSquare {
    struct Tally {
        std::size_t rays = 0;
        std::size_t missed = 0;
    };
    std::map<BakeMap, Image> maps;
    /// Grey: the share of each texel's rays that missed.
    Image misses;
    /// For each pair.
    std::vector<Tally> tallies;
    std::size_t overlappingRays = 0;
};

/// Bakes one recipe, at any size. It needs no OpenGL, uses all cores, and gives the same texels however many
/// there are. Throws std::bad_alloc.
class Baker {
public:
    /// What a coarse bake has less of.
    struct Quality {
        glm::ivec2 size;
        int samples;
        int rays;
        bool operator==(const Quality&) const = default;
    };

    /// `cage` and `baseMaps` are as for `Projection` and `SculptColors`.
    Baker(std::shared_ptr<const BakeScene> scene, const BakeRecipe& recipe, std::vector<glm::vec3> cage = {},
          std::vector<SharedTexture> baseMaps = {});

    [[nodiscard]] const std::shared_ptr<const BakeScene>& scene() const { return m_scene; }
    [[nodiscard]] const BakeRecipe& recipe() const { return m_recipe; }
    [[nodiscard]] const Projection& projection() const { return m_projection; }
    [[nodiscard]] const UvLayout& layout() const { return m_layout; }
    [[nodiscard]] Quality fullQuality() const {
        return {{m_recipe.size.x, m_recipe.size.y}, int(m_recipe.samples), int(m_recipe.rays)};
    }
    /// The heights of black and white are minus and plus this, in the scene's space.
    [[nodiscard]] float heightRange() const { return std::ranges::max(m_projection.distances()); }

    /// `progress.fraction` runs over this square's share of all the squares. If it is abandoned, the maps are
    /// unfinished.
    [[nodiscard]] BakedSquare bake(std::size_t square, const Quality& quality, Progress& progress) const;

private:
    class TileBaker;

    std::shared_ptr<const BakeScene> m_scene;
    BakeRecipe m_recipe;
    Projection m_projection;
    UvLayout m_layout;
    SculptColors m_colors;
    /// These are made only for the maps that need them.
    std::optional<Floaters> m_floaters;
    std::shared_ptr<const RayScene> m_seated;
    std::shared_ptr<const RayScene> m_floating;
};

} // namespace relievo
