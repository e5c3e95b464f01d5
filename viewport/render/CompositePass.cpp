#include "viewport/render/CompositePass.h"

#include <QRegion>

namespace relievo {

void CompositePass::drawOver(const QRegion& region) const {
    glEnable(GL_SCISSOR_TEST);
    for (const QRect& part : region) {
        glScissor(part.x(), part.y(), part.width(), part.height());
        m_screen.draw();
    }
    glDisable(GL_SCISSOR_TEST);
}

void CompositePass::draw(const Frame& frame, const gl::RenderTarget& surface, const BloomPass* bloom,
                         const Output& output) {
    constexpr const char* toneMaps[] = {"CLAMP", "NEUTRAL", "ACES", "AGX"};
    const Preview& preview = frame.preview;
    QByteArrayList defines = frame.defines() << toneMaps[int(preview.toneMap)];
    if (bloom)
        defines << "BLOOM";
    if (preview.view == View::BloomOnly)
        defines << "GLOW_ALONE";
    if (output.onTransparency)
        defines << "ON_TRANSPARENCY";
    const auto bindOutput = [&] {
        glBindFramebuffer(GL_FRAMEBUFFER, output.framebuffer);
        glViewport(0, 0, output.size.x, output.size.y);
    };
    const QRegion wanted(output.fromX, 0, output.size.x - output.fromX, output.size.y);
    const glm::ivec2 size = surface.size();
    const bool isStretched = output.size != size;
    const QRegion processed = isStretched ? QRegion(0, 0, size.x, size.y) : wanted;
    if (isStretched)
        m_unstretched.bind({.size = size, .color = GL_RGBA8});
    else
        bindOutput();

    // Round what was drawn lies only background and glow, which a shorter shader makes.
    const glm::ivec4 rectangle = frame.drawnRectangle();
    const QRegion drawn(rectangle.x, rectangle.y, rectangle.z, rectangle.w);
    use(defines, frame, surface, bloom);
    drawOver(processed & drawn);
    use(defines << "GLOW_ALONE", frame, surface, bloom);
    drawOver(processed - drawn);
    if (isStretched) { // not by a blit, whose shader Mesa compiles anew at every start
        bindOutput();
        m_stretch.use().setTexture("picture", m_unstretched.texture(), m_clamped);
        drawOver(wanted);
    }
}

void CompositePass::use(const QByteArrayList& defines, const Frame& frame, const gl::RenderTarget& surface,
                        const BloomPass* bloom) {
    const Preview& preview = frame.preview;
    gl::Program& program = m_programs.use(defines);
    program.setTexture("surface", surface.texture());
    program.set("exposure", float(std::exp2(preview.exposure)));
    // Vectors and the bare glow are read against black.
    const bool isOnBlack = preview.view == View::BloomOnly ||
                           (preview.view >= View::WorldNormal && preview.view <= View::Bitangent);
    program.set("background", isOnBlack ? glm::vec3(0) : frame.working(preview.background));
    if (bloom) {
        program.setTexture("glowMap", bloom->glow(), bloom->glowSampler());
        program.set("glowIntensity", float(preview.bloomIntensity));
        const glm::vec2 fraction = bloom->pictureFraction();
        const glm::vec4& tile = frame.tileInPicture;
        program.set("tileInGlow",
                    glm::vec4(glm::vec2(tile) * fraction, (glm::vec2(tile.z, tile.w) - 0.5F) * fraction));
        program.set("glowLimit", glm::max(0.5F * fraction - 0.5F / glm::vec2(bloom->glowSize()), 0.0F));
    }
}

} // namespace relievo
