#include "viewport/render/Antialiasing.h"

namespace relievo {

void Antialiasing::bind(const Frame& frame) {
    constexpr int sizeStep = 64; // so that a zoom seldom needs new buffers
    const int scale = frame.isSupersampled() ? 2 : 1;
    const glm::ivec4 drawn = frame.drawnRectangle();
    m_samples.bind(
        {.size = glm::min((glm::ivec2(drawn.z, drawn.w) / sizeStep + 1) * sizeStep, frame.tile.size) * scale,
         .hasDepth = true,
         .samples = frame.isSupersampled() ? 0 : 4});
    glViewport(-drawn.x * scale, -drawn.y * scale, frame.tile.size.x * scale, frame.tile.size.y * scale);
}

void Antialiasing::resolve(const Frame& frame, gl::RenderTarget& target) {
    const glm::ivec4 drawn = frame.drawnRectangle();
    target.bind({.size = frame.tile.size});
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glViewport(drawn.x, drawn.y, drawn.z, drawn.w);
    gl::Program& program = m_programs.use({frame.isSupersampled() ? "SUPERSAMPLED" : "MULTISAMPLED"});
    program.setTexture("samples", m_samples.texture(), 0,
                       frame.isSupersampled() ? GL_TEXTURE_2D : GL_TEXTURE_2D_MULTISAMPLE);
    program.set("corner", glm::vec2(drawn));
    m_screen.draw();
}

} // namespace relievo
