#pragma once

#include "materials/model/Preset.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <vector>

namespace relievo::generator {

/// One point of a surface. Its normal and occlusion follow from the heights.
struct Texel {
    /// sRGB.
    glm::vec3 color{};
    /// In thousandths of the texture's width.
    float height = 0;
    /// Under Phong, the specular map is its inverse.
    float roughness = 1;
    float metallic = 0;
    /// sRGB.
    glm::vec3 glow{};

    /// Lays paint, dirt or the like over a fraction of the texel.
    void coat(float fraction, const glm::vec3& coatColor, float coatRoughness, float coatMetallic = 0);
};

/// Takes 0 to 1 from the top left corner. Opposite edges must match.
using Painter = Texel (*)(glm::vec2 uv);

/// All that is needed to write one built-in preset.
struct Recipe {
    /// Starts with the maps that `shading` reads, and with factors that leave them as painted.
    Recipe(const char* name, Shading shading, Painter painter, int repeats = 1);

    /// Adds the map of `Texel::glow`.
    void addGlow(double strength);

    Preset preset;
    Painter paint;
    /// With the height among them, the preset has parallax at the relief's true depth.
    std::vector<Slot> slots;
    QString fileStem;
    /// How the maps' paths start, from the preset's folder.
    QString mapStem;
    QString mapEnding = ".webp";
};

Recipe brushedSteel();
Recipe cobblestone();
Recipe glazedTiles();
Recipe glowingPanel();
Recipe hammeredCopper();
Recipe lava();
Recipe marbleFloor();
Recipe oakPlanks();
Recipe redBrick();
Recipe stucco();
Recipe tartanWool();
Recipe treadPlate();
Recipe tuftedLeather();

} // namespace relievo::generator
