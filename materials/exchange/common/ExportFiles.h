#pragma once

#include "materials/image/Image.h"

#include <QStringList>

#include <vector>

namespace relievo {

/// What an export consists of, before any of it is on disk.
struct ExportFiles {
    struct File {
        /// From the export's folder, with `/`.
        QString name;
        QByteArray bytes;
    };

    /// The main one first.
    std::vector<File> files;
    QStringList losses;
    /// The parameters that `losses` speak of.
    QStringList droppedKeys;

    void addMain(const QString& name, const QByteArray& bytes);
    /// Returns `name`.
    QString addPng(const QString& name, const Image& image);
    void drop(const QStringList& keys, const QString& sentence);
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
