#pragma once

#include "editor/document/Formats.h"

class QSettings;

namespace relievo {

/// All that the export dialog asks.
struct ExportRequest {
    const Format* format = nullptr;
    /// The main file, or the folder.
    QString path;
    ImageOptions images;
    /// A name from `listTemplates`; empty for the format's own.
    QString packing;
    /// Empty for all of them.
    QStringList parts;
    bool repeatsOnSave = false;

    [[nodiscard]] QString folder() const;
    /// Keeps the folder.
    void setFormat(const Format& other, const QString& stem);
    bool operator==(const ExportRequest&) const = default;
};

/// Each preset's last export is kept with the settings, since its place belongs to this computer. An empty
/// `presetPath` stands for the last export of any.
void rememberExport(QSettings& settings, const QString& presetPath, const ExportRequest& request);
std::optional<ExportRequest> recallExport(const QSettings& settings, const QString& presetPath);

} // namespace relievo
