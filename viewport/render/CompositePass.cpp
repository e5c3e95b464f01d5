#include "viewport/render/CompositePass.h"

namespace relievo {

void CompositePass::draw(const Frame& frame, const gl::RenderTarget& surface, const BloomPass* bloom,
                         bool onTransparency) {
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

    gl::Program& program = m_programs.use(defines);
    program.setTexture("surface", surface.texture());
    program.set("exposure", float(std::exp2(preview.exposure)));
    // Vectors and the bare glow are read against black.
    const bool isOnBlack = preview.view == View::BloomOnly ||
                           (preview.view >= View::WorldNormal && preview.view <= View::Bitangent);
    program.set("background", isOnBlack ? glm::vec3(0) : frame.working(preview.background));
    if (bloom) {
        program.setTexture("glowMap", bloom->glow());
        program.set("glowIntensity", float(preview.bloomIntensity));
        program.set("pictureShare", bloom->pictureShare());
        program.set("tileInPicture", frame.tileInPicture);
    }
    m_screen.draw();
}

} // namespace relievo
