#include "viewport/render/SurfacePass.h"

#include "materials/model/Parameter.h"
#include "viewport/render/MaterialUniforms.h"

namespace relievo {
namespace {

constexpr int antialiasingSamples = 4; // the most that OpenGL 3.3 promises

bool castsShadows(const Preview& preview) {
    return preview.shadows && !showsData(preview.view);
}

bool blends(const Frame& frame, const LoadedMaterial& loaded) {
    return hasOpacity(loaded) && loaded.material.opacityMode == OpacityMode::Blend &&
           !showsData(frame.preview.view);
}

/// The same relief in matte grey.
LoadedMaterial clayOf(LoadedMaterial loaded) {
    for (const Slot slot :
         {Slot::Base, Slot::Specular, Slot::Roughness, Slot::Metallic, Slot::Occlusion, Slot::Emissive})
        loaded.textures[slot] = nullptr;
    Material& material = loaded.material;
    material.ambient = grey(0.25);
    material.diffuse = grey(0.72);
    material.specular = grey(0.25);
    material.specularPower = 12;
    material.roughness = 0.6;
    material.metallic = 0;
    material.emissive = {};
    return loaded;
}

QByteArrayList surfaceDefines(const Frame& frame, const LoadedMaterial& loaded) {
    static const auto views = parameter("view").choices;
    const Preview& preview = frame.preview;
    const Shading shading = loaded.material.shading;
    QByteArrayList defines = mapDefines(frame, loaded);
    defines << "VIEW_" + views[int(preview.view)].key.toUpper().toLatin1();
    defines << (shading == Shading::Pbr ? "PBR" : shading == Shading::Phong ? "PHONG" : "LAMBERT");
    if (shading != Shading::Pbr && preview.lightingSpace == LightingSpace::Tangent)
        defines << "TANGENT_LIGHTING";
    if (shading == Shading::Pbr && frame.scene.environment && preview.environmentIntensity > 0)
        defines << "ENVIRONMENT";
    if (loaded.textures[Slot::Height] && loaded.material.heightDepth > 0)
        defines << "PARALLAX";
    if (castsShadows(preview))
        defines << "SHADOWS";
    if (preview.fillIntensity > 0 || preview.rimIntensity > 0)
        defines << "EXTRA_LIGHTS";
    return defines;
}

void setFactors(gl::Program& program, const Frame& frame, const Material& material) {
    program.set("ambient", frame.working(material.ambient));
    program.set("diffuse", frame.working(material.diffuse));
    program.set("specular", frame.working(material.specular));
    program.set("specularPower", float(material.specularPower));
    program.set("emissive", frame.working(material.emissive) * float(material.emissiveStrength));
    program.set("roughnessFactor", float(material.roughness));
    program.set("metallicFactor", float(material.metallic));
    program.set("occlusionStrength", float(material.occlusionStrength));
    program.set("heightDepth", float(material.heightDepth));
    program.set("opacityCutoff", float(material.opacityCutoff));
}

void setLights(gl::Program& program, const Frame& frame) {
    const Preview& preview = frame.preview;
    const glm::vec3 towardsKey = directionOf(preview.lightYaw, preview.lightPitch);
    program.set("keyLight", preview.lightType == LightType::Point
                                ? glm::vec4(towardsKey * float(preview.lightDistance), 1)
                                : glm::vec4(towardsKey, 0));
    program.set("keyColor", frame.working(preview.lightColor) * float(preview.lightIntensity));
    // The fill and rim lights stand where a photographer would put them: on the side away from the key.
    const double cameraYaw = wrapDegrees(preview.cameraYaw);
    const double side = wrapDegrees(wrapDegrees(preview.lightYaw) - cameraYaw) > 0 ? -1 : 1;
    program.set("fillDirection", directionOf(cameraYaw + side * 55, 10));
    program.set("fillColor", frame.working(preview.fillColor) * float(preview.fillIntensity));
    program.set("rimDirection", directionOf(cameraYaw + side * 140, 25));
    program.set("rimColor", frame.working(preview.rimColor) * float(preview.rimIntensity));
}

void enableBlending() {
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
}

} // namespace

const gl::RenderTarget& SurfacePass::draw(const Frame& frame) {
    const Preview& preview = frame.preview;
    if (castsShadows(preview))
        m_shadows.draw(frame);
    gl::RenderTarget& target = m_targets[int(preview.quality)];
    target.bind({.size = frame.tile.size,
                 .hasDepth = true,
                 .samples = preview.quality == Quality::Final ? antialiasingSamples : 0});
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    if (frame.showsBackdrop())
        drawBackdrop(frame);

    glEnable(GL_DEPTH_TEST);
    if (hasOverlays(preview)) { // pushes the surface behind the lines on it
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(1.5F, 4);
    }
    for (const Submesh& submesh : frame.runs)
        drawSubmesh(frame, submesh, Coverage::Solid);
    enableBlending();
    for (const Submesh& submesh : frame.runs)
        if (blends(frame, frame.scene.materials[submesh.material]))
            drawSubmesh(frame, submesh, Coverage::Blended);
    if (hasOverlays(preview))
        drawOverlays(frame);

    glDepthMask(GL_TRUE);
    for (const GLenum state : {GL_BLEND, GL_DEPTH_TEST, GL_POLYGON_OFFSET_FILL})
        glDisable(state);
    target.resolve();
    return target;
}

void SurfacePass::drawBackdrop(const Frame& frame) {
    const bool isSharp = frame.preview.backdrop == Backdrop::Sharp && frame.scene.environment->panorama;
    gl::Program& program = m_backdrops.use(frame.defines() << (isSharp ? "SHARP" : "BLURRED"));
    frame.setEnvironment(program);
    if (isSharp)
        program.setTexture("panorama",
                           frame.cache.texture(frame.scene.environment->panorama, ColorSpace::Linear).name(),
                           frame.cache.sampler(Wrap::Repeat));
    const OrbitCamera& camera = frame.camera;
    program.set("pictureToRay",
                glm::mat3(camera.right * camera.halfExtent.x, camera.up * camera.halfExtent.y, -camera.back));
    program.set("tileInPicture", frame.tileInPicture);
    m_screen.draw();
}

void SurfacePass::drawSubmesh(const Frame& frame, const Submesh& submesh, Coverage coverage) {
    const LoadedMaterial& own = frame.scene.materials[submesh.material];
    const LoadedMaterial loaded = frame.preview.view == View::Clay ? clayOf(own) : own;
    if (coverage == Coverage::Solid && blends(frame, loaded) && loaded.material.opacity < 0.99)
        return; // none of it is solid
    QByteArrayList defines = surfaceDefines(frame, loaded);
    if (blends(frame, loaded))
        defines << (coverage == Coverage::Solid ? "SOLID_PART" : "BLENDED_PART");
    else if (hasOpacity(loaded) && !showsData(frame.preview.view))
        defines << "CUTOUT";

    gl::Program& program = m_surfaces.use(defines);
    setMaps(program, frame, loaded);
    setFactors(program, frame, loaded.material);
    setLights(program, frame);
    program.set("viewProjection", frame.viewProjection);
    program.set("eye", frame.camera.eye);
    if (defines.contains("ENVIRONMENT"))
        frame.setEnvironment(program);
    if (castsShadows(frame.preview))
        m_shadows.setUniforms(program, frame);

    const gl::GpuMesh& mesh = frame.cache.mesh(frame.scene.mesh);
    const bool backsFirst = submesh.isDoubleSided && coverage == Coverage::Blended;
    if (backsFirst || !submesh.isDoubleSided)
        glEnable(GL_CULL_FACE);
    if (backsFirst) {
        glCullFace(GL_FRONT);
        mesh.draw(submesh);
        glCullFace(GL_BACK);
    }
    if (defines.contains("CUTOUT")) { // alpha chooses the samples, and those are then solid
        glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
        glEnable(GL_SAMPLE_ALPHA_TO_ONE);
    }
    mesh.draw(submesh);
    for (const GLenum state : {GL_CULL_FACE, GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_ALPHA_TO_ONE})
        glDisable(state);
}

void SurfacePass::drawOverlays(const Frame& frame) {
    const Preview& preview = frame.preview;
    const auto useLines = [&](const QByteArrayList& defines, const glm::mat4& toClip) {
        gl::Program& program = m_lines.use(frame.defines() + defines);
        program.set("modelViewProjection", toClip);
        program.set("exposure", float(std::exp2(preview.exposure)));
    };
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
