#include "viewport/scene/CubeAtlas.h"

#include <glm/common.hpp>
#include <glm/vec4.hpp>

#include <algorithm>

namespace relievo {
namespace {

/// x and y may lie one texel beyond the face.
glm::vec3 texelOrNeighbour(const CubeMap& cube, int face, int x, int y) {
    const int innerX = std::clamp(x, 0, cube.side - 1);
    const int innerY = std::clamp(y, 0, cube.side - 1);
    if (x == innerX && y == innerY)
        return cube.at(face, x, y);
    if (x == innerX || y == innerY)
        return cube.nearest(cube.vector(face, float(x) + 0.5F, float(y) + 0.5F));
    // Only three texels meet at a cube's corner.
    return (cube.at(face, innerX, innerY) + texelOrNeighbour(cube, face, x, innerY) +
            texelOrNeighbour(cube, face, innerX, y)) /
           3.0F;
}

} // namespace

void CubeAtlas::write(const CubeMap& cube, const Place& place, Texel* texels) {
    constexpr float largestHalf = 65504;
    std::vector<glm::vec4> row(cube.side + 2);
    for (int face = 0; face < 6; ++face) {
        for (int y = -1; y <= cube.side; ++y) {
            for (int x = -1; x <= cube.side; ++x)
                row[x + 1] = {glm::min(texelOrNeighbour(cube, face, x, y), largestHalf), 1};
            qFloatToFloat16(texels[place.index(face, -1, y)].data(), &row.front().r,
                            4 * qsizetype(row.size()));
        }
    }
}

CubeMap CubeAtlas::read(const Place& place) const {
    CubeMap cube(place.side);
    for (int face = 0; face < 6; ++face)
        for (int y = 0; y < cube.side; ++y)
            for (int x = 0; x < cube.side; ++x) {
                const Texel& texel = texels.get()[place.index(face, x, y)];
                cube.at(face, x, y) = {float(texel[0]), float(texel[1]), float(texel[2])};
            }
    return cube;
}

} // namespace relievo
