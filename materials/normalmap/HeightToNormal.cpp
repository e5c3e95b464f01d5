#include "materials/normalmap/HeightToNormal.h"

#include "materials/image/ImageRows.h"

#include <cmath>
#include <vector>

namespace relievo {

Image heightToNormal(const Image& height) {
    const int width = height.width();
    const int rows = height.height();
    const float slopeOfDifference = bumpDepth * float(width) / 2; // a central difference spans two texels
    return generateImage(width, rows, 3, Depth::Bits16, [&](int y, std::span<Rgba> normals) {
        std::vector<Rgba> above(width);
        std::vector<Rgba> level(width);
        std::vector<Rgba> below(width);
        height.readRow((y + rows - 1) % rows, above);
        height.readRow(y, level);
        height.readRow((y + 1) % rows, below);
        for (int x = 0; x < width; ++x) {
            const float nx =
                (level[(x + width - 1) % width].r - level[(x + 1) % width].r) * slopeOfDifference;
            const float ny = (below[x].r - above[x].r) * slopeOfDifference;
            const float scale = 0.5F / std::sqrt(nx * nx + ny * ny + 1);
            normals[x] = {nx * scale + 0.5F, ny * scale + 0.5F, scale + 0.5F, 1};
        }
    });
}

} // namespace relievo
