#include "materials/model/MatFile.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/model/ForeignMat.h"
#include "materials/model/ParameterText.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

namespace relievo {
namespace {

const QString formatName = "relievo-material";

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

QString unknownKeyAdvice(const QString& key) {
    const Parameter* misplaced = findParameter(key);
    if (!misplaced)
        return tr("Did you mean %1?").arg(inQuotes(nearestParameterKey(key)));
    return misplaced->inPreview() ? tr("Move it into \"preview\".") : tr("Move it out of \"preview\".");
}

Status readKeys(const QJsonObject& object, bool inPreview, const QString& path, Preset& preset,
                Warnings& warnings) {
    constexpr std::size_t maxWarnings = 20;
    const QString folder = QFileInfo(path).absolutePath();
    UnknownKeys& unknown = inPreview ? preset.preview.unknownKeys : preset.material.unknownKeys;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const Parameter* row = findParameter(entry.key());
        if (!row || row->inPreview() != inPreview) {
            unknown[entry.key()] = jsonText(entry.value());
            if (unknown.size() <= maxWarnings && entry.key() != "$schema") // text editors read that one
                warnings << Error{tr("The unknown key %1 is kept but has no effect. %2")
                                      .arg(inQuotes(entry.key()), unknownKeyAdvice(entry.key())),
                                  path};
            continue;
        }
        const Result<Value> value = valueFromJson(*row, entry.value(), folder);
        if (!value)
            return Error{value.error().cause, path};
        row->set(preset, *value);
    }
    return success;
}

QStringList keyLines(const Preset& preset, bool inPreview, const QString& folder) {
    QStringList lines;
    for (const Parameter& row : parameters())
        if (row.inPreview() == inPreview)
            lines << jsonText(row.key) + ": " + valueToJson(row, row.get(preset), folder);
    for (const auto& [key, json] : inPreview ? preset.preview.unknownKeys : preset.material.unknownKeys)
        lines << jsonText(key) + ": " + json;
    return lines;
}

} // namespace

Result<Preset> readMatFile(const QString& path, Warnings& warnings) {
    // Before the size limit, so that another program's large file is refused by that program's name.
    if (const Status ours = checkNotForeign(readFileStart(path, limits::presetFileBytes), path); !ours)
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

    Preset preset;
    for (const bool inPreview : {false, true})
        if (const Status read =
                readKeys(inPreview ? preview.toObject() : *root, inPreview, path, preset, warnings);
            !read)
            return read.error();
    return preset;
}

QByteArray matFileBytes(const Preset& preset, const QString& path) {
    const QString folder = QFileInfo(absolutePath(path)).path();
    QStringList lines{"\"format\": " + jsonText(formatName),
                      "\"version\": " + QString::number(matFormatVersion)};
    lines << keyLines(preset, false, folder);
    lines << "\"preview\": {\n    " + keyLines(preset, true, folder).join(",\n    ") + "\n  }";
    return ("{\n  " + lines.join(",\n  ") + "\n}\n").toUtf8();
}

Status checkMatReplaceable(const QString& path) {
    const QByteArray bytes = readFileStart(path, limits::presetFileBytes);
    if (!QFileInfo(path).isFile() || fileStamp(path).size == 0 ||
        decodeText(bytes).contains(inQuotes(formatName)))
        return success;
    const QString program = foreignMatProgram(bytes);
    return Error{tr("This .mat belongs to %1, so it was not replaced. Choose another name.")
                     .arg(program.isEmpty() ? tr("another program") : program),
                 path};
}

} // namespace relievo
