#include "materials/normalmap/Repair.h"

#include "materials/image/ImageRows.h"

#include <utility>

namespace relievo {
namespace {

bool isBlueClipped(const Rgba& texel) {
    return texel.b == 1;
}

/// Black and white between UV islands stay as they are, so that the islands can still be told.
bool isBlackOrWhite(const Rgba& texel) {
    return isBackground(texel) && std::abs(texel.g - 0.5F) > 0.45F;
}

} // namespace

void unpack(std::span<Rgba> texels, const NormalRepairs& repairs) {
    if (repairs.undoGamma == GammaFault::Brightened)
        decodeSrgb(texels);
    else if (repairs.undoGamma == GammaFault::Darkened)
        encodeSrgb(texels);
    if (repairs.xInAlpha)
        for (Rgba& texel : texels)
            texel.r = std::exchange(texel.a, 1.0F);
    if (!repairs.xInAlpha && !repairs.rebuildZ)
        return;
    for (Rgba& texel : texels) {
        const bool isBetweenIslands = texel.r + std::min(texel.g, 1 - texel.g) < byteStep;
        texel.b = isBetweenIslands ? 0 : 0.5F + 0.5F * missingZ(decoded(texel));
    }
}

float lengthBeforeClipping(const Texels& texels) {
    constexpr std::size_t fewestWitnesses = 8;
    constexpr float longestFromNoise = 1.1F;
    // A vector that is short and not steep was short before any scaling, and tells nothing.
    Texels steep = texels;
    std::erase_if(steep,
                  [](const Rgba& texel) { return isBlueClipped(texel) || missingZ(decoded(texel)) > 0.9F; });
    if (steep.size() < fewestWitnesses || fractionOf(texels, isBlueClipped) < 0.5F)
        return 1;
    // Long vectors also lean with blue at its limit. Without those, the steep ones are only strays.
    const auto isCutShort = [](const Rgba& texel) {
        return isBlueClipped(texel) && missingZ(decoded(texel)) < 0.9F;
    };
    if (2 * std::ranges::count_if(texels, isCutShort) < std::ssize(steep))
        return 1;
    // Above the median, since filtering only ever shortens vectors.
    const float size = quantileOf(steep, 0.75F, [](const Rgba& texel) { return length(decoded(texel)); });
    // Past this lean, a vector of that length has room for its Z. If blue is still at its limit, it is stuck
    // there.
    const auto isStuck = [&](const Rgba& texel) {
        return isBlueClipped(texel) && missingZ(decoded(texel), size) < 0.9F;
    };
    return size > longestFromNoise && std::ranges::count_if(texels, isStuck) < std::ssize(steep) / 4 ? size
                                                                                                     : 1;
}

Direction meanDirection(const Texels& texels) {
    Direction sum{0, 0, 0};
    for (const Rgba& texel : texels) {
        const Direction d = unit(decoded(texel));
        sum = {sum.x + d.x, sum.y + d.y, sum.z + d.z};
    }
    return unit(sum);
}

Repairer::Repairer(const NormalRepairs& repairs, Texels samples) : m_repairs(repairs) {
    if (!repairs.renormalize && !repairs.recenter)
        return;
    Texels unpacked = samples;
    unpack(unpacked, repairs);
    m_lengthBeforeClipping = lengthBeforeClipping(withoutBackground(std::move(unpacked)));
    if (!repairs.recenter)
        return;
    const Direction mean = meanDirection(withoutBackground(applied(std::move(samples))));
    m_turn = {-mean.x, -mean.y, mean.z};
}

void Repairer::apply(std::span<Rgba> texels) const {
    unpack(texels, m_repairs);
    if (m_repairs.flipRed)
        for (Rgba& texel : texels)
            texel.r = isBlackOrWhite(texel) ? texel.r : 1 - texel.r;
    if (!m_repairs.renormalize && !m_repairs.recenter)
        return;
    for (Rgba& texel : texels) {
        if (isBlackOrWhite(texel))
            continue;
        Direction d = decoded(texel);
        d.z = isBlueClipped(texel) ? std::max(1.0F, missingZ(d, m_lengthBeforeClipping)) : std::abs(d.z);
        texel = encoded(m_repairs.recenter ? reoriented(m_turn, unit(d)) : unit(d), texel.a);
    }
}

Texels Repairer::applied(Texels texels) const {
    apply(texels);
    return texels;
}

Image fixedImage(const Image& source, const NormalRepairs& repairs) {
    const Repairer repairer(repairs, sampleTexels(source));
    return convertImage(source, source.hasAlpha() && !repairs.xInAlpha ? 4 : 3, source.depth(),
                        [&](int, std::span<Rgba> texels) { repairer.apply(texels); });
}

Image withGreenFlipped(const Image& source) {
    return convertImage(source, source.hasAlpha() ? 4 : 3, source.depth(), [](int, std::span<Rgba> texels) {
        for (Rgba& texel : texels)
            texel.g = 1 - texel.g;
    });
}

} // namespace relievo
