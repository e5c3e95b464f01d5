#pragma once

#include "materials/core/LargeMemory.h"
#include "materials/texture/Texture.h"
#include "viewport/gl/Handle.h"

#include <QDeadlineTimer>
#include <QSize>

#include <optional>

namespace relievo::gl {

/// A texture on the GPU, uploaded in slices so that a window can stay alive meanwhile. The top row is at
/// t = 0, so shaders flip V.
class GpuTexture {
public:
    /// All about a texture but its texels.
    struct Shape {
        Shape(const relievo::Texture& texture, bool linearLight);
        bool operator==(const Shape&) const = default;

        /// Of each level.
        std::vector<QSize> sizes;
        int channels;
        Depth depth;
        bool isColor;
        /// Colour samples as linear light and is filtered so; otherwise, as sRGB-encoded.
        bool linearLight;
    };

    /// Levels wider than `largestSide`, or that the driver has no room for, are left out.
    GpuTexture(const Shape& shape, int largestSide);

    // These work until done, which gives true, or until the deadline. They always do some, and throw
    // `Failure`.
    bool makeRoom(const QDeadlineTimer& deadline);
    /// Makes room first, if need be.
    bool upload(const relievo::Texture& texture, const QDeadlineTimer& deadline);

    [[nodiscard]] const Shape& shape() const { return m_shape; }
    [[nodiscard]] GLuint name() const { return m_texture; }
    /// Above 0 when the texture is shown reduced.
    [[nodiscard]] std::size_t firstLevel() const { return m_firstLevel; }

private:
    enum class Conversion { None, Expand, Decode, Encode };

    bool allocate();
    void uploadRows(const Image& image, int rowCount);

    Shape m_shape;
    Texture m_texture;
    /// Until there is room.
    std::optional<ReadyMemory> m_memory;
    Conversion m_conversion = Conversion::None;
    int m_channels = 0;
    GLint m_storage = 0;
    std::size_t m_firstLevel = 0;
    std::size_t m_nextLevel = 0;
    int m_nextRow = 0;
};

} // namespace relievo::gl
