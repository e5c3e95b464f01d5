#include "materials/project/MaterialLinks.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/exchange/common/TextureFinder.h"
#include "materials/exchange/godot/GodotProperties.h"
#include "materials/exchange/mtl/MtlText.h"
#include "materials/exchange/unity/UnityProperties.h"

#include <QRegularExpression>

namespace relievo {
namespace {

Result<NormalMapLinks> unityLinks(const QByteArray& bytes, const QString& path) {
    static const QRegularExpression normalSlot("^_(Detail)?(Bump|Normal)(Map|Tex(ture)?)?$");
    QString parent;
    const Result<UnityProperties> properties = readOwnUnityProperties(bytes, path, parent);
    if (!properties)
        return properties.error();
    NormalMapLinks links;
    for (const auto& [name, texture] : properties->textures)
        if (name.contains(normalSlot) && !texture.guid.isEmpty())
            links.unityGuids << texture.guid;
    return links;
}

Result<NormalMapLinks> godotLinks(const QByteArray& bytes, const QString& path) {
    static const QRegularExpression reference(R"(^ExtResource\(\s*"?([^")\s]+))");
    const Result<std::vector<GodotSection>> sections = readGodotText(bytes, path);
    if (!sections)
        return sections.error();
    QHash<QString, QString> names;
    NormalMapLinks links;
    for (const GodotSection& section : *sections) {
        if (section.name == "ext_resource")
            names[section.text("id")] = section.text("path");
        for (const char* key : {"normal_texture", "detail_normal"})
            if (const QString name = names.value(reference.match(section.text(key)).captured(1));
                !name.isEmpty())
                links.paths << locateGodotFile(name, path, {});
    }
    return links;
}

/// `bump` is left to the image's name and pixels, since it may as well be a height map.
NormalMapLinks mtlLinks(const QByteArray& bytes, const QString& path) {
    const TextureFinder find;
    NormalMapLinks links;
    for (const auto& [name, statements] : splitMtl(bytes).statements)
        for (const MtlStatement& statement : statements)
            if (const auto texture =
                    statement.keyword.toLower() == "norm" ? mtlTexture(statement.arguments) : std::nullopt)
                links.paths << find(texture->name, path);
    return links;
}

} // namespace

Result<NormalMapLinks> readNormalMapLinks(const QString& path) {
    const Result<QByteArray> bytes = readFile(path, limits::foreignMaterialBytes);
    if (!bytes)
        return bytes.error();
    const QString extension = fileExtension(path);
    return extension == "mtl"    ? mtlLinks(*bytes, path)
           : extension == "tres" ? godotLinks(*bytes, path)
                                 : unityLinks(*bytes, path);
}

} // namespace relievo
