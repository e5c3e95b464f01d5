#include "materials/image/ImageRows.h"

#include "materials/core/Color.h"
#include "materials/core/Parallel.h"

#include <cstring>
#include <vector>

namespace relievo {
namespace {

constexpr int lastTableIndex = 65535;

std::vector<float> tabulate(float (*curve)(float)) {
    std::vector<float> table(lastTableIndex + 1);
    for (int i = 0; i <= lastTableIndex; ++i)
        table[i] = curve(float(i) / lastTableIndex);
    return table;
}

void applyTable(const std::vector<float>& table, std::span<Rgba> pixels) {
    const auto lookUp = [&](float value) {
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative
        return table[int(std::min(std::max(0.0F, value), 1.0F) * lastTableIndex + 0.5F)];
    };
    for (Rgba& pixel : pixels)
        pixel = {lookUp(pixel.r), lookUp(pixel.g), lookUp(pixel.b), pixel.a};
}

} // namespace

Image generateImage(int width, int height, int channels, Depth depth, const RowFunction& fill) {
    Image image(width, height, channels, depth);
    parallelRows(height, [&](int begin, int end) {
        std::vector<Rgba> pixels(width);
        for (int y = begin; y < end; ++y) {
            fill(y, pixels);
            image.writeRow(y, pixels);
        }
    });
    return image;
}

Image convertImage(const Image& source, int channels, Depth depth, const RowFunction& change) {
    return generateImage(source.width(), source.height(), channels, depth,
                         [&](int y, std::span<Rgba> pixels) {
                             source.readRow(y, pixels);
                             if (change)
                                 change(y, pixels);
                         });
}

Image reorient(const Image& source, bool mirrorX, bool mirrorY, bool transpose) {
    const int width = source.width();
    const int height = source.height();
    const std::size_t pixelBytes = source.pixelBytes();
    Image result(transpose ? height : width, transpose ? width : height, source.channels(), source.depth());
    for (int y = 0; y < height; ++y) {
        const std::uint8_t* from = source.row(mirrorY ? height - 1 - y : y);
        for (int x = 0; x < width; ++x)
            std::memcpy(transpose ? result.row(x) + y * pixelBytes : result.row(y) + x * pixelBytes,
                        from + (mirrorX ? width - 1 - x : x) * pixelBytes, pixelBytes);
    }
    return result;
}

void decodeSrgb(std::span<Rgba> pixels) {
    static const std::vector<float> table = tabulate(srgbToLinear<float>);
    applyTable(table, pixels);
}

void encodeSrgb(std::span<Rgba> pixels) {
    static const std::vector<float> table = tabulate(linearToSrgb<float>);
    applyTable(table, pixels);
}

} // namespace relievo
