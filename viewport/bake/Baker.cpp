#include "viewport/bake/Baker.h"

#include "materials/core/Parallel.h"
#include "materials/image/Padding.h"
#include "viewport/bake/Dither.h"
#include "viewport/bake/TangentSpace.h"

#include <cstring>
#include <mutex>

namespace relievo {
namespace {

float sceneLength(double inFileUnits, const BakeScene& scene) {
    return inFileUnits == 0 ? 0 : float(std::clamp(inFileUnits * scene.fileScale, 1e-7, 1e3));
}

bool isGrey(BakeMap map) {
    return map == BakeMap::Height || map == BakeMap::Occlusion || map == BakeMap::Curvature ||
           map == BakeMap::Thickness;
}

/// What a map holds where there is no sculpt.
glm::vec3 neutralOf(BakeMap map) {
    switch (map) {
    case BakeMap::Normal:
    case BakeMap::ObjectNormal:
    case BakeMap::BentNormal:
        return {0.5F, 0.5F, 1};
    case BakeMap::Height:
    case BakeMap::Curvature:
        return glm::vec3(0.5F);
    case BakeMap::Occlusion:
    case BakeMap::Thickness:
        return glm::vec3(1);
    default:
        return glm::vec3(0);
    }
}

/// Eight bits are dithered, but for the middle value, so that what is flat stays clean.
void store(Image& image, int x, int y, const glm::vec3& value, bool dithers = true) {
    const int channels = image.channels();
    const float noise = dithers ? 0.02F + 0.96F * ditherAt(x, y) : 0.5F;
    for (int channel = 0; channel < channels; ++channel) {
        const bool isMiddle =
            std::abs(value[channel] - 0.5F) < (image.depth() == Depth::Bits8 ? 2e-4F : 4e-6F);
        const float level = isMiddle ? 0.5F : value[channel] > 0 ? std::min(value[channel], 1.0F) : 0;
        if (image.depth() == Depth::Bits8)
            image.row(y)[x * channels + channel] = std::uint8_t(level * 255 + (isMiddle ? 0.5F : noise));
        else
            image.row<std::uint16_t>(y)[x * channels + channel] = std::uint16_t(std::lround(level * 65535));
    }
}

Image filledImage(glm::ivec2 size, int channels, Depth depth, const glm::vec3& value) {
    Image image(size.x, size.y, channels, depth);
    for (int x = 0; x < size.x; ++x)
        store(image, x, 0, value, false);
    parallelRows(size.y - 1, [&](int begin, int end) {
        for (int y = begin; y < end; ++y)
            std::memcpy(image.row(y + 1), image.row(0), image.rowBytes());
    });
    return image;
}

} // namespace

/// Turns the samples of a tile into texels. There is one for each thread.
class Baker::TileBaker {
public:
    TileBaker(const Baker& baker, const std::optional<Probes::Setup>& setup, BakedSquare& baked)
        : m_baker(baker), m_scene(*baker.m_scene), m_baked(baked) {
        if (setup)
            m_probes.emplace(*setup);
    }

    void bake(const RasterTile& tile) {
        for (const Texel& texel : tile.texels) {
            m_sky.reset();
            for (auto& [map, image] : m_baked.maps) {
                const glm::vec3 value = valueOf(map, texel, tile.samplesOf(texel));
                // Only a gentle slope can show bands. On a steep one, dithering would just add noise.
                const glm::vec3 step = glm::abs(value - std::exchange(m_previous[std::size_t(map)], value));
                store(image, texel.x, texel.y, value,
                      map != BakeMap::Id && std::max({step.x, step.y, step.z}) < 0.5F / 255);
            }
        }
    }

private:
    glm::vec3 valueOf(BakeMap map, const Texel& texel, std::span<const Sample> samples) {
        const auto mean = [&](auto valueAt) {
            glm::vec3 sum(0);
            float count = 0;
            for (const Sample& sample : samples) {
                if (sample.hit) {
                    sum += valueAt(sample);
                    ++count;
                }
            }
            return count > 0 ? std::optional(sum / count) : std::nullopt;
        };
        switch (map) {
        case BakeMap::Normal:
            return asTangentTexel(
                mean([&](const Sample& sample) { return inTangentSpace(sample, sample.normal); }));
        case BakeMap::ObjectNormal:
            return unit(mean(std::mem_fn(&Sample::normal)).value_or(samples.front().normal)) * 0.5F + 0.5F;
        case BakeMap::Height:
            return mean([&](const Sample& sample) {
                       return glm::vec3(sample.hit.distance -
                                        m_baker.m_floaters->liftOf(sample.hit.triangle));
                   }).value_or(glm::vec3(0)) /
                       (2 * m_baker.heightRange()) +
                   0.5F;
        case BakeMap::Occlusion:
            return glm::vec3(sky(texel, samples).open);
        case BakeMap::Curvature:
            return glm::vec3(curvatureAt(m_scene, texel, samples));
        case BakeMap::Thickness:
            return glm::vec3(m_probes->thickness(texel, samples));
        case BakeMap::BentNormal:
            return asTangentTexel(mean([&](const Sample& sample) {
                return inTangentSpace(sample, sky(texel, samples).bentNormal);
            }));
        case BakeMap::Id: { // a blend would be the colour of nothing
            const auto first =
                std::ranges::find_if(samples, [](const Sample& sample) { return bool(sample.hit); });
            return first == samples.end() ? neutralOf(map) : m_baker.m_colors.idAt(first->hit);
        }
        case BakeMap::Color: {
            const glm::vec3 linear = glm::max(mean([&](const Sample& sample) {
                                                  return m_baker.m_colors.colorAt(sample.hit);
                                              }).value_or(neutralOf(map)),
                                              0.0F);
            return {linearToSrgb(linear.r), linearToSrgb(linear.g), linearToSrgb(linear.b)};
        }
        }
        return {};
    }

    glm::vec3 inTangentSpace(const Sample& sample, const glm::vec3& normal) {
        if (std::exchange(m_triangle, sample.triangle) != sample.triangle)
            m_space.emplace(m_scene.low, sample.triangle, m_baker.m_recipe.engine);
        return m_space->encode(normal, sample.u, sample.v);
    }

    [[nodiscard]] glm::vec3 asTangentTexel(const std::optional<glm::vec3>& mean) const {
        const float green = m_baker.m_recipe.convention == Convention::DirectX ? -0.5F : 0.5F;
        return mean && *mean != glm::vec3(0) ? unit(*mean) * glm::vec3(0.5F, green, 0.5F) + 0.5F
                                             : neutralOf(BakeMap::Normal);
    }

    const Probes::Sky& sky(const Texel& texel, std::span<const Sample> samples) {
        return m_sky ? *m_sky : m_sky.emplace(m_probes->sky(texel, samples));
    }

    const Baker& m_baker;
    const BakeScene& m_scene;
    BakedSquare& m_baked;
    std::optional<Probes> m_probes;
    std::optional<Probes::Sky> m_sky;
    std::array<glm::vec3, bakeMapCount> m_previous{};
    std::uint32_t m_triangle = noTriangle;
    std::optional<TangentSpace> m_space;
};

Baker::Baker(std::shared_ptr<const BakeScene> scene, const BakeRecipe& recipe, std::vector<glm::vec3> cage,
             std::vector<SharedTexture> baseMaps)
    : m_scene(std::move(scene)), m_recipe(recipe),
      m_projection(*m_scene, sceneLength(recipe.distance, *m_scene), std::move(cage)),
      m_layout(*m_scene, recipe.udim), m_colors(*m_scene, std::move(baseMaps)) {
    if (recipe.castsRays() || recipe.wants(BakeMap::Height))
        m_floaters.emplace(*m_scene, m_projection);
    if (recipe.castsRays()) {
        m_seated = m_floaters->makeSeatedScene();
        m_floating = m_floaters->makeOwnScene();
    }
}

BakedSquare Baker::bake(std::size_t square, const Quality& quality, Progress& progress) const {
    BakedSquare baked{.misses = filledImage(quality.size, 1, Depth::Bits8, glm::vec3(0)),
                      .tallies = std::vector<BakedSquare::Tally>(m_scene->pairs.size())};
    std::vector<Image*> images;
    for (const BakeMap map : m_recipe.maps()) {
        const bool isDeep = m_recipe.depth == BakeDepth::Bits16 ||
                            (m_recipe.depth == BakeDepth::Auto && map == BakeMap::Height);
        images.push_back(
            &(baked.maps[map] = filledImage(quality.size, isGrey(map) ? 1 : 3,
                                            isDeep ? Depth::Bits16 : Depth::Bits8, neutralOf(map))));
    }
    std::optional<Probes::Setup> setup;
    if (m_seated)
        setup.emplace(*m_scene, *m_floaters, *m_seated, m_floating.get(), quality.rays,
                      sceneLength(m_recipe.occlusionDistance, *m_scene));
    const UvRaster raster(m_scene->low, m_layout.squares[square], quality.size, quality.samples);
    std::vector<std::uint8_t> isCovered(std::size_t(quality.size.x) * quality.size.y);
    std::mutex mutex;
    std::size_t tilesDone = 0;
    parallelRanges(raster.tileCount(), setup ? 1 : 8, [&](std::size_t begin, std::size_t end) {
        TileBaker baker(*this, setup, baked);
        RasterTile tile;
        for (std::size_t number = begin; number < end && !progress.abandoned; ++number) {
            raster.fill(number, tile);
            m_projection.project(tile.samples);
            baker.bake(tile);
            for (const Texel& texel : tile.texels) {
                const auto missed =
                    std::ranges::count(tile.samplesOf(texel), noTriangle,
                                       [](const Sample& sample) { return sample.hit.triangle; });
                baked.misses.row(texel.y)[texel.x] =
                    missed == 0 ? 0 : std::uint8_t(255 * missed / texel.sampleCount);
                isCovered[std::size_t(texel.y) * quality.size.x + texel.x] = 1;
            }
            const std::lock_guard lock(mutex);
            for (const Sample& sample : tile.samples) {
                BakedSquare::Tally& tally = baked.tallies[m_scene->pairOf[sample.triangle]];
                ++tally.rays;
                tally.missed += !sample.hit;
            }
            baked.overlappingRays += tile.overlapping;
            progress.fraction = (float(square) + float(++tilesDone) / float(raster.tileCount())) /
                                float(m_layout.squares.size());
        }
    });
    if (!progress.abandoned)
        padIslands(images, isCovered, int(m_recipe.padding));
    return baked;
}

} // namespace relievo
