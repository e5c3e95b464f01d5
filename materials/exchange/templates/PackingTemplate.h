#pragma once

#include "materials/core/Result.h"
#include "materials/exchange/common/PackedImage.h"

namespace relievo {

/// What a template puts in one channel.
struct ChannelSource {
    /// None for `constant`.
    std::optional<Slot> slot;
    Channel component = Channel::R;
    bool isInverted = false;
    double constant = 0;

    /// As in the file: "roughness", "1-normal.g" or "0.5".
    [[nodiscard]] QString text() const;
    static std::optional<ChannelSource> fromText(const QString& text);
    /// The names of all the maps' channels.
    static const QStringList& mapNames();
};

/// Says which images an export has, and what is in each channel. docs/exporting.md has the file's format.
struct PackingTemplate {
    struct File {
        /// Fills {map} in the names.
        QString map;
        /// One, three or four.
        std::vector<ChannelSource> channels;
    };
    QString label;
    QString names = "{name}_{map}";
    std::vector<File> files;

    [[nodiscard]] QByteArray json() const;
};

/// A mistake is named by its key. `path` is only for errors.
Result<PackingTemplate> parseTemplate(const QByteArray& json, const QString& path);

/// Paths by name: those that ship with Relievo, and those in `folder`, which win.
std::map<QString, QString> listTemplates(const QString& folder);
/// `source` is a name from that list, or a file.
Result<PackingTemplate> readTemplate(const QString& source, const QString& folder = {});

} // namespace relievo
