#include "viewport/gl/GpuEnvironment.h"

#include "viewport/scene/Ggx.h"

#include <glm/common.hpp>

namespace relievo::gl {
namespace {

constexpr float largestHalf = 65504;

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
        std::vector<glm::vec3> texels = cube.texels;
        for (glm::vec3& texel : texels)
            texel = glm::min(texel, largestHalf);
        for (int face = 0; face < 6; ++face)
            glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, level, GL_RGBA16F, cube.side, cube.side, 0,
                         GL_RGB, GL_FLOAT, &texels[face * cube.side * cube.side]);
        ++level;
    }
}

} // namespace

GpuEnvironment::GpuEnvironment(const Environment& environment) {
    uploadCube(specular, environment.specular);
    uploadCube(diffuse, {&environment.diffuse, 1});
    uploadCube(backdrop, {&environment.backdrop, 1});
    static const Image table = ggxAlbedoTable();
    bindClamped(GL_TEXTURE_2D, ggxAlbedo, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RG32F, table.width(), table.height(), 0, GL_RGB, GL_FLOAT,
                 table.row(0));
}

} // namespace relievo::gl
