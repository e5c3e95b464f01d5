#include "materials/exchange/godot/GodotProperties.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"

#include <QDir>

namespace relievo {
namespace {

/// What stands between the brackets of "Name(...)".
QString argumentsOf(const QString& call) {
    return call.endsWith(')') ? call.chopped(1).section('(', 1).trimmed() : QString();
}

} // namespace

GodotProperties::GodotProperties(const std::vector<GodotSection>& sections, const QString& path,
                                 const ImportOptions& options, Warnings& warnings)
    : m_path(path), m_options(options), m_warnings(warnings) {
    for (const GodotSection& section : sections) {
        if (section.name == "ext_resource")
            m_pathOfId[section.text("id")] = section.text("path");
        else if (section.name == "resource")
            m_resource = section;
    }
    if (m_resource.name.isEmpty())
        m_error =
            Error{tr("It has no [resource] section, so it is incomplete. Save it again in Godot."), path};
}

void GodotProperties::reject(const QString& key, const QString& expected) {
    m_error = Error{
        tr("%1 must be %2, not %3. Set it again in Godot.").arg(key, expected, inQuotes(text(key))), m_path};
}

bool GodotProperties::flag(const QString& key, bool fallback) {
    if (!has(key))
        return fallback;
    const QString value = text(key);
    if (!QStringList{"true", "false", "1", "0"}.contains(value))
        reject(key, tr("true or false"));
    return value == "true" || value == "1";
}

double GodotProperties::number(const QString& key, double fallback) {
    const std::optional<double> value = readNumber(text(key));
    if (!value && has(key))
        reject(key, tr("a number with a decimal point"));
    return value.value_or(fallback);
}

std::vector<double> GodotProperties::numbers(const QString& key, const std::vector<double>& fallback) {
    if (!has(key))
        return fallback;
    const QStringList words = argumentsOf(text(key)).split(',');
    std::vector<double> values;
    for (const QString& word : words)
        if (const std::optional<double> value = readNumber(word))
            values.push_back(*value);
    if (std::ssize(values) == words.size() && values.size() == fallback.size())
        return values;
    reject(key, tr("%1 numbers in brackets").arg(fallback.size()));
    return fallback;
}

QString locateGodotFile(const QString& name, const QString& resource, const ImportOptions& options) {
    const QString root = "res://";
    if (!name.startsWith(root))
        return options.pathOf(name, resource);
    // The root is the folder of project.godot, which a copied folder of assets lacks.
    const QString relative = name.mid(root.size());
    QDir above = QFileInfo(absolutePath(resource)).dir();
    QString nearest;
    do {
        const QString path = QDir::cleanPath(above.path() + '/' + relative);
        if (above.exists("project.godot"))
            return options.pathOf(path, resource);
        if (nearest.isEmpty() && QFileInfo(path).isFile())
            nearest = path;
    } while (above.cdUp());
    return nearest.isEmpty() ? options.pathOf(relative, resource) : nearest;
}

QString GodotProperties::texture(const QString& key) {
    if (!has(key))
        return {};
    const auto found = m_pathOfId.find(godotString(argumentsOf(text(key))));
    if (text(key).startsWith("ExtResource") && found != m_pathOfId.end() && !found->second.isEmpty())
        return locateGodotFile(found->second, m_path, m_options);
    m_warnings << Error{
        tr("The texture for %1 is missing: %2 names no file. In Godot, save it as an image and use that.")
            .arg(key, inQuotes(text(key))),
        m_path};
    return {};
}

bool GodotProperties::importFlag(const QString& imagePath, const QString& key) {
    const QString path = imagePath + ".import";
    if (imagePath.isEmpty() || !QFileInfo::exists(path))
        return false;
    const Result<QByteArray> bytes = readFile(path, limits::foreignMaterialBytes);
    const Result<std::vector<GodotSection>> sections = bytes ? readGodotText(*bytes, path) : bytes.error();
    if (!sections)
        m_warnings << Error{tr("The texture is used without its settings. %1").arg(sections.error().cause),
                            path};
    return sections && std::any_of(sections->begin(), sections->end(),
                                   [&](const GodotSection& section) { return section.text(key) == "true"; });
}

} // namespace relievo
