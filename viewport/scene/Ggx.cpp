#include "viewport/scene/Ggx.h"

#include "materials/image/ImageRows.h"

#include <glm/geometric.hpp>

#include <numbers>
#include <vector>

namespace relievo {
namespace {

/// Sample `index` of `count` from GGX's distribution of half vectors round +Z, evenly spread.
glm::vec3 ggxHalfVector(int index, int count, float alpha) {
    const auto turn = float(2 * std::numbers::pi * std::fmod(index * std::numbers::phi, 1.0));
    const float fraction = (float(index) + 0.5F) / float(count);
    const float cosineSquared = (1 - fraction) / (1 + (alpha * alpha - 1) * fraction);
    const float sine = std::sqrt(std::max(0.0F, 1 - cosineSquared));
    return {sine * std::cos(turn), sine * std::sin(turn), std::sqrt(cosineSquared)};
}

} // namespace

Image ggxAlbedoTable() {
    static constexpr int side = 32;
    static constexpr int sampleCount = 512;
    return generateImage(side, side, 3, Depth::Float, [](int row, std::span<Rgba> texels) {
        const float roughness = float(row) / (side - 1);
        const float alpha = roughness * roughness;
        std::vector<glm::vec3> halfVectors(sampleCount);
        for (int i = 0; i < sampleCount; ++i)
            halfVectors[i] = ggxHalfVector(i, sampleCount, alpha);
        const auto masking = [&](float cosine) {
            return std::sqrt(cosine * cosine * (1 - alpha * alpha) + alpha * alpha);
        };
        for (int column = 0; column < side; ++column) {
            const float NoV = std::max(0.01F, float(column) / (side - 1));
            const glm::vec3 view(std::sqrt(1 - NoV * NoV), 0, NoV);
            Rgba sum{};
            for (const glm::vec3& half : halfVectors) {
                const float vDotH = glm::dot(view, half);
                const float NoL = 2 * vDotH * half.z - NoV;
                if (NoL <= 0)
                    continue;
                const float visibility = 0.5F / (NoL * masking(NoV) + NoV * masking(NoL));
                const float weight = 4 * visibility * NoL * vDotH / (half.z * sampleCount);
                const float grazing = 1 - vDotH;
                const float fresnel = grazing * grazing * grazing * grazing * grazing;
                sum.r += weight * (1 - fresnel);
                sum.g += weight * fresnel;
            }
            texels[column] = sum;
        }
    });
}

} // namespace relievo
