#include "materials/normalmap/BlendNormals.h"

#include "materials/image/ImageRows.h"
#include "materials/image/MipChain.h"
#include "materials/normalmap/Direction.h"

namespace relievo {
namespace {

/// The two texels of a tiling map on either side of a place, on one axis.
struct Between {
    /// `place` is in repeats of the map.
    Between(double place, int size) {
        const double texels = (place - std::floor(place)) * size - 0.5;
        first = (int(std::floor(texels)) + size) % size;
        second = (first + 1) % size;
        share = float(texels - std::floor(texels));
    }
    int first;
    int second;
    /// Of the second.
    float share;
};

Rgba mix(const Rgba& a, const Rgba& b, float share) {
    return {a.r + (b.r - a.r) * share, a.g + (b.g - a.g) * share, a.b + (b.b - a.b) * share, 1};
}

Direction strengthened(const Rgba& texel, double strength) {
    const Direction d = decoded(texel);
    return unit({d.x * float(strength), d.y * float(strength), d.z});
}

} // namespace

Image blendNormals(const Image& base, const Image& detail, const BlendOptions& options) {
    // Detail much finer than the base's texels would alias.
    const auto isTooFine = [&](const Image& image) {
        return image.width() * options.detailScale >= 2 * base.width() &&
               image.height() * options.detailScale >= 2 * base.height() &&
               image.width() * image.height() > 1;
    };
    Image halved;
    const Image* fitted = &detail;
    for (; isTooFine(*fitted); fitted = &halved)
        halved = halve(*fitted, Averaging::Plain);

    const Depth depth = std::max(base.depth(), detail.depth());
    return convertImage(base, base.hasAlpha() ? 4 : 3, depth, [&](int y, std::span<Rgba> texels) {
        const double v = 1 - (y + 0.5) / base.height();
        const Between rows(-v * options.detailScale, fitted->height());
        std::vector<Rgba> upper(fitted->width());
        std::vector<Rgba> lower(fitted->width());
        fitted->readRow(rows.first, upper);
        fitted->readRow(rows.second, lower);
        for (int x = 0; x < base.width(); ++x) {
            const auto [left, right, share] =
                Between((x + 0.5) / base.width() * options.detailScale, fitted->width());
            const Rgba fine =
                mix(mix(upper[left], upper[right], share), mix(lower[left], lower[right], share), rows.share);
            texels[x] = encoded(unit(reoriented(strengthened(texels[x], options.baseStrength),
                                                strengthened(fine, options.detailStrength))),
                                texels[x].a);
        }
    });
}

} // namespace relievo
