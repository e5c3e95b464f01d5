#include "materials/model/MatFile.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/model/ForeignMat.h"
#include "materials/model/ParameterText.h"
#include "materials/model/PresetFolder.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

namespace relievo {
namespace {

const QString formatName = "relievo-material";
/// How much of a file is searched for a sign of the program that wrote it.
constexpr std::int64_t signatureBytes = limits::mebibyte;

QString decodeText(const QByteArray& bytes) {
    return QTextStream(bytes).readAll();
}

/// Fails with the other program's name where the bytes give it.
Status checkNotForeign(const QByteArray& bytes, const QString& path) {
    const QString program = decodeText(bytes).contains(formatName) ? QString() : foreignMatProgram(bytes);
    if (program.isEmpty())
        return success;
    return Error{tr("This .mat belongs to %1, not to Relievo. Open its textures instead.").arg(program),
                 path};
}

Result<QJsonObject> parseObject(const QByteArray& bytes, const QString& path) {
    const QString text = decodeText(bytes);
    const QByteArray utf8 = text.toUtf8();
    const auto lineAt = [&](qsizetype offset) { return utf8.left(offset).count('\n') + 1; };
    QJsonParseError parsed;
    const QJsonObject root = QJsonDocument::fromJson(utf8, &parsed).object();
    const bool isJson = parsed.error == QJsonParseError::NoError;
    const qsizetype badLine = lineAt(parsed.offset - 1);
    if (parsed.error == QJsonParseError::DeepNesting)
        return Error{
            tr("The JSON is nested deeper than the limit of %1 levels, at line %2. Remove that value.")
                .arg(limits::nesting)
                .arg(badLine),
            path};
    if (!isJson && text.contains(formatName))
        return Error{
            tr("The JSON is damaged at line %1 (%2). Fix it in a text editor: look for a missing or "
               "extra comma, a comment, a curly quotation mark or text outside the braces. The line reads: "
               "%3")
                .arg(QString::number(badLine), parsed.errorString(),
                     text.section('\n', badLine - 1, badLine - 1).simplified().left(80)),
            path};
    if (root["format"] != formatName)
        return Error{tr("This is not a Relievo preset, which is JSON with \"format\": \"%1\". If another "
                        "program wrote it, open its textures instead.")
                         .arg(formatName),
                     path};
    if (const qsizetype undecoded = utf8.indexOf("\uFFFD"); undecoded >= 0 && !bytes.contains("\uFFFD"))
        return Error{tr("Line %1 is not UTF-8 text. Save the file as UTF-8.").arg(lineAt(undecoded)), path};
    return root;
}

Status checkVersion(const QJsonValue& version, const QString& path) {
    if (version.toDouble() > matFormatVersion)
        return Error{
            tr("The preset has format version %1, and this Relievo reads up to version %2. Update Relievo.")
                .arg(jsonText(version), QString::number(matFormatVersion)),
            path};
    if (version.toInt() < 1)
        return Error{
            tr("\"version\" must be a whole number from 1, without quotation marks. Write \"version\": %1.")
                .arg(matFormatVersion),
            path};
    return success;
}

/// The object in the file that a key stands in.
enum class Section { Top, Preview, Part };

QString unknownKeyAdvice(const QString& key, Section section) {
    const Parameter* misplaced = findParameter(key);
    if (!misplaced)
        return tr("Did you mean %1?")
            .arg(inQuotes(section == Section::Top && key.startsWith("part", Qt::CaseInsensitive)
                              ? "parts"
                              : nearestParameterKey(key)));
    return misplaced->inPreview() ? tr("Move it into \"preview\".") : tr("Move it out of \"preview\".");
}

class KeyReader {
public:
    KeyReader(const QString& path, Warnings& warnings) : m_path(path), m_folder(path), m_warnings(warnings) {}

    Status read(const QJsonObject& object, Section section, Preset& preset) {
        constexpr int maxWarnings = 20;
        const bool inPreview = section == Section::Preview;
        UnknownKeys& unknown = inPreview ? preset.preview.unknownKeys : preset.material.unknownKeys;
        for (auto entry = object.begin(); entry != object.end(); ++entry) {
            const Parameter* row = findParameter(entry.key());
            if (!row || row->inPreview() != inPreview) {
                unknown[entry.key()] = jsonText(entry.value());
                if (entry.key() != "$schema" && ++m_unknownCount <= maxWarnings) // text editors read that one
                    m_warnings << Error{
                        tr("The unknown key %1 is kept but has no effect. %2")
                            .arg(inQuotes(entry.key()), unknownKeyAdvice(entry.key(), section)),
                        m_path};
                continue;
            }
            const Result<Value> value = m_folder.read(*row, entry.value());
            if (!value)
                return Error{value.error().cause, m_path};
            row->set(preset, *value);
        }
        return success;
    }

    Status readParts(const QJsonValue& json, Preset& preset) {
        if (!json.isObject())
            return Error{tr("\"parts\" must be an object in { }, with a material under each part's name."),
                         m_path};
        const QJsonObject parts = json.toObject();
        preset.parts.emplace();
        for (auto entry = parts.begin(); entry != parts.end(); ++entry) {
            if (entry.key().isEmpty() || !entry.value().isObject())
                return Error{tr("In \"parts\", %1 must be a part's name, with an object of keys in { }.")
                                 .arg(inQuotes(entry.key())),
                             m_path};
            Preset part;
            if (const Status done = read(entry.value().toObject(), Section::Part, part); !done)
                return Error{tr("In the part %1: %2").arg(inQuotes(entry.key()), done.error().cause), m_path};
            preset.parts->emplace(entry.key(), part.material);
        }
        return success;
    }

private:
    QString m_path;
    PresetFolder m_folder;
    Warnings& m_warnings;
    int m_unknownCount = 0;
};

/// A model may have thousands of parts, so those leave out the keys that have their defaults.
QStringList keyLines(const Preset& preset, Section section, const PresetFolder& folder) {
    const bool inPreview = section == Section::Preview;
    QStringList lines;
    for (const Parameter& row : parameters())
        if (row.inPreview() == inPreview &&
            ((section != Section::Part && !row.isSparse) || row.isSetIn(preset)))
            lines << jsonText(row.key) + ": " + folder.write(row, row.get(preset));
    for (const auto& [key, json] : inPreview ? preset.preview.unknownKeys : preset.material.unknownKeys)
        lines << jsonText(key) + ": " + json;
    return lines;
}

/// One line for each member, indented for an object at this depth.
QString objectText(const QStringList& lines, int depth) {
    const QString lineStart = '\n' + QString(2 * depth, ' ');
    return lines.isEmpty() ? "{}"
                           : '{' + lineStart + "  " + lines.join(',' + lineStart + "  ") + lineStart + '}';
}

} // namespace

Result<Preset> readMatFile(const QString& path, Warnings& warnings) {
    // Before the size limit, so that another program's large file is refused by that program's name.
    if (const Status ours = checkNotForeign(readFileStart(path, signatureBytes), path); !ours)
        return ours.error();
    const Result<QByteArray> bytes = readFile(path, limits::presetFileBytes);
    if (!bytes)
        return bytes.error();
    Result<QJsonObject> root = parseObject(*bytes, path);
    if (!root)
        return root.error();
    root->remove("format");
    if (const Status known = checkVersion(root->take("version"), path); !known)
        return known.error();
    const QJsonValue preview = root->take("preview");
    if (!preview.isUndefined() && !preview.isObject())
        return Error{tr("\"preview\" must be an object of keys in { }."), path};

    const QJsonValue parts = root->take("parts");

    QJsonObject previewKeys = preview.toObject();
    const QJsonValue isPartPicked = previewKeys.take("part_picked");
    if (!isPartPicked.isUndefined() && !isPartPicked.isBool())
        return Error{tr("\"part_picked\" must be true or false."), path};

    Preset preset{.isPartPicked = isPartPicked.toBool(true)};
    KeyReader keys(path, warnings);
    Status read = keys.read(*root, Section::Top, preset);
    if (read)
        read = keys.read(previewKeys, Section::Preview, preset);
    if (read && !parts.isUndefined())
        read = keys.readParts(parts, preset);
    return read ? Result<Preset>(std::move(preset)) : read.error();
}

QByteArray matFileBytes(const Preset& preset, const QString& path) {
    const PresetFolder folder(path);
    QStringList lines{"\"format\": " + jsonText(formatName),
                      "\"version\": " + QString::number(matFormatVersion)};
    lines << keyLines(preset, Section::Top, folder);
    if (preset.parts) {
        QStringList parts;
        for (const auto& [name, material] : *preset.parts)
            parts << jsonText(name) + ": " + objectText(keyLines({material}, Section::Part, folder), 2);
        lines << "\"parts\": " + objectText(parts, 1);
    }
    QStringList preview = keyLines(preset, Section::Preview, folder);
    if (!preset.isPartPicked)
        preview << "\"part_picked\": false";
    lines << "\"preview\": " + objectText(preview, 1);
    return (objectText(lines, 0) + '\n').toUtf8();
}

Status checkMatReplaceable(const QString& path) {
    const QByteArray bytes = readFileStart(path, signatureBytes);
    if (!QFileInfo(path).isFile() || fileStamp(path).size == 0 ||
        decodeText(bytes).contains(inQuotes(formatName)))
        return success;
    const QString program = foreignMatProgram(bytes);
    return Error{tr("This .mat belongs to %1, so it was not replaced. Choose another name.")
                     .arg(program.isEmpty() ? tr("another program") : program),
                 path};
}

} // namespace relievo
