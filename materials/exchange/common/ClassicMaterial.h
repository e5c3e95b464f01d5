#pragma once

#include "materials/model/Tiling.h"

#include <functional>
#include <optional>

namespace relievo {

/// What a texture is listed as in an MTL, or in a mesh format of its age such as FBX.
enum class ClassicKey {
    Diffuse,
    Ambient,
    Specular,
    Shininess,
    Reflection,
    Roughness,
    Metallic,
    Occlusion,
    Emissive,
    Opacity,
    Normal,
    Bump,
    Displacement
};

struct ClassicTexture {
    /// As the file writes it.
    QString name;
    std::optional<Channel> channel;
    Tiling tiling;
};

/// What such a file states. Each factor that is given multiplies its map.
struct ClassicValues {
    /// Roughness and metal maps make it PBR all the same.
    Shading shading = Shading::Phong;
    std::optional<Color> ambient;
    std::optional<Color> diffuse;
    std::optional<Color> specular;
    std::optional<Color> emissive;
    std::optional<double> specularPower;
    std::optional<double> roughness;
    std::optional<double> metallic;
    std::optional<double> opacity;
    std::optional<double> bumpScale;
    std::map<ClassicKey, ClassicTexture> textures;
};

/// Turns a texture's name in the file into a path, or into nothing to leave it out.
using ClassicLocator = std::function<QString(const QString& name, Slot slot)>;

/// The nearest Relievo material, allowing for what exporters really write.
Material classicMaterial(const ClassicValues& values, const ClassicLocator& locate);

/// The textures that found no slot in the material, in words for `notShown`.
QStringList unplacedTextures(const QStringList& names, const Material& material,
                             const ClassicLocator& locate);

/// Alpha if the image has any transparency; exporters do not say where a mask is.
Channel maskChannelOf(const QString& path);

} // namespace relievo
