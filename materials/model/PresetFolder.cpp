#include "materials/model/PresetFolder.h"

#include "materials/core/Files.h"
#include "materials/model/ParameterText.h"

#include <QDir>
#include <QJsonArray>

namespace relievo {
namespace {

/// Empty unless the value names a file.
QString pathIn(const Parameter& row, const Value& value) {
    const auto* text = std::get_if<QString>(&value);
    return row.kind == Kind::File && QDir::isAbsolutePath(*text) ? *text : QString();
}

/// A file that is itself a link keeps its name.
QString inRealFolder(const QString& path) {
    return QDir(resolvedPath(QFileInfo(path).path())).filePath(fileName(path));
}

/// Earlier releases shipped the built-in maps as PNG files, and the built-in environments as Radiance files.
std::optional<QString> successorOfBuiltIn(const QString& path) {
    if (path.isEmpty() || QFile::exists(path))
        return std::nullopt;
    if (path.endsWith(".hdr") && isInsideFolder(path, installedPath("share/relievo/environments")))
        return QFileInfo(path).completeBaseName();
    if (path.endsWith(".png") && isInsideFolder(path, installedPath("share/relievo/presets")))
        return path.chopped(3) + "webp";
    return std::nullopt;
}

} // namespace

PresetFolder::PresetFolder(const QString& presetPath)
    : m_named(QFileInfo(absolutePath(presetPath)).path()),
      m_real(QFileInfo(resolvedPath(presetPath)).path()) {}

Result<Value> PresetFolder::read(const Parameter& row, const QJsonValue& json) const {
    Result<Value> named = valueFromJson(row, json, m_named);
    if (named && row.kind == Kind::Files && json.isArray()) {
        QStringList paths;
        for (const QJsonValue name : json.toArray())
            paths << std::get<QString>(*read({.kind = Kind::File}, name));
        return Value(paths);
    }
    if (!named)
        return named;
    if (const std::optional<QString> successor = successorOfBuiltIn(pathIn(row, *named)))
        return Value(*successor);
    if (m_named == m_real || pathIn(row, *named).isEmpty())
        return named;
    Result<Value> real = valueFromJson(row, json, m_real);
    const QString namedFile = pathIn(row, *named);
    const QString realFile = pathIn(row, *real);
    // Presets of earlier releases start at the named folder.
    const bool isOnlyThere = QFile::exists(namedFile) && !QFile::exists(realFile);
    return isOnlyThere || inRealFolder(namedFile) == inRealFolder(realFile) ? named : real;
}

QString PresetFolder::write(const Parameter& row, const Value& value) const {
    if (row.kind == Kind::Files) {
        QStringList names;
        for (const QString& path : std::get<QStringList>(value))
            names << write({.kind = Kind::File}, path);
        return '[' + names.join(", ") + ']';
    }
    const QString path = pathIn(row, value);
    if (m_named == m_real || path.isEmpty() ||
        inRealFolder(QDir::cleanPath(QDir(m_real).filePath(QDir(m_named).relativeFilePath(path)))) ==
            inRealFolder(path))
        return valueToJson(row, value, m_named);
    return valueToJson(row, inRealFolder(path), m_real);
}

} // namespace relievo
