#include "materials/project/ProjectSettings.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/doctor/Finding.h"
#include "materials/platform/Platform.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTextStream>

namespace relievo {
namespace {

/// As in .gitignore: a pattern with no slash before its end matches at any level, and a folder's covers its
/// contents.
QRegularExpression ignorePattern(QString pattern) {
    static const QRegularExpression outerSlashes(R"(^\.?/|/$)");
    pattern.replace('\\', '/');
    const bool isAnchored = pattern.left(pattern.size() - 1).contains('/');
    const QString body = QRegularExpression::escape(pattern.remove(outerSlashes))
                             .replace(R"(\*\*\/)", "(.*/)?")
                             .replace(R"(\*\*)", ".*")
                             .replace(R"(\*)", "[^/]*")
                             .replace(R"(\?)", "[^/]");
    return QRegularExpression((isAnchored ? "^" : "(^|/)") + body + "(/|$)",
                              QRegularExpression::CaseInsensitiveOption);
}

bool isListOfTexts(const QJsonValue& value) {
    const QJsonArray list = value.toArray();
    return value.isArray() &&
           std::all_of(list.begin(), list.end(), [](const QJsonValue& item) { return item.isString(); });
}

} // namespace

Result<ProjectSettings> ProjectSettings::read(const QString& folder, Warnings& warnings) {
    ProjectSettings settings;
    settings.m_folder = folder;
    const QString path = QDir(folder).filePath(projectFileName);
    if (!QFileInfo::exists(path))
        return settings;
    const Result<QByteArray> bytes = readFile(path, limits::presetFileBytes);
    if (!bytes)
        return bytes.error();
    QJsonParseError parsed;
    const QJsonDocument document = QJsonDocument::fromJson(QTextStream(*bytes).readAll().toUtf8(), &parsed);
    if (!document.isObject())
        return Error{tr("This is not a JSON object (%1, at byte %2). Correct it, or delete it.")
                         .arg(parsed.errorString(), QString::number(parsed.offset)),
                     path};
    const QJsonObject& json = settings.m_json = document.object();
    const QJsonObject accepted = json["accepted"].toObject();
    if (json.contains("convention") && !settings.convention())
        return Error{tr(R"("convention" must be "opengl" or "directx".)"), path};
    if (json.contains("ignore") && !isListOfTexts(json["ignore"]))
        return Error{tr(R"("ignore" must be a list of patterns, such as ["UI", "*.psd"].)"), path};
    if (json.contains("accepted") &&
        (!json["accepted"].isObject() || !std::all_of(accepted.begin(), accepted.end(), isListOfTexts)))
        return Error{tr(R"("accepted" must list codes for each file, such as {"wall_n.png": ["seam"]}.)"),
                     path};
    const QStringList known{"convention", "ignore", "accepted"};
    for (const QString& key : json.keys())
        if (!known.contains(key))
            warnings << Error{tr("The key %1 is unknown. Did you mean %2?")
                                  .arg(inQuotes(key), inQuotes(nearestWord(key, known))),
                              path};
    for (const QJsonValue pattern : json["ignore"].toArray())
        if (!pattern.toString().isEmpty())
            settings.m_ignored << ignorePattern(pattern.toString());
    return settings;
}

Status ProjectSettings::write() const {
    return writeFile(QDir(m_folder).filePath(projectFileName), QJsonDocument(m_json).toJson());
}

std::optional<Convention> ProjectSettings::convention() const {
    for (const Convention convention : {Convention::OpenGl, Convention::DirectX})
        if (m_json["convention"].toString().toLower() == conventionKey(convention))
            return convention;
    return std::nullopt;
}

bool ProjectSettings::ignores(const QString& path) const {
    if (m_ignored.isEmpty())
        return false;
    const QString relative = QDir(m_folder).relativeFilePath(path);
    return std::ranges::any_of(m_ignored,
                               [&](const QRegularExpression& pattern) { return relative.contains(pattern); });
}

QString ProjectSettings::acceptedKeyOf(const QString& path) const {
    QString relative = QDir(m_folder).relativeFilePath(path);
    if (platform::pathCase == Qt::CaseInsensitive)
        for (const QString& key : m_json["accepted"].toObject().keys())
            if (key.compare(relative, Qt::CaseInsensitive) == 0)
                return key;
    return relative;
}

QStringList ProjectSettings::acceptedFor(const QString& path) const {
    return m_json["accepted"][acceptedKeyOf(path)].toVariant().toStringList();
}

void ProjectSettings::setConvention(std::optional<Convention> convention) {
    m_json.insert("convention", convention ? QJsonValue(conventionKey(convention)) : QJsonValue::Undefined);
}

void ProjectSettings::setAccepted(const QString& path, const QStringList& codes) {
    QJsonObject accepted = m_json.value("accepted").toObject();
    accepted.insert(acceptedKeyOf(path),
                    codes.isEmpty() ? QJsonValue::Undefined : QJsonValue(QJsonArray::fromStringList(codes)));
    m_json.insert("accepted", accepted.isEmpty() ? QJsonValue::Undefined : QJsonValue(accepted));
}

QString projectFolderAbove(const QString& folder) {
    QDir above(folder);
    while (!above.exists(projectFileName))
        if (above.isRoot() || !above.cdUp())
            return {};
    return above.path();
}

std::optional<Convention> engineConventionOf(const QString& folder) {
    const QDir top(folder);
    if (top.exists("project.godot") || (top.exists("Assets") && top.exists("ProjectSettings")))
        return Convention::OpenGl;
    if (top.exists("Content") && !top.entryList({"*.uproject"}, QDir::Files).isEmpty())
        return Convention::DirectX;
    return std::nullopt;
}

} // namespace relievo
