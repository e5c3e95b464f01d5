#include "viewport/render/SurfacePass.h"

#include "viewport/render/DepthOrder.h"
#include "viewport/render/SurfaceShading.h"

#include <QSize>

#include <numbers>

namespace relievo {
namespace {

constexpr int largestSideBehindGlass = 2560;
/// A larger submesh keeps its triangles' order, since sorting would slow every frame.
constexpr std::uint32_t maxTrianglesSorted = 200'000;

bool isSeeThrough(const Frame& frame, const Submesh& submesh, OpacityMode mode) {
    const LoadedMaterial& loaded = frame.scene.materials[submesh.material];
    return hasOpacity(loaded, submesh.layout) && loaded.material.opacityMode == mode &&
           !showsData(frame.preview.view);
}

bool blends(const Frame& frame, const Submesh& submesh) {
    return isSeeThrough(frame, submesh, OpacityMode::Blend);
}

bool isGlassPart(const Frame& frame, const Submesh& submesh) {
    return isGlass(frame.preview, frame.scene.materials[submesh.material].material);
}

/// Object by object, unlike `Frame::runs`.
template <class Test>
std::vector<Submesh> shownSubmeshes(const Frame& frame, Test isWanted) {
    std::vector<Submesh> found;
    for (std::size_t index = 0; index < frame.scene.mesh->submeshes.size(); ++index)
        if (const Submesh& submesh = frame.scene.mesh->submeshes[index];
            !frame.scene.hidden[index] && isWanted(frame, submesh))
            found.push_back(submesh);
    return found;
}

glm::vec3 eyeInMesh(const Frame& frame) {
    return frame.camera.eye * frame.model;
}

std::vector<Submesh> runsIn(SurfacePass::Slice slice, const std::vector<Submesh>& runs) {
    if (slice.count == 1)
        return runs;
    std::int64_t triangles = 0;
    for (const Submesh& run : runs)
        triangles += run.indexCount / 3;
    std::int64_t begin = triangles * (slice.index - 1) / (slice.count - 2) * 3;
    std::int64_t end = triangles * slice.index / (slice.count - 2) * 3;
    std::vector<Submesh> pieces;
    for (Submesh run : runs) {
        const std::int64_t count = run.indexCount;
        const std::int64_t first = std::clamp<std::int64_t>(begin, 0, count);
        run.firstIndex += std::uint32_t(first);
        run.indexCount = std::uint32_t(std::clamp<std::int64_t>(end, 0, count) - first);
        if (run.indexCount > 0)
            pieces.push_back(run);
        begin -= count;
        end -= count;
    }
    return pieces;
}

/// Of the lowest point that is shown.
float groundHeight(const Frame& frame) {
    const glm::vec3 up = glm::vec3(0, 1, 0) * frame.model;
    float lowest = 1;
    for (const Submesh& submesh : shownSubmeshes(frame, [](const Frame&, const Submesh&) { return true; }))
        lowest = std::min(lowest, glm::dot(submesh.center, up) - glm::dot(submesh.size, glm::abs(up)) / 2);
    return lowest;
}

glm::vec3 halfBox(const Mesh& mesh) {
    glm::vec3 reach(0);
    for (const Submesh& submesh : mesh.submeshes)
        reach = glm::max(reach, glm::abs(submesh.center) + submesh.size / 2.0F);
    return reach;
}

void enableBlending() {
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
}

} // namespace

bool hasGlass(const Scene& scene) {
    return std::ranges::any_of(scene.materials, [&](const LoadedMaterial& loaded) {
        return isGlass(scene.preview, loaded.material);
    });
}

void SurfacePass::draw(const Frame& frame, gl::RenderTarget& target, Slice slice) {
    if (slice.index == 0) {
        m_shadows.draw(frame);
        if (hasGlass(frame.scene))
            drawBehindGlass(frame);
    }
    drawScene(frame, target, Glass::All, slice);
}

/// Of the whole picture, since glass may show what lies outside the tile.
void SurfacePass::drawBehindGlass(const Frame& frame) {
    QSize size(frame.tile.pictureSize.x, frame.tile.pictureSize.y);
    if (std::max(size.width(), size.height()) > largestSideBehindGlass)
        size = size.scaled(largestSideBehindGlass, largestSideBehindGlass, Qt::KeepAspectRatio)
                   .expandedTo({1, 1});
    const Frame whole(frame.scene, {{size.width(), size.height()}}, frame.cache, frame.number);
    const bool showsBacks = std::ranges::any_of(shownSubmeshes(frame, isGlassPart), &Submesh::isDoubleSided);
    for (const Glass glass : {Glass::None, Glass::Backs}) {
        if (glass == Glass::Backs && !showsBacks)
            break;
        gl::RenderTarget& target = m_behindTargets[int(frame.preview.quality)][int(glass)];
        drawScene(whole, target, glass);
        target.makeMipLevels();
        m_behind = &target;
    }
}

void SurfacePass::drawScene(const Frame& frame, gl::RenderTarget& target, Glass glass, Slice slice) {
    const Preview& preview = frame.preview;
    const bool showsOverlays = hasOverlays(frame.scene) && glass == Glass::All;
    if (preview.quality == Quality::Final)
        m_antialiasing.bind(frame);
    else
        target.bind({.size = frame.tile.size, .hasDepth = true});
    if (slice.index == 0) {
        glClearColor(0, 0, 0, 0);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        if (frame.showsBackdrop())
            drawBackdrop(frame);
        if (frame.showsGround())
            drawGround(frame);
    }

    glEnable(GL_DEPTH_TEST);
    if (showsOverlays) { // pushes the surface behind the lines on it
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(1.5F, 4);
    }
    for (const Submesh& run : runsIn(slice, frame.runs))
        if (!isGlassPart(frame, run))
            drawSubmesh(frame, run, Coverage::Solid);
    const bool isLast = slice.index == slice.count - 1;
    if (isLast)
        drawSeeThrough(frame, glass);
    if (isLast && showsOverlays)
        drawOverlays(frame);

    glDepthMask(GL_TRUE);
    for (const GLenum state : {GL_BLEND, GL_DEPTH_TEST, GL_POLYGON_OFFSET_FILL})
        glDisable(state);
    if (isLast && preview.quality == Quality::Final)
        m_antialiasing.resolve(frame, target);
}

void SurfacePass::drawSeeThrough(const Frame& frame, Glass glass) {
    for (const Submesh& submesh : shownSubmeshes(frame, isGlassPart))
        if (glass == Glass::All || (glass == Glass::Backs && submesh.isDoubleSided))
            drawSubmesh(frame, submesh, Coverage::Solid, glass == Glass::Backs);
    enableBlending();
    // As in engines, glass does not show translucent things: one that lay in front of it would be there
    // twice.
    std::vector<Submesh> translucent =
        glass == Glass::All ? shownSubmeshes(frame, blends) : std::vector<Submesh>();
    sortFarToNear(translucent, eyeInMesh(frame));
    for (const Submesh& submesh : translucent)
        drawSubmesh(frame, submesh, Coverage::Blended);
}

// The mesh lies wholly above it, and so needs no depth test against it.
void SurfacePass::drawGround(const Frame& frame) {
    QByteArrayList defines = lightingDefines(frame, true);
    if (frame.showsBackdrop())
        defines << "OVER_BACKDROP";
    gl::Program& program = m_grounds.use(defines);
    frame.setRays(program);
    setLights(program, frame);
    program.set("eye", frame.camera.eye);
    program.set("groundHeight", groundHeight(frame));
    program.set("model", frame.model);
    program.set("halfBox", halfBox(*frame.scene.mesh));
    program.set("frameTurns", float(frame.number) * std::numbers::phi_v<float>);
    const Material& material = frame.scene.materials.front().material;
    program.set("ambient", material.shading == Shading::Pbr ? glm::vec3(0) : frame.working(material.ambient));
    if (defines.contains("ENVIRONMENT"))
        frame.setEnvironment(program);
    m_shadows.setUniforms(program, frame, defines.contains("ENVIRONMENT"));
    enableBlending();
    if (frame.showsBackdrop())
        glBlendFunc(GL_ZERO, GL_ONE_MINUS_SRC_COLOR);
    m_screen.draw();
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
}

void SurfacePass::drawBackdrop(const Frame& frame) {
    const bool isSharp = frame.preview.backdrop == Backdrop::Sharp && frame.scene.environment->panorama;
    gl::Program& program = m_backdrops.use(frame.defines() << (isSharp ? "SHARP" : "BLURRED"));
    frame.setEnvironment(program, true);
    if (isSharp)
        program.setTexture("panorama",
                           frame.cache.texture(frame.scene.environment->panorama, ColorSpace::Linear).name(),
                           frame.cache.sampler({}));
    frame.setRays(program);
    m_screen.draw();
}

void SurfacePass::useProgram(const Frame& frame, const Submesh& submesh, Coverage coverage) {
    const LoadedMaterial loaded = shownMaterial(frame.preview, frame.scene.materials[submesh.material]);
    const Material& material = loaded.material;
    const MaterialMaps maps(frame.preview, loaded, submesh.layout, samplersForMaps(frame.preview, material));
    QByteArrayList defines = shadingDefines(frame, material, maps);
    if (blends(frame, submesh))
        defines << (coverage == Coverage::Solid ? "SOLID_PART" : "BLENDED_PART");
    else if (isSeeThrough(frame, submesh, OpacityMode::Cutout))
        defines << "CUTOUT";

    gl::Program& program = m_surfaces.use(defines);
    maps.setUniforms(program, frame);
    setFactors(program, frame, material);
    setLights(program, frame);
    program.set("viewProjection", frame.viewProjection);
    program.set("eye", frame.camera.eye);
    if (defines.contains("ENVIRONMENT"))
        frame.setEnvironment(program);
    m_shadows.setUniforms(program, frame, material.shading == Shading::Pbr);
    if (isGlassPart(frame, submesh)) {
        setVolume(program, frame, material, submesh);
        program.setTexture("behind", m_behind->texture(),
                           frame.cache.sampler({.wrapU = Wrap::Clamp, .wrapV = Wrap::Clamp}));
    }
}

void SurfacePass::drawSubmesh(const Frame& frame, const Submesh& submesh, Coverage coverage,
                              bool isBackOnly) {
    if (coverage == Coverage::Solid && blends(frame, submesh) &&
        frame.scene.materials[submesh.material].material.opacity < 0.99)
        return; // none of it is solid
    useProgram(frame, submesh, coverage);
    const gl::GpuMesh& mesh = frame.cache.mesh(frame.scene.mesh);
    const bool isSorted = coverage == Coverage::Blended && submesh.indexCount <= 3 * maxTrianglesSorted &&
                          !isDisplaced(frame.preview, frame.scene.materials[submesh.material]);
    const std::vector<std::uint32_t> sorted =
        isSorted ? trianglesFarToNear(*frame.scene.mesh, submesh, eyeInMesh(frame))
                 : std::vector<std::uint32_t>();
    const auto drawTriangles = [&] { isSorted ? mesh.draw(sorted) : frame.drawTriangles(submesh); };

    if (isSeeThrough(frame, submesh,
                     OpacityMode::Cutout)) { // alpha chooses the samples, and those are then solid
        glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
        glEnable(GL_SAMPLE_ALPHA_TO_ONE);
    }
    const bool backsFirst = submesh.isDoubleSided && (coverage == Coverage::Blended || isBackOnly);
    if (backsFirst || !submesh.isDoubleSided)
        glEnable(GL_CULL_FACE);
    if (backsFirst) {
        glCullFace(GL_FRONT);
        drawTriangles();
        glCullFace(GL_BACK);
    }
    if (!isBackOnly)
        drawTriangles();
    for (const GLenum state : {GL_CULL_FACE, GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_ALPHA_TO_ONE})
        glDisable(state);
}

void SurfacePass::drawOverlays(const Frame& frame) {
    const Preview& preview = frame.preview;
    const auto useLines = [&](const QByteArrayList& defines, const glm::mat4& toClip) {
        gl::Program& program = m_lines.use(frame.defines() + defines);
        program.set("modelViewProjection", toClip);
        program.set("exposure", float(std::exp2(preview.exposure)));
        program.set("eye", eyeInMesh(frame));
    };
    if (const SharedMesh& shell = frame.scene.shell) {
        useLines({"SHELL"}, frame.viewProjection * glm::mat4(frame.model));
        glEnable(GL_CULL_FACE);
        frame.cache.mesh(shell).draw(shell->submeshes.front());
        glDisable(GL_CULL_FACE);
    }
    if (preview.wireframe) {
        useLines({"WIREFRAME"}, frame.meshToClip());
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        for (const Submesh& submesh : frame.runs)
            frame.cache.mesh(frame.scene.mesh).draw(submesh);
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    }
    useLines({}, frame.viewProjection * glm::mat4(frame.model));
    for (const Submesh& submesh : frame.runs) {
        if (preview.uvSeams)
            frame.cache.uvSeams(frame.scene.mesh).draw(submesh);
        if (preview.tangentFrames)
            frame.cache.tangentFrames(frame.scene.mesh).draw(submesh);
    }
}

} // namespace relievo
