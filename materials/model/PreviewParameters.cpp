#include "materials/core/Text.h"
#include "materials/model/ParameterRows.h"

namespace relievo {
namespace {

constexpr Range pitchRange{.min = -90, .max = 90};
constexpr Range distanceRange{
    .min = 0.01, .max = 10000, .sliderMin = 1, .sliderMax = 30, .logarithmic = true};
constexpr Range intensityRange{.max = 100, .sliderMax = 5};

std::vector<Choice> viewChoices() {
    return {{"lit", tr("Lit")},
            {"clay", tr("Grey clay")},
            {"specular_only", tr("Specular alone")},
            {"bloom_only", tr("Bloom alone")},
            {"base", tr("Base map")},
            {"normal_map", tr("Normal map")},
            {"specular_map", tr("Specular map")},
            {"roughness", tr("Roughness")},
            {"metallic", tr("Metallic")},
            {"occlusion", tr("Occlusion")},
            {"height", tr("Height")},
            {"emissive", tr("Emissive map")},
            {"opacity", tr("Opacity")},
            {"detail_normal_map", tr("Detail normal map")},
            {"world_normal", tr("World normal")},
            {"geometric_normal", tr("Geometric normal")},
            {"tangent", tr("Tangent")},
            {"bitangent", tr("Bitangent")},
            {"tangent_sign", tr("Tangent sign")},
            {"uv_checker", tr("UV checker")},
            {"engine_difference", tr("Engine difference")}};
}

void addMeshRows(ParameterRows& rows) {
    rows.startGroup(Group::Mesh);
    rows.add("mesh", &Preview::mesh, tr("Mesh"), tr("The shape that uses the material."))
        .file({{"sphere", tr("Sphere")},
               {"plane", tr("Plane")},
               {"cube", tr("Cube")},
               {"cylinder", tr("Cylinder")},
               {"torus", tr("Torus")},
               {"shader_ball", tr("Shader ball, tilted")},
               {"material_ball", tr("Shader ball")}});
    rows.add("mesh_up", &Preview::meshUp, tr("Up axis"), tr("Choose Z for a mesh that lies on its back."))
        .choices({{"y", tr("Y, or as the file says")}, {"z", tr("Z")}});
    rows.add("mesh_yaw", &Preview::meshYaw, tr("Turn"),
             tr("Turns the mesh under a fixed light and camera, in degrees."))
        .angle()
        .viewpoint();
    rows.add("variant", &Preview::variant, tr("Variant"),
             tr("Which of a glTF's material variants the mesh brings. Empty is its default."))
        .sparse();
    rows.add("part", &Preview::part, tr("Part"),
             tr("The mesh's material that edits act on. Empty edits every part."))
        .viewpoint();
    rows.add("hidden_parts", &Preview::hiddenParts, tr("Hidden parts"),
             tr("Parts that are not drawn. They are still saved and exported."))
        .viewpoint();
    rows.add("hidden_objects", &Preview::hiddenObjects, tr("Hidden objects"),
             tr("Objects that are not drawn, named as in the Parts list."))
        .viewpoint();
    rows.add("view", &Preview::view, tr("View"), tr("The lit render, or one of the things that make it."))
        .choices(viewChoices())
        .viewpoint();

    rows.add("engine", &Preview::engine, tr("Engine"),
             tr("Draws normal maps with this program's tangent frame and strength rule."))
        .choices(engineChoices());
    rows.add("other_engine", &Preview::otherEngine, tr("Other engine"),
             tr("What Compare and the view of the difference set against the engine."))
        .choices(engineChoices())
        .sparse()
        .viewpoint();
}

void addLightRows(ParameterRows& rows) {
    const auto isPlaced = [](const Preset& preset) {
        return !preset.preview.lightFollowsSun || !isPbr(preset);
    };
    rows.startGroup(Group::Light);
    // First, so that it stays under the pointer while it hides the rows that it replaces.
    rows.add("light_follows_sun", &Preview::lightFollowsSun, tr("Follow sun"),
             tr("The key light shines from the HDRI's sun, or from its brightest part, in place of its own "
                "position."))
        .sparse()
        .usedWhen(isPbr);
    rows.add("light_type", &Preview::lightType, tr("Type"),
             tr("A point has no falloff; a directional light is infinitely far away."))
        .choices({{"point", tr("Point")}, {"directional", tr("Directional")}})
        .usedWhen(isPlaced);
    rows.add("light_color", &Preview::lightColor, tr("Colour"), tr("The key light's colour."));
    rows.add("light_intensity", &Preview::lightIntensity, tr("Intensity"),
             tr("Multiplies the key light's colour."))
        .range(intensityRange);
    rows.add("light_yaw", &Preview::lightYaw, tr("Yaw"),
             tr("Where the light is round the mesh, in degrees; 0 is on +Z."))
        .angle()
        .viewpoint()
        .usedWhen(isPlaced);
    rows.add("light_pitch", &Preview::lightPitch, tr("Pitch"), tr("How high the light is, in degrees."))
        .range(pitchRange)
        .viewpoint()
        .usedWhen(isPlaced);
    rows.add("light_distance", &Preview::lightDistance, tr("Distance"),
             tr("From the origin to a point light. The mesh is 2 across."))
        .range(distanceRange)
        .viewpoint()
        .usedWhen([isPlaced](const Preset& preset) {
            return isPlaced(preset) && preset.preview.lightType == LightType::Point;
        });
    rows.add("shadows", &Preview::shadows, tr("Shadows"),
             tr("The mesh casts the key light's shadows on itself."));
    rows.add("shadow_softness", &Preview::shadowSoftness, tr("Softness"),
             tr("How fast shadows blur with distance from what casts them."))
        .usedWhen([](const Preset& preset) { return preset.preview.shadows; });

    rows.startGroup(Group::ExtraLights);
    rows.add("fill_intensity", &Preview::fillIntensity, tr("Fill"),
             tr("A directional light from the camera's other side than the key light. 0 is off."))
        .range(intensityRange);
    rows.add("fill_color", &Preview::fillColor, tr("Fill colour"), tr("The fill light's colour."));
    rows.add("rim_intensity", &Preview::rimIntensity, tr("Rim"),
             tr("A directional light from behind the mesh. 0 is off."))
        .range(intensityRange);
    rows.add("rim_color", &Preview::rimColor, tr("Rim colour"), tr("The rim light's colour."));
}

void addEnvironmentRows(ParameterRows& rows) {
    rows.startGroup(Group::Environment);
    rows.add("environment", &Preview::environment, tr("HDRI"),
             tr("The surroundings that light a PBR material."))
        .file({{"studio", tr("Studio")},
               {"daylight", tr("Daylight")},
               {"sunset", tr("Sunset")},
               {"night", tr("Night street")},
               {"courtyard", tr("Courtyard")},
               {"courtyard_evening", tr("Courtyard, evening")},
               {"uniform", tr("Uniform white")}})
        .usedWhen(isPbr);
    rows.add("environment_intensity", &Preview::environmentIntensity, tr("Intensity"),
             tr("Multiplies the HDRI's light."))
        .range(intensityRange)
        .usedWhen(isPbr);
    rows.add("environment_yaw", &Preview::environmentYaw, tr("Turn"),
             tr("Turns the HDRI about Y, in degrees."))
        .angle()
        .viewpoint()
        .usedWhen(isPbr);
    rows.add("backdrop", &Preview::backdrop, tr("Backdrop"),
             tr("Shows the HDRI behind a PBR material, in place of the background colour."))
        .choices({{"hidden", tr("Hidden")}, {"blurred", tr("Blurred")}, {"sharp", tr("Sharp")}})
        .usedWhen(isPbr);
}

void addPictureRows(ParameterRows& rows) {
    const auto blooms = [](const Preset& preset) { return preset.preview.bloom; };
    rows.startGroup(Group::Bloom);
    rows.add("bloom", &Preview::bloom, tr("Bloom"), tr("Bright light spreads into a glow."));
    rows.add("bloom_threshold", &Preview::bloomThreshold, tr("Threshold"),
             tr("Only light above this glows: the largest linear channel, before exposure."))
        .range({.max = 10000, .sliderMax = 4})
        .usedWhen(blooms);
    rows.add("bloom_intensity", &Preview::bloomIntensity, tr("Intensity"), tr("Multiplies the glow."))
        .range({.max = 100, .sliderMax = 4})
        .usedWhen(blooms);
    rows.add("bloom_radius", &Preview::bloomRadius, tr("Radius"),
             tr("How far the glow reaches, in proportion to the render's height."))
        .usedWhen(blooms);

    rows.startGroup(Group::Picture);
    rows.add("exposure", &Preview::exposure, tr("Exposure"), tr("In stops: each one doubles the light."))
        .range({.min = -20, .max = 20, .sliderMin = -4, .sliderMax = 4});
    rows.add("tone_map", &Preview::toneMap, tr("Tone map"),
             tr("How light brighter than white is brought into range."))
        .choices({{"none", tr("None (clamp)")},
                  {"neutral", tr("Khronos PBR Neutral")},
                  {"aces", tr("ACES")},
                  {"agx", tr("AgX")}});
    rows.add("background", &Preview::background, tr("Background"),
             tr("Shown as picked: neither exposed nor tone-mapped."));
    rows.add("lighting_space", &Preview::lightingSpace, tr("Light in"),
             tr("World space is what bakers assume. Older and mobile engines light in tangent space."))
        .choices({{"world", tr("World space")}, {"tangent", tr("Tangent space")}})
        .usedWhen(std::not_fn(isPbr));
    rows.add("color_space", &Preview::colorSpace, tr("Colour space"),
             tr("Linear decodes colours before lighting them. Gamma lights them as stored, as older engines "
                "do."))
        .choices({{"linear", tr("Linear")}, {"gamma", tr("Gamma")}});
    rows.add("quality", &Preview::quality, tr("Quality"),
             tr("Final is antialiased and filters anisotropically; draft does neither. Best averages 64 "
                "frames, which antialiases the shading too."))
        .choices({{"final", tr("Final")}, {"draft", tr("Draft")}, {"best", tr("Best")}});
    rows.add("environment_shadows", &Preview::environmentShadows, tr("Sky shadows"),
             tr("The mesh hides the HDRI and its sun, or the ambient light, from itself and the ground. It "
                "needs the best quality."))
        .sparse()
        .usedWhen([](const Preset& preset) { return preset.preview.quality == Quality::Best; });
    rows.add("ground", &Preview::ground, tr("Ground"),
             tr("A floor under the mesh that shows only the shadows that it gets. Switch on Shadows or Sky "
                "shadows too."))
        .choices({{"none", tr("None")}, {"shadow", tr("Shadow catcher")}})
        .sparse();
    rows.add("displacement", &Preview::displacement, tr("Displace"),
             tr("The height map moves a built-in shape's surface by its depth, in place of parallax, so that "
                "the silhouette shows it."))
        .sparse();

    rows.startGroup(Group::Overlays);
    rows.add("wireframe", &Preview::wireframe, tr("Wireframe"), tr("Draws the triangles' edges."))
        .viewpoint();
    rows.add("uv_seams", &Preview::uvSeams, tr("UV seams"), tr("Draws the edges where the UVs are cut."))
        .viewpoint();
    rows.add("tangent_frames", &Preview::tangentFrames, tr("Tangents"),
             tr("Draws tangents in red, bitangents in green and normals in blue."))
        .viewpoint();
}

void addCameraRows(ParameterRows& rows) {
    constexpr Range targetRange{.min = -100, .max = 100, .sliderMin = -2, .sliderMax = 2};
    const QString targetHelp = tr("The point that the camera looks at; panning moves it.");
    rows.startGroup(Group::Camera);
    rows.add("camera_yaw", &Preview::cameraYaw, tr("Yaw"),
             tr("Where the camera is round the mesh, in degrees; 0 is on +Z."))
        .angle()
        .viewpoint();
    rows.add("camera_pitch", &Preview::cameraPitch, tr("Pitch"), tr("How high the camera is, in degrees."))
        .range(pitchRange)
        .viewpoint();
    rows.add("camera_distance", &Preview::cameraDistance, tr("Distance"),
             tr("From the camera to its target. The mesh is 2 across."))
        .range(distanceRange)
        .viewpoint();
    rows.add("camera_fov", &Preview::cameraFov, tr("Field of view"), tr("Vertical, in degrees."))
        .range({.min = 0.01, .max = 170, .sliderMin = 10, .sliderMax = 100})
        .viewpoint();
    rows.add("camera_target_x", &Preview::cameraTargetX, tr("Target X"), targetHelp)
        .range(targetRange)
        .viewpoint();
    rows.add("camera_target_y", &Preview::cameraTargetY, tr("Target Y"), targetHelp)
        .range(targetRange)
        .viewpoint();
    rows.add("camera_target_z", &Preview::cameraTargetZ, tr("Target Z"), targetHelp)
        .range(targetRange)
        .viewpoint();
}

} // namespace

std::vector<Choice> engineChoices() {
    return {{"reference", tr("Generic engine")},
            {"blender", tr("Blender")},
            {"unity-urp", tr("Unity URP")},
            {"unity-builtin", tr("Unity built-in")},
            {"unreal", tr("Unreal")},
            {"godot", tr("Godot")},
            {"three", tr("three.js")},
            {"babylon", tr("Babylon.js")}};
}

void addPreviewRows(ParameterRows& rows) {
    addMeshRows(rows);
    addLightRows(rows);
    addEnvironmentRows(rows);
    addPictureRows(rows);
    addCameraRows(rows);
}

} // namespace relievo
