#include "viewport/render/OutlinePass.h"

#include <algorithm>

namespace relievo {

void OutlinePass::draw(const Frame& frame, const CompositePass::Output& output) {
    const std::vector<Submesh> runs = runsWhere(*frame.scene.mesh, frame.scene.outlined, true);
    if (runs.empty())
        return;
    m_target.bind({.size = output.size, .color = GL_R8});
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    m_mask.use().set("modelViewProjection", frame.meshToClip());
    for (const Submesh& run : runs)
        frame.cache.mesh(frame.scene.mesh).draw(run);

    const float width = std::max(1.5F, float(output.size.y) / 400); // in pixels
    const glm::ivec4 drawn = frame.drawnRectangle() + (int(width) + 1) * glm::ivec4(-1, -1, 2, 2);
    const int left = std::max(drawn.x, output.fromX);
    glBindFramebuffer(GL_FRAMEBUFFER, output.framebuffer);
    gl::Program& program = m_outline.use();
    program.setTexture("mask", m_target.texture());
    program.set("reach", width / glm::vec2(output.size));
    glEnable(GL_SCISSOR_TEST);
    glScissor(left, drawn.y, std::max(0, drawn.x + drawn.z - left), drawn.w);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    m_screen.draw();
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
}

} // namespace relievo
