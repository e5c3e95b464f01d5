#include "editor/controls/DisplayImage.h"

namespace relievo {

const Image& levelCovering(const Texture& texture, double side) {
    const auto level =
        std::find_if(texture.levels.rbegin(), texture.levels.rend(), [&](const SharedImage& image) {
            return std::max(image->width(), image->height()) >= side;
        });
    return level == texture.levels.rend() ? *texture.levels.front() : **level;
}

QRgb displayColor(const Rgba& texel, const Texture& texture, std::optional<Channel> channel) {
    const bool isLinear =
        texture.content == Content::Color && texture.source->depth() == Depth::Float && channel != Channel::A;
    const auto byte = [&](float sample) {
        return qRound(255 * std::clamp(isLinear ? linearToSrgb(sample) : sample, 0.0F, 1.0F));
    };
    if (!channel)
        return qRgb(byte(texel.r), byte(texel.g), byte(texel.b));
    const int level = byte(std::array{texel.r, texel.g, texel.b, texel.a}[int(*channel)]);
    return qRgb(level, level, level);
}

QImage thumbnailOf(const Texture& texture, int side, std::optional<Channel> channel) {
    const Image& level = levelCovering(texture, side);
    QImage image(level.width(), level.height(), QImage::Format_RGB32);
    for (int y = 0; y < level.height(); ++y)
        for (int x = 0; x < level.width(); ++x)
            image.setPixel(x, y, displayColor(level.pixel(x, y), texture, channel));
    return image.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

QImage toQImage(const Image& image) {
    return QImage(image.row(0), image.width(), image.height(), qsizetype(image.rowBytes()),
                  image.hasAlpha() ? QImage::Format_RGBA8888 : QImage::Format_RGB888)
        .copy();
}

} // namespace relievo
