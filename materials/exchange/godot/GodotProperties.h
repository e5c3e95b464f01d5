#pragma once

#include "materials/exchange/common/ImportedMaterial.h"
#include "materials/exchange/godot/GodotText.h"

namespace relievo {

/// The values of a .tres file's own resource. A value of the wrong form gives its default and sets `error`.
class GodotProperties {
public:
    GodotProperties(const std::vector<GodotSection>& sections, const QString& path,
                    const ImportOptions& options, Warnings& warnings);

    [[nodiscard]] QString text(const QString& key) const { return m_resource.text(key); }
    [[nodiscard]] bool has(const QString& key) const { return !text(key).isEmpty() && text(key) != "null"; }
    bool flag(const QString& key, bool fallback = false);
    double number(const QString& key, double fallback);
    /// The arguments of a Color or a Vector3, which are as many as in `fallback`.
    std::vector<double> numbers(const QString& key, const std::vector<double>& fallback);
    /// The image file, which may be missing. Empty if there is none, with a warning if it is not a file.
    QString texture(const QString& key);
    /// Whether the image's .import file turns a setting on.
    bool importFlag(const QString& imagePath, const QString& key);

    [[nodiscard]] const std::optional<Error>& error() const { return m_error; }

private:
    void reject(const QString& key, const QString& expected);

    const QString& m_path;
    const ImportOptions& m_options;
    Warnings& m_warnings;
    GodotSection m_resource;
    std::map<QString, QString> m_pathOfId;
    std::optional<Error> m_error;
};

/// Where the file lies that `resource` calls `name`, such as "res://wall.png".
QString locateGodotFile(const QString& name, const QString& resource, const ImportOptions& options);

} // namespace relievo
