#pragma once

#include "materials/model/BakeRecipe.h"

#include <QStringList>

#include <optional>

namespace relievo {

enum class View {
    Lit,
    Clay,
    SpecularOnly,
    BloomOnly,
    // The views of data follow: no lighting, bloom or tone mapping.
    Base,
    NormalMap,
    SpecularMap,
    Roughness,
    Metallic,
    Occlusion,
    Height,
    Emissive,
    Opacity,
    DetailNormalMap,
    WorldNormal,
    GeometricNormal,
    Tangent,
    Bitangent,
    TangentSign,
    UvChecker,
    EngineDifference
};

constexpr bool showsData(View view) {
    return view >= View::Base;
}

enum class UpAxis { Y, Z };
enum class LightType { Point, Directional };
enum class LightingSpace { World, Tangent };
enum class ColorSpace { Linear, Gamma };
enum class Backdrop { Hidden, Blurred, Sharp };
enum class ToneMap { None, Neutral, Aces, Agx };
enum class Quality { Final, Draft, Best };
enum class Ground { None, Shadow };

/// How the material is shown. As with `Material`, a released default never changes.
/// PreviewParameters.cpp says what each member means.
struct Preview {
    /// A built-in name, or an absolute path.
    QString mesh = "sphere";
    UpAxis meshUp = UpAxis::Y;
    double meshYaw = 0;
    bool displacement = false;
    QString variant;
    QString part;
    QStringList hiddenParts;
    QStringList hiddenObjects;
    View view = View::Lit;
    Engine engine = Engine::Reference;
    Engine otherEngine = Engine::Reference;
    bool wireframe = false;
    bool uvSeams = false;
    bool tangentFrames = false;

    double cameraYaw = 0;
    double cameraPitch = 0;
    double cameraDistance = 5;
    double cameraFov = 30;
    double cameraTargetX = 0;
    double cameraTargetY = 0;
    double cameraTargetZ = 0;

    LightType lightType = LightType::Point;
    double lightYaw = -40;
    double lightPitch = 35;
    double lightDistance = 5;
    Color lightColor = grey(1);
    double lightIntensity = 0.75; // leaves a white surface room for ambient or environment light
    bool lightFollowsSun = false;
    bool shadows = false;
    double shadowSoftness = 0.3;
    Color fillColor = grey(1);
    double fillIntensity = 0;
    Color rimColor = grey(1);
    double rimIntensity = 0;

    /// A built-in name, or an absolute path.
    QString environment = "studio";
    double environmentIntensity = 1;
    double environmentYaw = 0;
    Backdrop backdrop = Backdrop::Hidden;
    bool environmentShadows = false;
    Ground ground = Ground::None;

    bool bloom = true;
    double bloomThreshold = 1;
    double bloomIntensity = 0.6;
    double bloomRadius = 0.6;

    ToneMap toneMap = ToneMap::None;
    double exposure = 0;
    Color background = grey(0.11);
    LightingSpace lightingSpace = LightingSpace::World;
    ColorSpace colorSpace = ColorSpace::Linear;
    Quality quality = Quality::Final;

    BakeRecipe bake;

    UnknownKeys unknownKeys;
    /// Whether moving the light means turning the HDRI.
    [[nodiscard]] bool lightsByEnvironment() const { return lightFollowsSun || lightIntensity == 0; }
    bool operator==(const Preview&) const = default;
};

/// What a .mat file holds.
struct Preset {
    Material material;
    Preview preview;
    /// Further parts' materials, by name. Where there is such a list, `material` is that of `preview.part` or
    /// else of the first part, and the rest follow the mesh. Without one, an empty `part` means every part.
    std::optional<std::map<QString, Material>> parts;
    /// False if `preview.part` only says whose material `material` is, and the artist had picked none.
    bool isPartPicked = true;
    bool operator==(const Preset&) const = default;
};

} // namespace relievo
