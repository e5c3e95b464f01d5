#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <span>

namespace relievo {

enum class Depth { Bits8, Bits16, Float };

struct Rgba {
    float r;
    float g;
    float b;
    float a;
};
inline constexpr float Rgba::*channelMembers[] = {&Rgba::r, &Rgba::g, &Rgba::b, &Rgba::a};

constexpr int bytesPerSample(Depth depth) {
    return depth == Depth::Bits8 ? 1 : depth == Depth::Bits16 ? 2 : 4;
}

/// Samples as a file stores them: its precision, straight alpha, no gamma applied; top row first, rows
/// packed. The channels are grey, grey and alpha, RGB or RGBA.
class Image {
public:
    Image() = default;
    /// The samples start undefined. Throws std::bad_alloc.
    Image(int width, int height, int channels, Depth depth);
    /// Takes over samples that came from malloc.
    Image(int width, int height, int channels, Depth depth, void* samples);

    [[nodiscard]] int width() const { return m_width; }
    [[nodiscard]] int height() const { return m_height; }
    [[nodiscard]] int channels() const { return m_channels; }
    [[nodiscard]] Depth depth() const { return m_depth; }
    [[nodiscard]] bool hasAlpha() const { return m_channels % 2 == 0; }
    [[nodiscard]] std::size_t pixelBytes() const { return std::size_t(m_channels) * bytesPerSample(m_depth); }
    [[nodiscard]] std::size_t rowBytes() const { return pixelBytes() * m_width; }
    [[nodiscard]] std::size_t byteCount() const { return rowBytes() * m_height; }

    template <class Sample = std::uint8_t>
    Sample* row(int y) {
        return reinterpret_cast<Sample*>(m_samples.get() + rowBytes() * y);
    }
    template <class Sample = std::uint8_t>
    [[nodiscard]] const Sample* row(int y) const {
        return reinterpret_cast<const Sample*>(m_samples.get() + rowBytes() * y);
    }

    /// Whole numbers become 0 to 1, grey fills r, g and b, and a missing alpha is 1.
    [[nodiscard]] Rgba pixel(int x, int y) const;
    void readRow(int y, std::span<Rgba> pixels) const;
    /// Whole-number depths clamp and round. A grey image takes r.
    void writeRow(int y, std::span<const Rgba> pixels);

private:
    struct Free {
        void operator()(std::uint8_t* samples) const { std::free(samples); }
    };
    int m_width = 0;
    int m_height = 0;
    int m_channels = 0;
    Depth m_depth = Depth::Bits8;
    std::unique_ptr<std::uint8_t, Free> m_samples;
};

using SharedImage = std::shared_ptr<const Image>;

} // namespace relievo
