#pragma once

#include "materials/core/Result.h"
#include "materials/model/Material.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace relievo {

inline constexpr const char* projectFileName = "relievo.json";

/// A project's relievo.json.
class ProjectSettings {
public:
    ProjectSettings() = default;
    /// Empty settings if the folder has no such file.
    static Result<ProjectSettings> read(const QString& folder, Warnings& warnings);
    /// Keeps the keys that it does not know.
    [[nodiscard]] Status write() const;

    [[nodiscard]] const QString& folder() const { return m_folder; }
    [[nodiscard]] std::optional<Convention> convention() const;
    [[nodiscard]] bool ignores(const QString& path) const;
    /// The codes of the findings that are to stay quiet.
    [[nodiscard]] QStringList acceptedFor(const QString& path) const;

    void setConvention(std::optional<Convention> convention);
    void setAccepted(const QString& path, const QStringList& codes);

private:
    [[nodiscard]] QString acceptedKeyOf(const QString& path) const;

    QString m_folder;
    QJsonObject m_json;
    QList<QRegularExpression> m_ignored;
};

/// The nearest folder with a relievo.json, from this one upwards. Empty if there is none.
QString projectFolderAbove(const QString& folder);

/// The convention of the engine whose project has this folder at its top.
std::optional<Convention> engineConventionOf(const QString& folder);

} // namespace relievo
