#include "viewport/scene/Environment.h"

#include "materials/core/Color.h"
#include "materials/core/Parallel.h"
#include "viewport/scene/Ggx.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>

#include <numbers>

namespace relievo {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr int sharpestSide = 256;

/// Towards a point of a face, s and t from -1 to 1. Not unit length.
glm::vec3 cubeVector(int face, float s, float t) {
    const glm::vec3 vectors[] = {{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}};
    return vectors[face];
}

glm::vec3 texelVector(int side, std::size_t index, float withinX = 0.5F, float withinY = 0.5F) {
    const int texel = int(index);
    const auto coordinate = [&](int whole, float within) {
        return 2 * (float(whole % side) + within) / float(side) - 1;
    };
    return cubeVector(texel / (side * side), coordinate(texel, withinX), coordinate(texel / side, withinY));
}

template <class TexelFunction>
CubeMap generateCube(int side, TexelFunction texelAt) {
    CubeMap cube{side, std::vector<glm::vec3>(std::size_t(6) * side * side)};
    parallelRanges(cube.texels.size(), std::size_t(side) * side / 2 + 1,
                   [&](std::size_t begin, std::size_t end) {
                       for (std::size_t index = begin; index < end; ++index)
                           cube.texels[index] = texelAt(index);
                   });
    return cube;
}

/// x and y are in texels, with centres at whole numbers.
template <class Fetch>
glm::vec3 bilinear(float x, float y, Fetch fetch) {
    const int left = int(x + 1) - 1;
    const int top = int(y + 1) - 1;
    return glm::mix(glm::mix(fetch(left, top), fetch(left + 1, top), x - float(left)),
                    glm::mix(fetch(left, top + 1), fetch(left + 1, top + 1), x - float(left)),
                    y - float(top));
}

glm::vec3 samplePanorama(const Image& image, const glm::vec3& direction) {
    const float u = std::atan2(direction.z, direction.x) / (2 * pi) + 0.5F;
    const float v = std::acos(std::clamp(direction.y, -1.0F, 1.0F)) / pi;
    return bilinear(u * float(image.width()) - 0.5F, v * float(image.height()) - 0.5F, [&](int x, int y) {
        const Rgba p = image.pixel((x + image.width()) % image.width(), std::clamp(y, 0, image.height() - 1));
        return image.depth() == Depth::Float
                   ? glm::max(glm::vec3(p.r, p.g, p.b), 0.0F)
                   : glm::vec3(srgbToLinear(p.r), srgbToLinear(p.g), srgbToLinear(p.b));
    });
}

glm::vec3 sampleCube(const CubeMap& cube, const glm::vec3& d) {
    const glm::vec3 size = glm::abs(d);
    const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
    const int face = 2 * axis + (d[axis] < 0 ? 1 : 0);
    const glm::vec2 across[] = {{-d.z, -d.y}, {d.z, -d.y}, {d.x, d.z},
                                {d.x, -d.z},  {d.x, -d.y}, {-d.x, -d.y}};
    const glm::vec2 at = (across[face] / size[axis] + 1.0F) * (0.5F * float(cube.side)) - 0.5F;
    return bilinear(at.x, at.y, [&](int x, int y) {
        return cube.texels[(face * cube.side + std::clamp(y, 0, cube.side - 1)) * cube.side +
                           std::clamp(x, 0, cube.side - 1)];
    });
}

/// Four samples a texel, from a level no finer than they are, so that a small sun keeps its energy.
CubeMap resample(const Texture& panorama) {
    const auto level =
        std::find_if(panorama.levels.begin(), panorama.levels.end(),
                     [](const SharedImage& image) { return image->width() <= 6 * sharpestSide; });
    return generateCube(sharpestSide, [&](std::size_t index) {
        glm::vec3 sum(0);
        for (const float y : {0.25F, 0.75F})
            for (const float x : {0.25F, 0.75F})
                sum += samplePanorama(**level, glm::normalize(texelVector(sharpestSide, index, x, y)));
        return sum / 4.0F;
    });
}

CubeMap halve(const CubeMap& cube) {
    const std::size_t side = cube.side / 2;
    return generateCube(int(side), [&](std::size_t index) {
        const glm::vec3* first = &cube.texels[index / side * 4 * side + index % side * 2];
        return (first[0] + first[1] + first[2 * side] + first[2 * side + 1]) / 4.0F;
    });
}

/// Narrow lobes: a few samples, each from the level that matches the solid angle it stands for
/// (Colbert and Křivánek, GPU-Based Importance Sampling, 2007).
CubeMap blurBySampling(const std::vector<CubeMap>& levels, int side, float alpha, int sampleCount) {
    struct Tap {
        glm::vec3 direction;
        const CubeMap* level;
    };
    std::vector<Tap> taps;
    float totalWeight = 0;
    for (int i = 0; i < sampleCount; ++i) {
        const glm::vec3 half = ggxHalfVector(i, sampleCount, alpha);
        const glm::vec3 light = 2 * half.z * half - glm::vec3(0, 0, 1);
        const float density = std::pow(alpha / (half.z * half.z * (alpha * alpha - 1) + 1), 2.0F) / (4 * pi);
        const float texelAngle = 4 * pi / (6 * sharpestSide * sharpestSide);
        const int level = int(std::lround(0.5F * std::log2(1 / (float(sampleCount) * density * texelAngle))));
        if (light.z > 0) {
            taps.push_back({light, &levels[std::clamp(level, 0, int(levels.size()) - 1)]});
            totalWeight += light.z;
        }
    }
    return generateCube(side, [&](std::size_t index) {
        const glm::vec3 normal = glm::normalize(texelVector(side, index));
        const glm::vec3 across = glm::normalize(glm::vec3(normal.z, 0, -normal.x)); // no texel centre is on Y
        const glm::mat3 frame(across, glm::cross(normal, across), normal);
        glm::vec3 sum(0);
        for (const Tap& tap : taps)
            sum += sampleCube(*tap.level, frame * tap.direction) * tap.direction.z;
        return sum / totalWeight;
    });
}

/// Wide lobes: the exact sum over every texel, which has no noise. At alpha 1 the lobe is the plain cosine.
CubeMap blurBySumming(const CubeMap& source, int side, float alpha) {
    std::vector<glm::vec4> directions(source.texels.size()); // w is in proportion to the solid angle
    for (std::size_t i = 0; i < directions.size(); ++i) {
        const glm::vec3 vector = texelVector(source.side, i);
        directions[i] = {glm::normalize(vector), std::pow(glm::length(vector), -3.0F)};
    }
    return generateCube(side, [&](std::size_t index) {
        const glm::vec3 normal = glm::normalize(texelVector(side, index));
        glm::vec4 sum(0);
        for (std::size_t i = 0; i < directions.size(); ++i) {
            const float nDotL = glm::dot(normal, glm::vec3(directions[i]));
            if (nDotL <= 0)
                continue;
            const float root =
                (1 + nDotL) / 2 * (alpha * alpha - 1) + 1; // with V = N, (n.H)^2 = (1 + n.L) / 2
            sum += glm::vec4(source.texels[i], 1) * (nDotL * directions[i].w / (root * root));
        }
        return glm::vec3(sum) / sum.w;
    });
}

} // namespace

glm::vec3 panoramaDirection(float u, float v) {
    const float turn = 2 * pi * (u - 0.5F);
    return {std::sin(pi * v) * std::cos(turn), std::cos(pi * v), std::sin(pi * v) * std::sin(turn)};
}

Environment makeEnvironment(const SharedImage& panorama) {
    Environment environment{std::make_shared<Texture>(makeTexture(panorama, {.content = Content::Color}))};
    std::vector<CubeMap> levels{resample(*environment.panorama)};
    while (levels.back().side > 16)
        levels.push_back(halve(levels.back()));

    environment.specular.push_back(levels.front());
    for (int level = 1; level < specularLevels; ++level) {
        const float alpha = std::pow(float(level) / (specularLevels - 1), 2 * levelRoughnessPower);
        const int side = sharpestSide >> level;
        environment.specular.push_back(level <= 2 ? blurBySampling(levels, side, alpha, level == 1 ? 24 : 192)
                                                  : blurBySumming(levels.back(), side, alpha));
    }
    environment.diffuse = blurBySumming(levels.back(), 16, 1);
    return environment;
}

} // namespace relievo
