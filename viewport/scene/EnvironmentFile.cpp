#include "viewport/scene/EnvironmentFile.h"

#include "materials/core/Files.h"
#include "materials/image/ImageFile.h"
#include "materials/image/ImageRows.h"

#include <QFile>

namespace relievo {
namespace {

constexpr int exponentBias = 128;
constexpr const char* cubeMapsEnding = ".cubes";

Error damagedPart(const QString& path) {
    return {tr("This part of Relievo is missing or damaged. Install Relievo again."), path};
}

} // namespace

Image packRgbe(const Image& radiance) {
    return convertImage(radiance, 4, Depth::Bits8, [](int, std::span<Rgba> pixels) {
        for (Rgba& pixel : pixels) {
            int exponent = 0;
            std::frexp(std::max({pixel.r, pixel.g, pixel.b, 1e-30F}), &exponent);
            const auto mantissa = [&](float light) {
                return std::floor(std::ldexp(light, 8 - exponent)) / 255;
            };
            pixel = {mantissa(pixel.r), mantissa(pixel.g), mantissa(pixel.b),
                     float(exponent + exponentBias) / 255};
        }
    });
}

Result<Image> readPackedPanorama(const QString& stem) {
    const Result<Image> packed = readImage(stem + packedPanoramaEnding);
    if (!packed || packed->channels() != 4)
        return damagedPart(stem + packedPanoramaEnding);
    std::array<float, 256> units{};
    for (int exponent = 0; exponent < 256; ++exponent)
        units[exponent] = std::ldexp(1.0F, exponent - exponentBias - 8);
    return generateImage(
        packed->width(), packed->height(), 3, Depth::Float, [&](int y, std::span<Rgba> pixels) {
            const std::uint8_t* bytes = packed->row(y);
            for (Rgba& pixel : pixels) {
                const float unit = units[bytes[3]];
                pixel = {float(bytes[0]) * unit, float(bytes[1]) * unit, float(bytes[2]) * unit, 1};
                bytes += 4;
            }
        });
}

Status writeCubeMaps(const Environment& environment, const QString& stem) {
    return writeFile(stem + cubeMapsEnding,
                     {reinterpret_cast<const char*>(environment.cubes.texels.get()), CubeAtlas::byteCount});
}

bool hasCubeMaps(const QString& stem) {
    return QFile::exists(stem + cubeMapsEnding);
}

Result<Environment> readBuiltInEnvironment(const QString& stem, bool needsPanorama) {
    const auto file = std::make_shared<QFile>(stem + cubeMapsEnding);
    Environment environment;
    if (hasCubeMaps(stem)) {
        const uchar* bytes = file->open(QIODevice::ReadOnly) && file->size() == qint64(CubeAtlas::byteCount)
                                 ? file->map(0, file->size())
                                 : nullptr;
        if (!bytes)
            return damagedPart(file->fileName());
        environment.cubes = {{file, reinterpret_cast<const CubeAtlas::Texel*>(bytes)}};
        if (!needsPanorama)
            return environment;
    }
    Result<Image> read = readPackedPanorama(stem);
    if (!read)
        return read.error();
    const auto panorama = std::make_shared<Image>(std::move(*read));
    if (!environment.cubes.texels)
        return makeEnvironment(panorama);
    environment.panorama = std::make_shared<Texture>(makeTexture(panorama, {.content = Content::Color}));
    return environment;
}

} // namespace relievo
