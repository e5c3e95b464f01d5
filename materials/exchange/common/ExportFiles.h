#pragma once

#include "materials/image/Image.h"

#include <QHash>
#include <QStringList>

#include <vector>

namespace relievo {

/// What an export consists of, before any of it is on disk.
class ExportFiles {
public:
    struct File {
        /// From the export's folder, with `/`.
        QString name;
        QByteArray bytes;
    };

    /// The materials' own files first.
    std::vector<File> files;
    /// The parameters that the losses speak of.
    QStringList droppedKeys;

    void addMain(const QString& name, const QByteArray& bytes);
    /// Returns `name`.
    QString addPng(const QString& name, const Image& image);

    /// The losses that follow are this part's; with an empty name, the whole export's.
    void startPart(const QString& part) { m_part = part; }
    void drop(const QStringList& keys, const QString& sentence);
    /// One sentence for each thing that is lost. It names the parts, unless all `partCount` lose it.
    [[nodiscard]] QStringList losses(qsizetype partCount) const;

private:
    qsizetype m_mainCount = 0;
    QString m_part;
    QStringList m_sentences;
    QHash<QString, QStringList> m_partsLosing;
};

/// Marked, so that a later export can tell it from an artist's own image.
QByteArray pngBytes(const Image& image);
bool isExportedPng(const QString& path);

/// Users' text as one path element that is also harmless in a line of any of the formats.
QString plainName(const QString& text);

/// The folder for the images of a file such as "wall.mtl": "wall_mtl/". Exports that differ only in format
/// keep apart this way, and none lands among the artist's own textures.
QString imageFolderFor(const QString& mainName);

/// To six places, without an exponent.
QString decimal(double value);

} // namespace relievo
