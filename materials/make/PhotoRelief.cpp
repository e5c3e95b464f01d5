#include "materials/make/PhotoRelief.h"

#include "materials/image/ImageRows.h"
#include "materials/make/HeightMaps.h"
#include "materials/normalmap/Filters.h"
#include "materials/normalmap/HeightToNormal.h"
#include "materials/normalmap/Repair.h"
#include "materials/normalmap/Sampling.h"

#include <utility>

namespace relievo {
namespace {

float luminanceOf(const Rgba& color) {
    const float luminance = 0.2126F * color.r + 0.7152F * color.g + 0.0722F * color.b;
    return luminance > 0 ? std::min(luminance, 1e4F) : 0;
}

/// As the eye sees it, from 0 to 1.
Image brightnessOf(const Image& photograph) {
    return convertImage(photograph, 1, Depth::Float, [&](int, std::span<Rgba> pixels) {
        if (photograph.depth() == Depth::Float)
            encodeSrgb(pixels);
        for (Rgba& pixel : pixels)
            pixel.r = luminanceOf(pixel);
    });
}

/// The root of the mean square of `a - b`, from some of the rows.
float typicalDifference(const Image& a, const Image* b) {
    double sum = 0;
    double count = 0;
    for (int y = 0; y < a.height(); y += 1 + a.height() / 128)
        for (int x = 0; x < a.width(); ++x, ++count)
            sum += std::pow(a.row<float>(y)[x] - (b ? b->row<float>(y)[x] : 0), 2);
    return float(std::sqrt(sum / count));
}

constexpr int lightCells = 32;

/// The logarithm of the light at a place from 0 to 1. A plane is fitted around it, since a mean would lag
/// behind a gradient at the image's edges.
double lightAt(const Image& logarithms, double u, double v, Edges edges) {
    constexpr double radius = 0.1;
    double w = 0, x = 0, y = 0, z = 0, xx = 0, yy = 0, xz = 0, yz = 0;
    for (int row = 0; row < lightCells; ++row) {
        for (int column = 0; column < lightCells; ++column) {
            const auto offset = [&](int cell, double place) {
                const double straight = (cell + 0.5) / lightCells - place;
                return edges == Edges::Tile ? std::remainder(straight, 1.0) : straight;
            };
            const double across = offset(column, u);
            const double down = offset(row, v);
            const double weight = std::exp(-(across * across + down * down) / (2 * radius * radius));
            const double value = logarithms.row<float>(row)[column];
            w += weight;
            x += weight * across;
            y += weight * down;
            z += weight * value;
            xx += weight * across * across;
            yy += weight * down * down;
            xz += weight * across * value;
            yz += weight * down * value;
        }
    }
    // The weights are a product of one for each axis, so the two slopes can be found apart.
    return (z - x * (xz * w - x * z) / (xx * w - x * x) - y * (yz * w - y * z) / (yy * w - y * y)) / w;
}

} // namespace

double seamStrength(const Image& photograph, Qt::Orientation way) {
    const bool isAcross = way == Qt::Horizontal;
    const int length = isAcross ? photograph.height() : photograph.width();
    const int size = isAcross ? photograph.width() : photograph.height();
    const auto at = [&](int along, int across) {
        return luminanceOf(isAcross ? photograph.pixel(across, along) : photograph.pixel(along, across));
    };
    // Short stretches are summed first, which cancels grain.
    const auto stepBetween = [&](int first, int second) {
        double total = 0;
        double stretch = 0;
        for (int along = 0; along < length; ++along) {
            stretch += at(along, first) - at(along, second);
            total += along % 8 == 7 ? std::abs(std::exchange(stretch, 0)) : 0;
        }
        return total;
    };
    return size < 4
               ? 0
               : 2 * stepBetween(0, size - 1) / (stepBetween(0, 1) + stepBetween(size - 2, size - 1) + 1e-9);
}

Edges edgesOf(const Image& photograph) {
    return std::max(seamStrength(photograph, Qt::Horizontal), seamStrength(photograph, Qt::Vertical)) <= 2.2
               ? Edges::Tile
               : Edges::Clamp;
}

Image evenlyLit(const Image& photograph, double amount) {
    const bool isEncoded = photograph.depth() != Depth::Float;
    const Edges edges = edgesOf(photograph);
    const Image cells = resampled(shrink(photograph, overviewFactor(photograph, 512)),
                                  {lightCells, lightCells}, Averaging::Plain, edges);
    double mean = 0;
    Image logarithms(lightCells, lightCells, 1, Depth::Float);
    for (int index = 0; index < lightCells * lightCells; ++index) {
        const float level = luminanceOf(cells.pixel(index % lightCells, index / lightCells));
        mean +=
            (logarithms.row<float>(0)[index] = std::log((isEncoded ? srgbToLinear(level) : level) + 1e-3F)) /
            double(lightCells * lightCells);
    }
    // At the cells' corners, so that they reach the image's edges.
    const Image gains =
        generateImage(lightCells + 1, lightCells + 1, 1, Depth::Float, [&](int y, std::span<Rgba> nodes) {
            for (int x = 0; x <= lightCells; ++x)
                nodes[x].r =
                    float(std::exp(amount * std::clamp(mean - lightAt(logarithms, double(x) / lightCells,
                                                                      double(y) / lightCells, edges),
                                                       -2.5, 2.5)));
        });
    return convertImage(
        photograph, photograph.channels(), photograph.depth(), [&](int y, std::span<Rgba> pixels) {
            const float down = (float(y) + 0.5F) * lightCells / float(photograph.height());
            std::array<float, lightCells + 1> row;
            for (int x = 0; x <= lightCells; ++x)
                row[x] = std::lerp(gains.row<float>(int(down))[x], gains.row<float>(int(down) + 1)[x],
                                   down - std::floor(down));
            if (isEncoded)
                decodeSrgb(pixels);
            for (int x = 0; x < photograph.width(); ++x) {
                const float across = (float(x) + 0.5F) * lightCells / float(photograph.width());
                const int cell = int(across);
                const float gain = row[cell] + (row[cell + 1] - row[cell]) * (across - float(cell));
                pixels[x] = {pixels[x].r * gain, pixels[x].g * gain, pixels[x].b * gain, pixels[x].a};
            }
            if (isEncoded)
                encodeSrgb(pixels);
        });
}

PhotoRelief::PhotoRelief(const Image& photograph, const PhotoSettings& settings, Edges edges)
    : m_roughness(float(settings.roughness)), m_edges(edges) {
    // Each band lies between two blurs, given in widths. The first takes out the grain of film and JPEG.
    constexpr std::array radii{1.0 / 1400, 1.0 / 350, 1.0 / 90, 1.0 / 22};
    // A band's height goes with its size, so that each adds slopes of the same order.
    constexpr double steepness = 0.42;
    const std::array amounts{0.6 * settings.fine, settings.medium, settings.large};
    const int width = photograph.width();
    const double side = std::max(width, photograph.height());
    std::vector<Image> blurs;
    {
        const Image brightness = brightnessOf(photograph);
        for (const double radius : radii)
            blurs.push_back(widelyBlurred(blurs.empty() ? brightness : blurs.front(), radius * side, edges));
    }
    // A pale photograph gets as much relief as a harsh one, short of making hills of its noise.
    const double contrast = 0.02 + typicalDifference(blurs[1], &blurs.back());
    std::array<float, amounts.size()> weights;
    for (std::size_t band = 0; band < amounts.size(); ++band)
        weights[band] = float((settings.invert ? -1 : 1) * amounts[band] * steepness * radii[band] * side /
                              width / contrast);
    m_heights =
        generateImage(width, photograph.height(), 1, Depth::Float, [&](int y, std::span<Rgba> pixels) {
            const std::array rows{blurs[0].row<float>(y), blurs[1].row<float>(y), blurs[2].row<float>(y),
                                  blurs[3].row<float>(y)};
            for (int x = 0; x < width; ++x)
                pixels[x].r = weights[0] * (rows[0][x] - rows[1][x]) +
                              weights[1] * (rows[1][x] - rows[2][x]) + weights[2] * (rows[2][x] - rows[3][x]);
        });
    m_spread = std::max(1e-5F, typicalDifference(m_heights, nullptr));
}

Image PhotoRelief::map(Slot slot, Convention convention) const {
    if (slot == Slot::Normal) {
        Image normals = heightToNormal(m_heights, {.depth = 1, .edges = m_edges});
        return convention == Convention::DirectX ? withGreenFlipped(normals) : std::move(normals);
    }
    if (slot == Slot::Occlusion)
        return occlusionOfHeights(m_heights, 2, m_edges); // deeper than it is, or it would hardly show
    return convertImage(
        m_heights, 1, slot == Slot::Height ? Depth::Bits16 : Depth::Bits8, [&](int, std::span<Rgba> pixels) {
            // Hollows gather dust, and what stands out is worn smooth.
            const float variation = 0.7F * std::min(m_roughness, 1 - m_roughness);
            for (Rgba& pixel : pixels) {
                const float raised =
                    pixel.r / std::sqrt(pixel.r * pixel.r + 6 * m_spread * m_spread); // -1 to 1
                pixel.r = slot == Slot::Height ? 0.5F + 0.5F * raised : m_roughness - variation * raised;
            }
        });
}

} // namespace relievo
