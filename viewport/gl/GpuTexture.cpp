#include "viewport/gl/GpuTexture.h"

#include "materials/core/Parallel.h"
#include "materials/image/ImageRows.h"
#include "viewport/gl/DriverMemory.h"

#include <QtEndian>

namespace relievo::gl {
namespace {

constexpr GLenum layouts[] = {GL_RED, GL_RG, GL_RGB, GL_RGBA};
constexpr GLenum sampleTypes[] = {GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT, GL_FLOAT};
constexpr GLint storages[3][4] = {{GL_R8, GL_RG8, GL_RGBA8, GL_RGBA8},
                                  {GL_R16, GL_RG16, GL_RGBA16, GL_RGBA16},
                                  {GL_R32F, GL_RG32F, GL_RGBA32F, GL_RGBA32F}};
constexpr int texelsInSlice = 1 << 19;

/// Drivers store 8-bit RGB with a fourth byte, and are several times slower at adding it.
Image paddedRows(const Image& image, int firstRow, int rowCount) {
    Image padded(image.width(), rowCount, 4, Depth::Bits8);
    parallelRows(rowCount, [&](int begin, int end) {
        const std::uint8_t* from = image.row(firstRow + begin);
        std::uint8_t* to = padded.row(begin);
        for (int left = image.width() * (end - begin) - 1; left > 0; --left, from += 3, to += 4)
            qToLittleEndian(qFromLittleEndian<quint32>(from) | 0xFF000000, to);
        std::copy_n(from, 3, to)[0] = 255;
    });
    return padded;
}

} // namespace

GpuTexture::Shape::Shape(const relievo::Texture& texture, bool linearLight)
    : channels(texture.levels.front()->channels()), depth(texture.levels.front()->depth()),
      isColor(texture.content == Content::Color), linearLight(linearLight) {
    for (const SharedImage& level : texture.levels)
        sizes.emplace_back(level->width(), level->height());
}

GpuTexture::GpuTexture(const Shape& shape, int largestSide) : m_shape(shape), m_channels(shape.channels) {
    m_storage = storages[int(shape.depth)][m_channels - 1];
    // Only 8-bit RGB has an sRGB format; the other layouts are converted on the way.
    if (shape.isColor && shape.linearLight && shape.depth == Depth::Bits8) {
        m_storage = GL_SRGB8_ALPHA8;
        m_conversion = m_channels <= 2 ? Conversion::Expand : Conversion::None;
        m_channels = 4;
    } else if (shape.isColor && shape.linearLight != (shape.depth == Depth::Float)) {
        m_conversion = shape.linearLight ? Conversion::Decode : Conversion::Encode;
    }
    const auto fits = [&](QSize level) { return std::max(level.width(), level.height()) <= largestSide; };
    m_firstLevel = std::ranges::find_if(shape.sizes, fits) - shape.sizes.begin();
    if (m_firstLevel == shape.sizes.size())
        throw Failure("no room for a texture");
    const QSize largest = shape.sizes[m_firstLevel];
    const std::size_t texelBytes =
        std::size_t(m_channels == 3 ? 4 : m_channels) * bytesPerSample(shape.depth);
    m_memory = driverMemory(texelBytes * largest.width() * largest.height() / 20 * 27); // with the mip levels
}

bool GpuTexture::makeRoom(const QDeadlineTimer& deadline) {
    if (m_memory && m_memory->prepare(deadline)) {
        m_memory->handOver([&] {
            while (!allocate()) {
                if (m_firstLevel + 1 == m_shape.sizes.size())
                    throw Failure("no room for a texture");
                ++m_firstLevel;
            }
        });
        m_memory.reset();
        m_nextLevel = m_firstLevel;
    }
    return !m_memory;
}

bool GpuTexture::allocate() {
    m_texture = Texture();
    glBindTexture(GL_TEXTURE_2D, m_texture);
    // Untold, Mesa allocates the first level alone, and then again with the others.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, GLint(m_shape.sizes.size() - 1 - m_firstLevel));
    if (m_channels <= 2) {
        const GLint grey[] = {GL_RED, GL_RED, GL_RED, m_channels == 2 ? GL_GREEN : GL_ONE};
        glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA, grey);
    }
    for (std::size_t level = m_firstLevel; level < m_shape.sizes.size(); ++level) {
        const QSize size = m_shape.sizes[level];
        glTexImage2D(GL_TEXTURE_2D, GLint(level - m_firstLevel), m_storage, size.width(), size.height(), 0,
                     GL_RGBA, sampleTypes[int(m_shape.depth)], nullptr);
        if (glGetError() != GL_NO_ERROR)
            return false;
    }
    return true;
}

void GpuTexture::uploadRows(const Image& image, int rowCount) {
    Image converted;
    if (m_conversion != Conversion::None)
        converted = generateImage(image.width(), rowCount, m_channels, image.depth(),
                                  [&](int y, std::span<Rgba> pixels) {
                                      image.readRow(m_nextRow + y, pixels);
                                      if (m_conversion == Conversion::Decode)
                                          decodeSrgb(pixels);
                                      else if (m_conversion == Conversion::Encode)
                                          encodeSrgb(pixels);
                                  });
    else if (image.channels() == 3 && image.depth() == Depth::Bits8)
        converted = paddedRows(image, m_nextRow, rowCount);
    const bool isConverted = converted.height() > 0;
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, GLint(m_nextLevel - m_firstLevel), 0, m_nextRow, image.width(), rowCount,
                    layouts[(isConverted ? converted : image).channels() - 1],
                    sampleTypes[int(image.depth())], isConverted ? converted.row(0) : image.row(m_nextRow));
}

bool GpuTexture::upload(const relievo::Texture& texture, const QDeadlineTimer& deadline) {
    if (!makeRoom(deadline))
        return false;
    while (m_nextLevel < texture.levels.size()) {
        const Image& image = *texture.levels[m_nextLevel];
        const int rowCount = std::min(image.height() - m_nextRow, texelsInSlice / image.width());
        glBindTexture(GL_TEXTURE_2D, m_texture);
        uploadRows(image, rowCount);
        m_nextRow = (m_nextRow + rowCount) % image.height();
        if (m_nextRow == 0)
            ++m_nextLevel;
        if (deadline.hasExpired())
            break;
    }
    return m_nextLevel == texture.levels.size();
}

} // namespace relievo::gl
