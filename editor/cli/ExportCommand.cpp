#include "editor/cli/ExportBatch.h"
#include "editor/cli/HeldSignals.h"
#include "editor/cli/OpenInputs.h"
#include "editor/document/Exporting.h"
#include "editor/document/PresetSaving.h"
#include "editor/document/PresetState.h"
#include "editor/document/UserFolders.h"
#include "materials/core/Limits.h"
#include "materials/model/MatFile.h"

#include <QDir>
#include <QSettings>

namespace relievo::cli {
namespace {

QString targetKeys(bool foldersOnly = false) {
    QStringList keys;
    for (const Format& format : exportFormats())
        if (!foldersOnly || format.extension.isEmpty())
            keys << format.key;
    return keys.join(", ");
}

/// ".mat, .glb" and so on.
QString targetEndings() {
    QString endings = ".mat";
    for (const Format& format : exportFormats())
        if (!format.extension.isEmpty())
            endings += ", ." + format.extension;
    return endings;
}

/// Null for a preset of our own.
Result<const Format*> chooseTarget(const QCommandLineParser& given, const QString& output, bool isBatch) {
    const QString extension = fileExtension(output);
    const QString key = given.isSet("to") ? given.value("to") : "textures";
    if (!given.isSet("to") && !given.isSet("template")) {
        if (extension == "mat")
            return nullptr;
        for (const Format& target : exportFormats())
            if (!extension.isEmpty() && target.extension == extension)
                return &target;
        return Error{tr("End the name in one of %1, or name a folder and add --to with one of %2.")
                         .arg(targetEndings(), targetKeys(true)),
                     output};
    }
    for (const Format& target : exportFormats()) {
        if (target.key != key)
            continue;
        if (target.extension.isEmpty() && extension == "mat")
            return Error{
                tr("For this export, -o names a folder. The files in it are named after the material: "
                   "use --set name=NAME."),
                output};
        if (!target.extension.isEmpty() && target.extension != extension && !isBatch)
            return Error{tr("With --to %1, end the name in .%2.").arg(target.key, target.extension), output};
        return &target;
    }
    return Error{tr("--to takes one of %1, not %2.").arg(targetKeys(), inQuotes(given.value("to")))};
}

Result<ExportOptions> parseExportOptions(const QCommandLineParser& given, const Format* target) {
    for (const char* name : {"size", "image-format", "depth", "names", "template", "roughen-mips"})
        if (given.isSet(name) && (!target || (name == QString("template") && target->packing.isEmpty())))
            return Error{
                target ? tr("--template makes textures alone. Leave out --to, and name a folder after -o.")
                       : tr("A preset keeps its maps as they are. Leave out --%1, or export for an engine.")
                             .arg(name)};
    ExportOptions options{.images = {.size = given.value("size").toInt(),
                                     .names = given.value("names"),
                                     .roughensMips = given.isSet("roughen-mips")}};
    ImageOptions& images = options.images;
    if (given.isSet("size") && (images.size < 1 || images.size > limits::imageSide))
        return Error{tr("--size takes the longer side, from 1 to %1, not %2.")
                         .arg(QString::number(limits::imageSide), inQuotes(given.value("size")))};
    const qsizetype format =
        given.isSet("image-format")
            ? shippedFormatKeys().indexOf(given.value("image-format").toLower().replace("jpeg", "jpg"))
            : 0;
    if (format < 0)
        return Error{tr("--image-format takes one of %1, not %2.")
                         .arg(shippedFormatKeys().join(", "), inQuotes(given.value("image-format")))};
    images.format = ShippedFormat(format);
    if (given.isSet("depth")) {
        if (given.value("depth") != "8" &&
            (given.value("depth") != "16" || images.format != ShippedFormat::Png))
            return Error{tr("--depth takes 8, or for PNG 16; not %1.").arg(inQuotes(given.value("depth")))};
        images.depth = given.value("depth") == "8" ? Depth::Bits8 : Depth::Bits16;
    }
    if (const Status usable = given.isSet("names") ? checkNamePattern(images.names, "--names") : success;
        !usable)
        return usable.error();
    if (given.isSet("template")) {
        const Result<PackingTemplate> packing = readTemplate(
            given.value("template"), userFolder(QSettings("relievo", "relievo"), UserFolder::Templates));
        if (!packing)
            return packing.error();
        options.packing = *packing;
    }
    return options;
}

ExitStatus writePreset(const Inputs& inputs, const QString& output, AssetCache& cache) {
    if (const auto saved =
            savePreset(presetOf(inputs.state), output, cache.scratch(), *inputs.assets.model.value);
        !saved)
        return fail(saved.error());
    printResult(output);
    return Done;
}

ExitStatus writeForTarget(const Inputs& inputs, const Format& format, const QString& output,
                          const ExportOptions& options, AssetCache& cache) {
    Progress& progress = HeldSignals::progress();
    const Result<PreparedExport> prepared =
        prepareExport(inputs.state, format, output, options, cache, progress);
    if (!prepared)
        return fail(prepared.error());
    for (const QString& loss : prepared->losses)
        printWarnings({{loss}});
    if (const Status written = writeExport(*prepared, progress); !written)
        return fail(written.error());
    printExportedFiles(prepared->paths(), output);
    return Done;
}

ExitStatus runExport(const QCommandLineParser& given) {
    const Result<QString> output = outputPath(given);
    if (!output)
        return fail(output.error());
    const HeldSignals held;
    // Several go into a folder; a file takes the first, as `render` does.
    const bool namesFolder = (given.isSet("to") || given.isSet("template")) &&
                             !extensionsOf({FileKind::Mesh, FileKind::Preset, FileKind::ForeignMaterial})
                                  .contains(fileExtension(*output));
    Result<std::vector<ExportItem>> items =
        namesFolder ? findExportItems(given.positionalArguments(), *output) : std::vector<ExportItem>();
    if (!items)
        return fail(items.error());
    const bool isFolderOfOne = items->size() == 1 && QFileInfo(given.positionalArguments().front()).isDir();
    const bool hasPreset = isFolderOfOne && fileExtension(items->front().request.files.front()) == "mat";
    const Result<const Format*> target = chooseTarget(given, *output, items->size() > 1 || isFolderOfOne);
    if (!target)
        return fail(target.error());
    if (!*target)
        if (const Status replaceable = checkMatReplaceable(*output); !replaceable)
            return fail(replaceable.error());
    Result<ExportOptions> options = parseExportOptions(given, *target);
    if (!options)
        return fail(options.error());
    if (items->size() > 1 || hasPreset || (isFolderOfOne && !(*target)->extension.isEmpty())) {
        const Result<std::vector<Setting>> settings = parseSettings(given);
        if (!settings)
            return fail(settings.error());
        for (ExportItem& item : *items)
            item.request.settings = *settings;
        return exportItems(*items, **target, *output, *options);
    }
    AssetCache cache;
    const Result<Inputs> inputs = openInputs(given, cache, false);
    if (!inputs)
        return fail(inputs.error());
    if (!*target)
        return writePreset(*inputs, *output, cache);
    options->parts = inputs->setPart;
    // A folder's files take the material's name, so nameless materials would replace one another.
    if ((*target)->extension.isEmpty() && !given.positionalArguments().isEmpty())
        options->fallbackName =
            QFileInfo(absolutePath(given.positionalArguments().front())).completeBaseName();
    return writeForTarget(*inputs, **target, *output, *options, cache);
}

} // namespace

Command exportCommand() {
    return {
        "export",
        "[FILE...] -o PATH",
        tr("Saves what the files make as a .mat preset, or for another program. Many sets or presets go into "
           "one folder."),
        {outputOption("PATH",
                      tr("A file (%1), or a folder for --to %2.").arg(targetEndings(), targetKeys(true))),
         {"to", tr("One of %1. Needed for a folder.").arg(targetKeys()), "FORMAT"},
         {"size", tr("Of the images' longer side; the default keeps each map's."), "N"},
         {"image-format", tr("One of %1; the default is png.").arg(shippedFormatKeys().join(", ")), "FORMAT"},
         {"depth", tr("Bits a channel; the default keeps 16 for normals and height."), "8|16"},
         {"names", tr("The images' names, from {name}, {map} and {size}."), "PATTERN"},
         {"template", tr("Writes textures alone, packed by unreal, unity-hdrp, gltf or your own."),
          "NAME|FILE"},
         {"roughen-mips", tr("Adds the normals' variance to the roughness mips.")},
         setOption()},
        runExport};
}

} // namespace relievo::cli
