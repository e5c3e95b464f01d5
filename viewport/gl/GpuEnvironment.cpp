#include "viewport/gl/GpuEnvironment.h"

namespace relievo::gl {
namespace {

void bindBilinear(GLuint texture) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

} // namespace

GpuEnvironment::GpuEnvironment(const Environment& environment) {
    bindBilinear(cubes);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA16F, CubeAtlas::width, CubeAtlas::height, 0, GL_RGBA, GL_HALF_FLOAT,
                 environment.cubes.texels.get());
}

GpuTable::GpuTable(const Image& table) {
    bindBilinear(*this);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RG32F, table.width(), table.height(), 0, GL_RGB, GL_FLOAT,
                 table.row(0));
}

} // namespace relievo::gl
