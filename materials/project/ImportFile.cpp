#include "materials/project/ImportFile.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

namespace relievo {
namespace {

// Both formats have one value a line, and a project has too many of these files to parse each whole.

QString valueIn(const QString& text, QLatin1String key) {
    for (qsizetype at = 0; (at = text.indexOf(key, at)) >= 0; ++at) {
        const qsizetype start = at + key.size() + 1;
        if ((at == 0 || text[at - 1].isSpace()) && start < text.size() &&
            QStringView(u":=").contains(text[start - 1]))
            return text.mid(start, 48).replace('\r', '\n').section('\n', 0, 0).trimmed();
    }
    return {};
}

ImportFile readUnityMeta(const QString& text) {
    const auto value = [&](const char* key) { return valueIn(text, QLatin1String(key)); };
    ImportFile file{.settings = {ImportSettings::Importer::Unity}, .guid = value("guid").toLower()};
    const QString type = value("textureType");
    if (type.isEmpty()) // a DDS has another importer, and a new file none yet
        return file;
    ImportSettings& settings = file.settings;
    settings.isNormalMap = type == "1" || value("externalNormalMap") == "1";
    // Interface, cube map, cookie, lightmap, cursor, sprite, and the two kinds of baked light.
    settings.isPlainlyOther =
        QStringList{"2", "3", "4", "6", "7", "8", "11", "12"}.contains(type) || value("textureShape") == "2";
    settings.isColor = !settings.isNormalMap && value("sRGBTexture") != "0" && value("linearTexture") != "1";
    settings.refusesNormals = !settings.isNormalMap;
    settings.isBump = settings.isNormalMap && value("convertToNormalMap") == "1";
    settings.flipsGreen = settings.isNormalMap && value("flipGreenChannel") == "1";
    return file;
}

ImportFile readGodotImport(const QString& text) {
    const auto value = [&](const char* key) { return valueIn(text, QLatin1String(key)); };
    return {{.importer = ImportSettings::Importer::Godot,
             .isNormalMap = value("compress/normal_map") == "1",
             .isColor = value("flags/srgb") == "1",
             .refusesNormals = value("compress/normal_map") == "2" && value("compress/mode") == "2",
             .flipsGreen = value("process/normal_map_invert_y") == "true"}};
}

} // namespace

QString importFileOf(const QString& image) {
    for (const char* ending : {".meta", ".import"})
        if (QFileInfo::exists(image + ending))
            return image + ending;
    return {};
}

Result<ImportFile> readImportFile(const QString& path) {
    const Result<QByteArray> bytes = readFile(path, limits::foreignMaterialBytes);
    if (!bytes)
        return bytes.error();
    const QString text = QTextStream(*bytes).readAll();
    if (text.contains("\n<<<<<<<") || !text.contains(path.endsWith(".meta") ? "guid:" : "[remap]"))
        return Error{
            tr("These import settings are damaged, or have a merge conflict. Import the image again."), path};
    return path.endsWith(".meta") ? readUnityMeta(text) : readGodotImport(text);
}

Result<QByteArray> importFileForNormals(const QString& path) {
    const Result<QByteArray> bytes = readFile(path, limits::foreignMaterialBytes);
    if (!bytes)
        return bytes.error();
    QString text = QString::fromLatin1(*bytes);    // so that every other byte stays
    if (!readUnityMeta(text).settings.isNormalMap) // it did nothing so far, and must not start to
        text.replace("flipGreenChannel: 1", "flipGreenChannel: 0");
    for (const auto& [key, value] : {std::pair{"textureType", "1"},
                                     {"sRGBTexture", "0"},
                                     {"linearTexture", "1"},
                                     {"convertToNormalMap", "0"},
                                     {"externalNormalMap", "1"},
                                     {"compress/normal_map", "1"},
                                     {"flags/srgb", "0"}})
        text.replace(QRegularExpression(QString(R"(\s%1(: *|=)\K-?\d+)").arg(key)), value);
    if (text.toLatin1() == *bytes)
        return Error{tr("These import settings cannot be changed here. Change them in the engine."), path};
    return text.toLatin1();
}

} // namespace relievo
