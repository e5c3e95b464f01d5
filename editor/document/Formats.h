#pragma once

#include "materials/exchange/common/ImportedMaterial.h"
#include "materials/exchange/common/Portable.h"
#include "materials/model/Preset.h"

#include <span>

namespace relievo {

struct Model;
struct PackingTemplate;

/// What opening a file makes of it.
enum class FileKind { Image, Preset, Mesh, Folder, Zip, ForeignMaterial, Unknown };

/// What a writer is given.
struct ExportInput {
    std::span<Portable> materials;
    /// Null unless the format `holdsMesh`.
    const Model* model;
    const Preview& preview;
    /// The main file, or the folder.
    QString path;
    /// Empty unless the format has a `packing`.
    const PackingTemplate* packing;
};

/// One row of the table that drives drops, file dialogs, the Export menu, `--help` and docs/formats.md.
struct Format {
    /// As typed after `--to`.
    QString key;
    QString label;
    FileKind kind = FileKind::Unknown;
    /// Of the files that open, in lower case and without dots. A function, because Assimp is slow to ask.
    std::function<QStringList()> extensions = [] { return QStringList(); };
    /// For an extension that formats share: whether the file is of this one.
    bool (*claims)(const QString& path) = nullptr;
    /// For a file whose extension says nothing.
    bool (*startsLike)(const QString& path) = nullptr;
    Result<ImportedMaterial> (*read)(const QByteArray& bytes, const QString& path,
                                     const ImportOptions& options) = nullptr;

    /// Throws std::bad_alloc.
    Status (*write)(const ExportInput& input, ExportFiles& output) = nullptr;
    /// Of the file that is written. Empty if the export is a folder.
    QString extension;
    bool holdsMesh = false;
    /// A mesh finds its materials here by name, so several are named after their parts.
    bool isNamedByPart = false;
    bool hasDetailSlot = false;
    /// For an export of textures alone: its template, unless another is chosen.
    QString packing;
};

const std::vector<Format>& formats();
/// The rows that have a writer.
const std::vector<Format>& exportFormats();
/// Of the formats of these kinds, or of all that open.
QStringList extensionsOf(const QList<FileKind>& kinds = {});

/// Without reading the file, so another program's .mat counts as a preset.
FileKind kindByExtension(const QString& path);
/// By extension, and by the first bytes where that says nothing or too little.
FileKind fileKind(const QString& path);
/// Of a material file: whether it is Relievo's, whole or damaged.
bool isOwnPreset(const QString& path);
bool isForeignMaterial(const QString& path);
/// `path` must be a foreign material.
Result<ImportedMaterial> readForeignMaterial(const QString& path, const ImportOptions& options = {});

} // namespace relievo
