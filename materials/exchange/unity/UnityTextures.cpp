#include "materials/exchange/unity/UnityTextures.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/exchange/common/ImportedMaterial.h"
#include "materials/exchange/unity/UnityProject.h"
#include "materials/exchange/unity/Yaml.h"

namespace relievo {

UnityTextures::UnityTextures(const UnityProperties& properties, UnityProject& project, QString materialPath,
                             Warnings& warnings)
    : m_properties(properties), m_project(project), m_materialPath(std::move(materialPath)),
      m_warnings(warnings) {}

UnityTexture UnityTextures::slot(const QString& property) const {
    const auto found = m_properties.textures.find(property);
    return found == m_properties.textures.end() ? UnityTexture() : found->second;
}

const UnityImage& UnityTextures::image(const QString& property) {
    const QString guid = slot(property).guid;
    const auto [entry, isNew] = m_imageOfGuid.try_emplace(guid);
    if (!isNew || guid.isEmpty())
        return entry->second;
    if (const QString path = m_project.find(guid); !path.isEmpty())
        entry->second = readMeta(path);
    else
        m_warnings << Error{
            tr("The texture for %1 is missing: %2").arg(inQuotes(property), m_project.whyNotFound(guid)),
            m_materialPath};
    return entry->second;
}

QStringList UnityTextures::unread() const {
    QStringList properties;
    for (const auto& [property, texture] : m_properties.textures)
        if (!texture.guid.isEmpty() && !m_imageOfGuid.contains(texture.guid))
            properties << property;
    return properties;
}

UnityImage UnityTextures::readMeta(const QString& path) {
    const QString metaPath = path + ".meta";
    const Result<QByteArray> bytes = readFile(metaPath, limits::foreignMaterialBytes);
    const Result<Yaml> file = bytes ? readYaml(*bytes, metaPath) : bytes.error();
    UnityImage image{path};
    if (!file)
        m_warnings << Error{tr("The texture is used without its settings. %1").arg(file.error().cause),
                            metaPath};
    if (!file || file->children.empty())
        return image;

    const Yaml& importer = file->children.front()["TextureImporter"];
    const Yaml& mipmaps = importer["mipmaps"];
    constexpr double singleChannelType = 10;
    if (importer["textureType"].number(0) == singleChannelType)
        image.isSrgb = false;
    else if (const std::optional<double> isSrgb = readNumber(mipmaps["sRGBTexture"].text))
        image.isSrgb = *isSrgb != 0;
    else if (const std::optional<double> isLinear = readNumber(mipmaps["linearTexture"].text))
        image.isSrgb = *isLinear == 0;

    const Yaml& bump = importer["bumpmap"];
    image.isGreenFlipped = bump["flipGreenChannel"].number(0) != 0;
    if (bump["convertToNormalMap"].number(0) != 0)
        image.bumpiness = bump["heightScale"].number(0.25);
    image.isBumpSmooth = bump["normalMapFilter"].number(0) != 0;

    const double alphaUsage = importer["alphaUsage"].number(importer["grayScaleToAlpha"].number(0) + 1);
    image.hasAlpha = alphaUsage != 0;
    if (alphaUsage == 2)
        m_warnings << notShown({tr("alpha made from this image's brightness")}, path);
    constexpr double unswizzled = 0x03020100;
    if (importer["swizzle"].number(unswizzled) != unswizzled)
        m_warnings << notShown({tr("this image's swizzled channels")}, path);

    const Yaml& settings = importer["textureSettings"];
    const double wrap = settings["wrapU"].number(settings["wrapMode"].number(0));
    image.wrap = wrap == 1 ? Wrap::Clamp : wrap >= 2 ? Wrap::Mirror : Wrap::Repeat;
    return image;
}

} // namespace relievo
