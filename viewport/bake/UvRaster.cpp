#include "viewport/bake/UvRaster.h"

namespace relievo {
namespace {

constexpr int rasterTileSide = 32;
/// Texels are listed block by block, so that a packet of rays is a compact bundle.
constexpr int rasterBlockSide = 4;
constexpr std::uint32_t unowned = ~0U;

/// Hammersley's points, moved so that their mean is the texel's centre.
std::vector<glm::dvec2> sampleOffsets(int count) {
    std::vector<glm::dvec2> offsets;
    double mean = 0;
    for (int index = 0; index < count; ++index) {
        double reversed = 0;
        for (int bit = 0; index >> bit != 0; ++bit)
            reversed += (index >> bit & 1) / double(2 << bit);
        offsets.emplace_back((index + 0.5) / count, reversed);
        mean += reversed / count;
    }
    for (glm::dvec2& offset : offsets)
        offset.y += 0.5 - mean;
    return offsets;
}

} // namespace

glm::dvec3 UvRaster::Flat::weightsAt(const glm::dvec2& place) const {
    const glm::dvec3 point(place, 1);
    return {glm::dot(weights[0], point), glm::dot(weights[1], point), glm::dot(weights[2], point)};
}

std::pair<int, int> UvRaster::Flat::span(int y, const glm::dvec2& offset, double reach) const {
    double left = first.x;
    double right = last.x;
    for (const glm::dvec3& plane : weights) {
        const double atZero =
            glm::dot(plane, {offset.x, y + offset.y, 1}) + reach * (std::abs(plane.x) + std::abs(plane.y));
        if (plane.x > 0)
            left = std::max(left, -atZero / plane.x);
        else if (plane.x < 0)
            right = std::min(right, -atZero / plane.x);
        else if (atZero < 0)
            return {0, -1};
    }
    return left > right ? std::pair(0, -1) : std::pair(int(std::ceil(left)), int(right));
}

UvRaster::UvRaster(const Mesh& mesh, const UvSquare& square, glm::ivec2 size, int samplesInTexel)
    : m_offsets(sampleOffsets(samplesInTexel)), m_tilesAcross((size.x - 1) / rasterTileSide + 1) {
    m_bins.resize(std::size_t(m_tilesAcross) * ((size.y - 1) / rasterTileSide + 1));
    for (const auto& [number, shift] : square.entries) {
        const Triangle triangle(mesh, number);
        const auto place = [&, shift = glm::dvec2(shift)](const Vertex& vertex) {
            return glm::dvec2(vertex.uv.x - shift.x, 1 - (vertex.uv.y - shift.y)) * glm::dvec2(size);
        };
        const glm::dvec2 corners[]{place(triangle.a), place(triangle.b), place(triangle.c)};
        const glm::dvec2 min = glm::min(corners[0], glm::min(corners[1], corners[2]));
        const glm::dvec2 max = glm::max(corners[0], glm::max(corners[1], corners[2]));
        Flat flat{number,
                  {},
                  glm::clamp(min, glm::dvec2(0), glm::dvec2(size)),
                  glm::floor(glm::clamp(max, glm::dvec2(-1), glm::dvec2(size - 1)))};
        for (int corner = 0; corner < 3; ++corner)
            flat.weights[corner] = glm::cross(glm::dvec3(corners[(corner + 1) % 3], 1),
                                              glm::dvec3(corners[(corner + 2) % 3], 1));
        const double twiceArea = flat.weightsAt(corners[0]).x;
        if (std::abs(twiceArea) < 1e-7 || flat.first.x > flat.last.x || flat.first.y > flat.last.y)
            continue;
        for (glm::dvec3& plane : flat.weights)
            plane /= twiceArea;
        for (int y = flat.first.y / rasterTileSide; y <= flat.last.y / rasterTileSide; ++y)
            for (int x = flat.first.x / rasterTileSide; x <= flat.last.x / rasterTileSide; ++x)
                m_bins[std::size_t(y) * m_tilesAcross + x].push_back(std::uint32_t(m_flats.size()));
        m_flats.push_back(flat);
    }
}

void UvRaster::fill(std::size_t number, RasterTile& tile) const {
    constexpr int texelCount = rasterTileSide * rasterTileSide;
    tile.texels.clear();
    tile.samples.clear();
    tile.overlapping = 0;
    if (m_bins[number].empty())
        return;
    const glm::ivec2 origin = glm::ivec2(number % m_tilesAcross, number / m_tilesAcross) * rasterTileSide;
    // A plane of owners for each sample, and a last one for the triangles that only touch.
    const std::size_t touching = m_offsets.size();
    std::vector<std::uint32_t> owners((touching + 1) * texelCount, unowned);
    std::vector<bool> isShared(touching * texelCount);
    for (const std::uint32_t index : m_bins[number]) {
        const Flat& flat = m_flats[index];
        for (int y = std::max(origin.y, flat.first.y);
             y <= std::min(origin.y + rasterTileSide - 1, flat.last.y); ++y) {
            for (std::size_t plane = 0; plane <= touching; ++plane) {
                const auto [left, right] =
                    plane < touching ? flat.span(y, m_offsets[plane], 1e-6) : flat.span(y, {0.5, 0.5}, 0.499);
                for (int x = std::max(left, origin.x); x <= std::min(right, origin.x + rasterTileSide - 1);
                     ++x) {
                    const std::size_t place =
                        plane * texelCount + (y - origin.y) * rasterTileSide + (x - origin.x);
                    if (owners[place] == unowned) {
                        owners[place] = index;
                    } else if (plane < touching && !isShared[place]) {
                        const glm::dvec3 weights = flat.weightsAt(glm::dvec2(x, y) + m_offsets[plane]);
                        isShared[place] = std::min({weights.x, weights.y, weights.z}) > 1e-3;
                        tile.overlapping += isShared[place];
                    }
                }
            }
        }
    }

    const auto addSample = [&](std::uint32_t owner, const glm::dvec2& place) {
        // A little way inside, where the ray cannot pass the sculpt's own open edge.
        const glm::vec3 weights = glm::max(glm::vec3(m_flats[owner].weightsAt(place)), 1e-5F);
        const float scale = 1 / (weights.x + weights.y + weights.z);
        tile.samples.push_back({m_flats[owner].triangle, weights.y * scale, weights.z * scale});
    };
    constexpr int blocksAcross = rasterTileSide / rasterBlockSide;
    for (int index = 0; index < texelCount; ++index) {
        const int block = index / (rasterBlockSide * rasterBlockSide);
        const int x = block % blocksAcross * rasterBlockSide + index % rasterBlockSide;
        const int y = block / blocksAcross * rasterBlockSide + index / rasterBlockSide % rasterBlockSide;
        const std::uint32_t* owner = &owners[y * rasterTileSide + x];
        const glm::ivec2 texel = origin + glm::ivec2(x, y);
        const auto first = std::uint32_t(tile.samples.size());
        for (std::size_t plane = 0; plane < touching; ++plane)
            if (owner[plane * texelCount] != unowned)
                addSample(owner[plane * texelCount], glm::dvec2(texel) + m_offsets[plane]);
        if (tile.samples.size() == first && owner[touching * texelCount] != unowned)
            addSample(owner[touching * texelCount], glm::dvec2(texel) + 0.5);
        if (tile.samples.size() > first)
            tile.texels.push_back({texel.x, texel.y, first, std::uint32_t(tile.samples.size()) - first});
    }
}

} // namespace relievo
