#include "viewport/render/CompositePass.h"

#include <QRect>

namespace relievo {

void CompositePass::draw(const Frame& frame, const gl::RenderTarget& surface, const BloomPass* bloom,
                         bool onTransparency, int fromX) {
    constexpr const char* toneMaps[] = {"CLAMP", "NEUTRAL", "ACES", "AGX"};
    const Preview& preview = frame.preview;
    QByteArrayList defines = frame.defines() << toneMaps[int(preview.toneMap)];
    if (bloom)
        defines << "BLOOM";
    if (preview.view == View::BloomOnly)
        defines << "GLOW_ALONE";
    if (onTransparency)
        defines << "ON_TRANSPARENCY";
    glm::ivec4 viewport;
    glGetIntegerv(GL_VIEWPORT, &viewport.x);
    if (glm::ivec2(viewport.z, viewport.w) != surface.size())
        defines << "STRETCHED";

    // Round what was drawn lies only background and glow, which a shorter shader makes.
    const bool isStretched = defines.contains("STRETCHED");
    const glm::ivec4 drawn = isStretched ? viewport : frame.drawnRectangle();
    const int right = drawn.x + drawn.z;
    const int top = drawn.y + drawn.w;
    const auto drawOver = [&](std::initializer_list<QRect> rectangles) {
        for (const QRect& rectangle : rectangles) {
            if (const QRect part = rectangle & QRect(fromX, 0, viewport.z, viewport.w);
                !rectangle.isEmpty() && !part.isEmpty()) {
                glScissor(part.x(), part.y(), part.width(), part.height());
                m_screen.draw();
            }
        }
    };
    glEnable(GL_SCISSOR_TEST);
    use(defines, frame, surface, bloom);
    drawOver({{drawn.x, drawn.y, drawn.z, drawn.w}});
    use(defines << "GLOW_ALONE", frame, surface, bloom);
    drawOver({{0, 0, drawn.x, viewport.w},
              {right, 0, viewport.z - right, viewport.w},
              {drawn.x, 0, drawn.z, drawn.y},
              {drawn.x, top, drawn.z, viewport.w - top}});
    glDisable(GL_SCISSOR_TEST);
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
        program.set("pictureShare", bloom->pictureShare());
        program.set("tileInPicture", frame.tileInPicture);
    }
}

} // namespace relievo
