#include "viewport/gl/GpuEnvironment.h"

#include "viewport/scene/Ggx.h"

namespace relievo::gl {
namespace {

void bindClamped(GLenum target, GLuint texture, std::size_t levelCount) {
    glBindTexture(target, texture);
    glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, GLint(levelCount) - 1);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, levelCount > 1 ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void uploadCube(GLuint texture, std::span<const CubeMap> levels) {
    bindClamped(GL_TEXTURE_CUBE_MAP, texture, levels.size());
    GLint level = 0;
    for (const CubeMap& cube : levels) {
        for (int face = 0; face < 6; ++face)
            glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, level, GL_RGBA16F, cube.side, cube.side, 0,
                         GL_RGB, GL_FLOAT, &cube.texels[face * cube.side * cube.side]);
        ++level;
    }
}

} // namespace

GpuEnvironment::GpuEnvironment(const Environment& environment) {
    uploadCube(specular, environment.specular);
    uploadCube(diffuse, {&environment.diffuse, 1});
    static const Image table = ggxAlbedoTable();
    bindClamped(GL_TEXTURE_2D, ggxAlbedo, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RG32F, table.width(), table.height(), 0, GL_RGB, GL_FLOAT,
                 table.row(0));
}

} // namespace relievo::gl
