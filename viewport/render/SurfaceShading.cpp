#include "viewport/render/SurfaceShading.h"

#include "materials/model/Parameter.h"
#include "materials/model/PbrLayers.h"
#include "viewport/scene/AngleScale.h"
#include "viewport/scene/UvTransform.h"

namespace relievo {
namespace {

QByteArray angleStopsDefine() {
    QStringList stops;
    for (const auto& [degrees, color] : angleScale)
        stops << QString("vec4(%1, %2, %3, %4)").arg(color.r).arg(color.g).arg(color.b).arg(degrees);
    return "ANGLE_STOPS " + stops.join(", ").toLatin1();
}

void setLayers(gl::Program& program, const Frame& frame, const Material& material) {
    const double amplitude = (material.ior - 1) / (material.ior + 1);
    program.set("tintedF0", frame.working(material.specularTint) *
                                float(amplitude * amplitude * material.specularTintStrength));
    program.set("specularLevel", float(material.specularLevel));
    program.set("clearcoat", float(material.clearcoat));
    program.set("clearcoatRoughness", float(material.clearcoatRoughness));
    program.set("sheen", frame.working(material.sheen));
    program.set("sheenRoughness", float(material.sheenRoughness));
    program.set("transmission", float(material.transmission));
    program.set("ior", float(material.ior));
    program.set("anisotropy", float(material.anisotropy));
    program.set("anisotropyTurn", UvTransform({.rotation = material.anisotropyRotation}).axes);
    program.set("iridescence", float(material.iridescence));
    program.set("filmIor", float(material.iridescenceIor));
    program.set("filmThickness", glm::vec2(material.iridescenceThicknessMin, material.iridescenceThickness));
    program.setTexture("ggxAlbedo", frame.cache.ggxAlbedo());
}

} // namespace

bool isGlass(const Preview& preview, const Material& material) {
    return hasLayer(material, PbrLayer::Transmission) && !showsData(preview.view) &&
           preview.view != View::Clay;
}

LoadedMaterial shownMaterial(const Preview& preview, LoadedMaterial loaded) {
    if (preview.view != View::Clay)
        return loaded;
    for (const Slot slot :
         {Slot::Base, Slot::Specular, Slot::Roughness, Slot::Metallic, Slot::Occlusion, Slot::Emissive})
        loaded.textures[slot] = nullptr;
    Material& material = loaded.material;
    removeLayers(material);
    if (material.shading == Shading::Unlit)
        material.shading = Shading::Lambert;
    material.vertexColors = VertexColors::None;
    material.ambient = grey(0.25);
    material.diffuse = grey(0.72);
    material.specular = grey(0.25);
    material.specularPower = 12;
    material.roughness = 0.6;
    material.metallic = 0;
    material.emissive = {};
    return loaded;
}

int samplersForMaps(const Preview& preview, const Material& material) {
    const int forPbr = material.shading == Shading::Pbr ? 2 : 0; // the environment and its table
    return maxSamplers - forPbr - int(castsShadows(preview) || castsSkyShadows(preview)) -
           int(isGlass(preview, material));
}

QByteArrayList lightingDefines(const Frame& frame, bool isLitByEnvironment) {
    const Preview& preview = frame.preview;
    QByteArrayList defines = frame.defines();
    if (isLitByEnvironment && frame.scene.environment && preview.environmentIntensity > 0)
        defines << "ENVIRONMENT";
    if (castsShadows(preview))
        defines << "SHADOWS";
    if (castsSkyShadows(preview))
        defines << "SKY_SHADOWS";
    if (defines.contains("ENVIRONMENT") && frame.sunAndSky() && frame.sunAndSky()->sunlight != glm::vec3(0))
        defines << "SUN";
    if (preview.fillIntensity > 0 || preview.rimIntensity > 0)
        defines << "EXTRA_LIGHTS";
    if (preview.quality == Quality::Final && !frame.isSupersampled())
        defines << "MULTISAMPLED";
    if (preview.quality != Quality::Draft)
        defines << (preview.quality == Quality::Final ? "FINAL_QUALITY" : "BEST_QUALITY");
    return defines;
}

QByteArrayList shadingDefines(const Frame& frame, const Material& material, const MaterialMaps& maps) {
    constexpr const char* shadings[] = {"PHONG", "LAMBERT", "PBR", "UNLIT"};
    constexpr const char* layers[] = {"SPECULAR",     "CLEARCOAT",  "SHEEN",
                                      "TRANSMISSION", "ANISOTROPY", "IRIDESCENCE"};
    static const auto views = parameter("view").choices;
    const Preview& preview = frame.preview;
    QByteArrayList defines = lightingDefines(frame, material.shading == Shading::Pbr) + maps.defines();
    defines << "VIEW_" + views[int(preview.view)].key.toUpper().toLatin1() << shadings[int(material.shading)];
    for (const PbrLayer layer : allPbrLayers)
        if (hasLayer(material, layer) && !showsData(preview.view))
            defines << layers[int(layer)];
    if (preview.view == View::EngineDifference)
        defines << angleStopsDefine();
    if (material.shading != Shading::Pbr && preview.lightingSpace == LightingSpace::Tangent)
        defines << "TANGENT_LIGHTING";
    if (maps.has(Slot::Height) && material.heightDepth > 0 && !defines.contains("DISPLACED"))
        defines << "PARALLAX";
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
    program.set("opacityCutoff", float(material.opacityCutoff));
    if (material.shading == Shading::Pbr)
        setLayers(program, frame, material);
}

void setVolume(gl::Program& program, const Frame& frame, const Material& material, const Submesh& submesh) {
    const Mesh& mesh = *frame.scene.mesh;
    const double distance = material.volumeDistance / mesh.metersPerUnit * mesh.viewScale;
    program.set("thickness", float(std::min(material.thickness * submesh.unitLength * mesh.viewScale, 1e6)));
    program.set("absorption", -glm::log(glm::max(frame.working(material.volumeColor), 1e-9F)) /
                                  float(std::clamp(distance, 1e-9, 1e30)));
    program.set("toPicture", frame.camera.viewProjection(mesh.radius));
    // The background is shown as picked, so this cancels the exposure.
    program.set("backgroundLight",
                frame.working(frame.preview.background) * float(std::exp2(-frame.preview.exposure)));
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

} // namespace relievo
