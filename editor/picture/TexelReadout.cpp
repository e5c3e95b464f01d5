#include "editor/picture/TexelReadout.h"

#include "materials/core/Text.h"

#include <QtMath>

namespace relievo {
namespace {

int texelIndex(double coordinate, int size, Wrap wrap) {
    if (wrap == Wrap::Repeat)
        coordinate -= std::floor(coordinate);
    else if (wrap == Wrap::Mirror)
        coordinate = std::abs(std::remainder(coordinate, 2.0));
    return std::isfinite(coordinate) ? int(std::clamp(coordinate * size, 0.0, size - 1.0)) : 0;
}

QString storedValues(const Image& image, int x, int y) {
    const Rgba pixel = image.pixel(x, y);
    std::vector<float> samples =
        image.channels() >= 3 ? std::vector{pixel.r, pixel.g, pixel.b} : std::vector{pixel.r};
    if (image.hasAlpha())
        samples.push_back(pixel.a);
    QStringList texts;
    for (const float sample : samples)
        texts << (image.depth() == Depth::Float
                      ? QString::number(sample, 'f', 3)
                      : QString::number(qRound(sample * (image.depth() == Depth::Bits8 ? 255 : 65535))));
    return texts.join(' ');
}

} // namespace

QString describeTexel(const LoadedMaterial& loaded, Slot slot, QPointF uv, const Tiling& tiling) {
    const SharedTexture& texture = loaded.textures[slot];
    if (!texture)
        return {};
    const Image& source = *texture->source;
    const int x = texelIndex(uv.x(), source.width(), tiling.wrapU);
    const int y = source.height() - 1 - texelIndex(uv.y(), source.height(), tiling.wrapV);
    QString text =
        tr("%1 at %2, %3:  %4")
            .arg(slotInfo(slot).label, QString::number(x), QString::number(y), storedValues(source, x, y));
    if (slotInfo(slot).content != Content::Normal)
        return text;

    const Rgba texel = texture->levels.front()->pixel(x, y);
    const bool isGreenDown = conventionOf(loaded.material, slot) == Convention::DirectX &&
                             texture->normals != Texture::Normals::FromHeight;
    const double nx = 2 * texel.r - 1;
    const double ny = (2 * texel.g - 1) * (isGreenDown ? -1 : 1);
    const double nz = 2 * texel.b - 1;
    const auto fixed = [](double value) { return QString::asprintf("%+.2f", value); };
    return text + tr("   vector %1 %2 %3, length %4, tilt %5\u00B0")
                      .arg(fixed(nx), fixed(ny), fixed(nz), QString::number(std::hypot(nx, ny, nz), 'f', 2),
                           QString::number(qRadiansToDegrees(std::atan2(std::hypot(nx, ny), nz)), 'f', 0));
}

Slot slotShownBy(View view) {
    switch (view) {
    case View::Base:
        return Slot::Base;
    case View::SpecularMap:
        return Slot::Specular;
    case View::Roughness:
        return Slot::Roughness;
    case View::Metallic:
        return Slot::Metallic;
    case View::Occlusion:
        return Slot::Occlusion;
    case View::Height:
        return Slot::Height;
    case View::Emissive:
        return Slot::Emissive;
    case View::Opacity:
        return Slot::Opacity;
    case View::DetailNormalMap:
        return Slot::DetailNormal;
    default:
        return Slot::Normal;
    }
}

} // namespace relievo
