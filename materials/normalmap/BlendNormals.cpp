#include "materials/normalmap/BlendNormals.h"

#include "materials/image/ImageRows.h"
#include "materials/image/MipChain.h"
#include "materials/normalmap/Bilinear.h"
#include "materials/normalmap/Direction.h"

namespace relievo {
namespace {

/// `place` is in repeats of a tiling map.
Neighbours around(double place, int size) {
    return {(place - std::floor(place)) * size, size, Wrap::Repeat};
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
        const BilinearRow row(*fitted, around(-v * options.detailScale, fitted->height()));
        for (int x = 0; x < base.width(); ++x) {
            const Rgba fine = row.at(around((x + 0.5) / base.width() * options.detailScale, fitted->width()));
            texels[x] = encoded(unit(reoriented(strengthened(texels[x], options.baseStrength),
                                                strengthened(fine, options.detailStrength))),
                                texels[x].a);
        }
    });
}

} // namespace relievo
