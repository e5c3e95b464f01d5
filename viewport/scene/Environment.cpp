#include "viewport/scene/Environment.h"

#include "materials/core/Parallel.h"
#include "materials/image/ImageRows.h"
#include "viewport/scene/RadianceTree.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec4.hpp>

#include <numbers>

namespace relievo {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr int sharpestSide = CubeAtlas::sharpestSide;
constexpr float backdropBlurRadius = 0.045F; // radians

/// Linear, finite and not negative. A sun may well exceed what a half float holds, and must keep its energy.
void toRadiance(std::span<Rgba> pixels, Depth depth) {
    if (depth != Depth::Float)
        decodeSrgb(pixels);
    for (Rgba& pixel : pixels)
        for (float* sample : {&pixel.r, &pixel.g, &pixel.b})
            *sample = *sample > 0 ? std::min(*sample, 1e7F) : 0;
}

/// Radiance, averaged down until it is no finer than `resample`'s samples.
Image reduce(const Image& panorama) {
    const int factor = (panorama.width() - 1) / (6 * sharpestSide) + 1;
    const int width = panorama.width() / factor;
    const int height = std::max(1, panorama.height() / factor);
    return generateImage(width, height, 3, Depth::Float, [&](int y, std::span<Rgba> means) {
        std::vector<Rgba> row(panorama.width());
        std::vector<glm::vec4> sums(width, glm::vec4(0));
        for (int from = y * panorama.height() / height; from < (y + 1) * panorama.height() / height; ++from) {
            panorama.readRow(from, row);
            toRadiance(row, panorama.depth());
            for (std::size_t x = 0; x < row.size(); ++x)
                sums[x * width / row.size()] += glm::vec4(row[x].r, row[x].g, row[x].b, 1);
        }
        for (int x = 0; x < width; ++x)
            means[x] = {sums[x].r / sums[x].a, sums[x].g / sums[x].a, sums[x].b / sums[x].a, 1};
    });
}

/// Bilinear, from an RGB float image.
glm::vec3 samplePanorama(const Image& image, const glm::vec3& direction) {
    const float x = (std::atan2(direction.z, direction.x) / (2 * pi) + 0.5F) * float(image.width()) - 0.5F;
    const float y = std::acos(std::clamp(direction.y, -1.0F, 1.0F)) / pi * float(image.height()) - 0.5F;
    const int left = int(x + 1) - 1;
    const int top = int(y + 1) - 1;
    const auto alongRow = [&](int row) {
        const auto* texels = image.row<glm::vec3>(std::clamp(row, 0, image.height() - 1));
        return glm::mix(texels[(left + image.width()) % image.width()], texels[(left + 1) % image.width()],
                        x - float(left));
    };
    return glm::mix(alongRow(top), alongRow(top + 1), y - float(top));
}

/// Four samples a texel, so that a small sun keeps its energy.
CubeMap resample(const Image& radiance) {
    CubeMap cube(sharpestSide);
    parallelRows(6 * cube.side, [&](int begin, int end) {
        for (int row = begin; row < end; ++row) {
            const int face = row / cube.side;
            const int y = row % cube.side;
            for (int x = 0; x < cube.side; ++x) {
                glm::vec3 sum(0);
                for (const float down : {0.25F, 0.75F})
                    for (const float across : {0.25F, 0.75F})
                        sum += samplePanorama(
                            radiance, glm::normalize(cube.vector(face, float(x) + across, float(y) + down)));
                cube.at(face, x, y) = sum / 4.0F;
            }
        }
    });
    return cube;
}

} // namespace

glm::vec3 panoramaDirection(float u, float v) {
    const float turn = 2 * pi * (u - 0.5F);
    return {std::sin(pi * v) * std::cos(turn), std::cos(pi * v), std::sin(pi * v) * std::sin(turn)};
}

Environment makeEnvironment(const SharedImage& panorama) {
    return {std::make_shared<Texture>(makeTexture(panorama, {.content = Content::Color})),
            prefiltered(resample(reduce(*panorama)))};
}

CubeAtlas prefiltered(const CubeMap& mirror) {
    const auto texels = std::make_shared<std::vector<CubeAtlas::Texel>>(CubeAtlas::width * CubeAtlas::height);
    CubeAtlas::write(mirror, CubeAtlas::specular(0), texels->data());
    const RadianceTree tree(mirror);
    const auto writeLobe = [&](const CubeAtlas::Place& place, float alpha) {
        CubeAtlas::write(tree.ggxBlur(place.side, alpha), place, texels->data());
    };
    for (int level = 1; level < specularLevels; ++level)
        writeLobe(CubeAtlas::specular(level), std::pow(levelAlphaRatio, float(level + 1 - specularLevels)));
    writeLobe(CubeAtlas::diffuse, 1);
    CubeAtlas::write(tree.lensBlur(CubeAtlas::backdrop.side, backdropBlurRadius), CubeAtlas::backdrop,
                     texels->data());
    return {{texels, texels->data()}};
}

} // namespace relievo
