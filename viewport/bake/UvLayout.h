#pragma once

#include "viewport/bake/BakeScene.h"

namespace relievo {

/// The triangles that share one image: those of one material in one square of UV space.
struct UvSquare {
    struct Entry {
        std::uint32_t triangle;
        /// Taken from its UVs, it brings them into the square from 0 to 1.
        glm::vec2 shift;
    };
    int material = 0;
    /// From 1001; 0 for a material that has only this one.
    int udim = 0;
    /// Where they overlap, the first is baked.
    std::vector<Entry> entries;
};

struct UvLayout {
    /// Copies of an island that were moved out of the first square are left out, since they show its texels.
    UvLayout(const BakeScene& scene, BakeUdim udim);

    std::vector<UvSquare> squares;
    /// Triangles whose UVs run across many squares, as for a tiling texture. They are baked in part.
    std::size_t tilingTriangles = 0;
};

} // namespace relievo
