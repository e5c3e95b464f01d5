#include "editor/document/Formats.h"

#include "materials/core/Limits.h"
#include "materials/exchange/godot/GodotReader.h"
#include "materials/exchange/godot/GodotWriter.h"
#include "materials/exchange/mtl/MtlReader.h"
#include "materials/exchange/mtl/MtlWriter.h"
#include "materials/exchange/templates/TemplateWriter.h"
#include "materials/exchange/unity/UnityReader.h"
#include "materials/exchange/unity/UnityWriter.h"
#include "materials/image/ImageFile.h"
#include "materials/model/EngineRules.h"
#include "materials/model/ForeignMat.h"
#include "materials/model/MatFile.h"
#include "viewport/gltf/GltfWriter.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace relievo {
namespace {

std::function<QStringList()> only(const char* extension) {
    return [extension] { return QStringList{extension}; };
}

bool isUnitys(const QString& path) {
    return foreignMatProgram(readFileStart(path, foreignMatSignatureBytes)).startsWith("Unity");
}

template <Status (*write)(std::span<Portable>, const QString&, ExportFiles&)>
Status writeMaterials(const ExportInput& input, ExportFiles& output) {
    return write(input.materials, input.path, output);
}

Status writeMtlForEngine(const ExportInput& input, ExportFiles& output) {
    return writeMtl(input.materials, input.path, rulesOf(input.preview.engine).green, output);
}

Status writeModel(const ExportInput& input, ExportFiles& output) {
    return writeGltf(input.materials, *input.model, input.preview, input.path, output);
}

Status writeTextures(const ExportInput& input, ExportFiles& output) {
    return writeByTemplate(input.materials, *input.packing, output);
}

Status writeForUnreal(const ExportInput& input, ExportFiles& output) {
    static const QRegularExpression notInAssetNames(R"([^\p{L}\p{N}]+)");
    for (Portable& portable : input.materials)
        portable.fileStem.replace(notInAssetNames, "_");
    if (output.options.format == ShippedFormat::Dds)
        output.drop({}, tr("Unreal's editor compresses textures itself, and may refuse a compressed DDS."));
    return writeTextures(input, output);
}

const Format* formatOf(const QString& path) {
    const QString extension = fileExtension(path);
    for (const Format& format : formats())
        if (format.extensions().contains(extension) && (!format.claims || format.claims(path)))
            return &format;
    for (const Format& format : formats())
        if (format.startsLike && format.startsLike(path))
            return &format;
    return nullptr;
}

} // namespace

const std::vector<Format>& formats() {
    using enum FileKind;
    static const std::vector<Format> table{
        {.label = tr("Images"), .kind = Image, .extensions = imageExtensions, .startsLike = startsLikeImage},
        {.label = tr("Relievo preset"),
         .kind = Preset,
         .extensions = only("mat"),
         .claims = [](const QString& path) { return !isUnitys(path); },
         .startsLike =
             [](const QString& path) { return readFileStart(path, 4096).contains("\"relievo-material\""); }},
        {.label = tr("Zip"), .kind = Zip, .extensions = only("zip")},
        {.key = "glb",
         .label = tr("glTF, one file"),
         .kind = Mesh,
         .extensions = only("glb"),
         .write = writeModel,
         .extension = "glb",
         .holdsMesh = true,
         .isNamedByPart = true},
        {.key = "gltf",
         .label = tr("glTF, separate files"),
         .kind = Mesh,
         .extensions = only("gltf"),
         .write = writeModel,
         .extension = "gltf",
         .holdsMesh = true,
         .isNamedByPart = true},
        {.key = "mtl",
         .label = tr("Wavefront MTL"),
         .kind = ForeignMaterial,
         .extensions = only("mtl"),
         .read = readMtl,
         .write = writeMtlForEngine,
         .extension = "mtl",
         .isNamedByPart = true},
        {.key = "godot",
         .label = tr("Godot 4"),
         .kind = ForeignMaterial,
         .extensions = only("tres"),
         .read = readGodotMaterial,
         .write = writeMaterials<writeGodot>,
         .extension = "tres",
         .hasDetailSlot = true},
        {.key = "unity-standard",
         .label = tr("Unity Standard"),
         .kind = ForeignMaterial,
         .extensions = only("mat"),
         .claims = isUnitys,
         .read = readUnityMaterial,
         .write = writeMaterials<writeUnityStandard>,
         .hasDetailSlot = true},
        {.key = "unity-urp",
         .label = tr("Unity URP"),
         .kind = ForeignMaterial,
         .extensions = only("mat"),
         .claims = isUnitys,
         .read = readUnityMaterial,
         .write = writeMaterials<writeUnityUrp>,
         .hasDetailSlot = true},
        {.key = "unreal", .label = tr("Unreal textures"), .write = writeForUnreal, .packing = "unreal"},
        {.key = "textures", .label = tr("Textures by a template"), .write = writeTextures, .packing = "gltf"},
        {.label = tr("Other meshes"), .kind = Mesh, .extensions = meshExtensions},
    };
    return table;
}

const std::vector<Format>& exportFormats() {
    static const std::vector<Format> writable = [] {
        std::vector<Format> rows = formats();
        std::erase_if(rows, [](const Format& format) { return !format.write; });
        return rows;
    }();
    return writable;
}

QStringList extensionsOf(const QList<FileKind>& kinds) {
    QStringList extensions;
    for (const Format& format : formats())
        if (kinds.isEmpty() || kinds.contains(format.kind))
            extensions << format.extensions();
    extensions.removeDuplicates();
    return extensions;
}

FileKind kindByExtension(const QString& path) {
    const QString extension = fileExtension(path);
    for (const Format& format : formats())
        if (format.extensions().contains(extension))
            return format.kind;
    return FileKind::Unknown;
}

FileKind fileKind(const QString& path) {
    if (QFileInfo(path).isDir())
        return FileKind::Folder;
    const Format* format = formatOf(path);
    return format ? format->kind : FileKind::Unknown;
}

bool isOwnPreset(const QString& path) {
    return kindByExtension(path) != FileKind::ForeignMaterial && checkMatReplaceable(path);
}

bool isForeignMaterial(const QString& path) {
    return fileKind(path) == FileKind::ForeignMaterial;
}

Result<ImportedMaterial> readForeignMaterial(const QString& path, const ImportOptions& options) {
    // Before the size limit, because such files are often past it.
    if (foreignMatProgram(readFileStart(path, foreignMatSignatureBytes)) == "Unity (binary)")
        return Error{tr("This is one of Unity's binary materials. In Unity's Project Settings, under Editor, "
                        "set Asset Serialization to Force Text."),
                     path};
    const Result<QByteArray> bytes = readFile(path, limits::foreignMaterialBytes);
    if (!bytes)
        return bytes.error();
    const Format* format = formatOf(path);
    if (!format || !format->read)
        return Error{tr("The file changed while it was being opened. Open it again."), path};
    Result<ImportedMaterial> imported = format->read(*bytes, path, options);
    if (imported && imported->material.name.isEmpty())
        imported->material.name = QFileInfo(path).completeBaseName();
    return imported;
}

} // namespace relievo
