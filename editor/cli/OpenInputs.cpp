#include "editor/cli/OpenInputs.h"

#include "editor/cli/HeldSignals.h"
#include "editor/document/ApplySources.h"
#include "editor/document/PresetSaving.h"
#include "materials/core/Limits.h"
#include "materials/model/ParameterText.h"

#include <QSet>

namespace relievo::cli {
namespace {

Result<Setting> parseSetting(const QString& text) {
    const QString target = text.section('=', 0, 0);
    const QString key = target.section(':', -1).trimmed();
    const auto part = target.contains(':') ? std::optional(target.section(':', 0, -2)) : std::nullopt;
    if (!text.contains('='))
        return Error{tr("--set takes KEY=VALUE or PART:KEY=VALUE, not %1.").arg(inQuotes(text))};
    const Parameter* row = findParameter(key);
    if (!row)
        return Error{tr("--set has no key %1. Did you mean %2?")
                         .arg(inQuotes(key), inQuotes(nearestParameterKey(key)))};
    if (part && row->inPreview())
        return Error{tr("%1 belongs to the scene, not to one part. Write it without %2.")
                         .arg(inQuotes(key), inQuotes(*part + ':'))};
    const Result<Value> value = valueFromText(*row, text.section('=', 1));
    if (!value)
        return value.error();
    if (const auto* source = std::get_if<QString>(&*value);
        row->kind == Kind::File && !row->choices.empty() && isFileSource(*source))
        if (!checkReadable(*source, limits::imageFileBytes))
            return Error{tr("There is no such file to read, and %1 must be %2.")
                             .arg(inQuotes(key), allowedValues(*row)),
                         *source};
    return Setting{row, *value, part};
}

void reportTextures(const Sources& sources) {
    if (sources.textures.judgedConvention == Convention::DirectX)
        printMessage(tr("%1: its pixels say DirectX, so it is read that way. --set normal_convention=opengl "
                        "overrides this.")
                         .arg(fileName(sources.textures.filling.maps[Slot::Normal].path)));
    if (sources.sets.size() > 1) {
        QStringList others;
        for (const TextureSet& set :
             std::span(sources.sets).subspan(1, std::min<std::size_t>(10, sources.sets.size() - 1)))
            others << inQuotes(set.title);
        printWarnings(
            {{tr("There are %1 texture sets, so the first, %2, is used. To use another (%3), name its files.")
                  .arg(QString::number(sources.sets.size()), inQuotes(sources.sets.front().title),
                       others.join(", "))}});
    }
    if (const QString& mesh = sources.meshBesideImages; !mesh.isEmpty() && !sources.shownModel())
        printWarnings({{tr("This mesh lies among the images and was not opened. To use it, name it too, "
                           "unpacked if it is in a zip."),
                        fileName(mesh)}});
    if (!sources.textures.isWholeSet && sources.partTextures.empty() && sources.leftOut.isEmpty())
        return;
    for (const QString& line : describeTextures(sources))
        printMessage(line);
    for (const Error& file : sources.leftOut)
        printMessage(tr("%1: left out. %2").arg(fileName(file.file), file.cause));
}

/// A map that only the mesh names may be missing or broken; the material then goes without it.
Status dropMeshsBrokenMaps(DocumentState& state, const Sources& sources, const Warnings& errors) {
    QSet<QString> optional;
    for (const PartMaterial& part : state.parts)
        for (const QString& path : part.own ? mapPaths(*part.own) : QStringList())
            optional << path;
    for (const QString& path : sources.preset ? imageFilesOf(*sources.preset) : QStringList())
        optional.remove(path);
    for (const Setting& setting : sources.request.settings)
        if (const auto* path = std::get_if<QString>(&setting.value))
            optional.remove(*path);
    QSet<QString> broken;
    for (const Error& error : errors) {
        if (!optional.contains(error.file))
            return error;
        printWarnings({error});
        broken << error.file;
    }
    const auto drop = [&](Material& material) {
        for (const Slot slot : allSlots)
            if (broken.contains(material.maps[slot].path))
                clearSlot(material, slot);
    };
    for (PartMaterial& part : state.parts) {
        drop(part.material);
        if (part.own)
            drop(*part.own);
    }
    return success;
}

} // namespace

QCommandLineOption setOption() {
    return {
        "set",
        tr("Sets any key of the .mat format, after the files; PART:KEY=VALUE, on one part. May be repeated."),
        "KEY=VALUE"};
}

Result<std::vector<Setting>> parseSettings(const QCommandLineParser& given) {
    std::vector<Setting> settings;
    for (const QString& text : given.values("set")) {
        const Result<Setting> setting = parseSetting(text);
        if (!setting)
            return setting.error();
        settings.push_back(*setting);
    }
    return settings;
}

Result<Inputs> openInputs(const QCommandLineParser& given, AssetCache& cache, bool needsEnvironment) {
    const Result<std::vector<Setting>> settings = parseSettings(given);
    if (!settings)
        return settings.error();
    return openInputs({.files = given.positionalArguments(), .settings = *settings}, cache, needsEnvironment);
}

Result<Inputs> openInputs(const OpenRequest& request, AssetCache& cache, bool needsEnvironment) {
    Progress& progress = HeldSignals::progress();
    Result<Sources> sources = readSources(request, cache, progress);
    if (!sources)
        return sources.error();
    Result<DocumentState> state = applySources({}, *sources, MeshMaterials::ItsOwn, sources->warnings);
    printWarnings(sources->warnings);
    if (!state)
        return state.error();
    reportTextures(*sources);

    Needs needs(*state);
    if (isFileSource(state->preview.environment))
        if (const Status readable = checkReadable(state->preview.environment, limits::imageFileBytes);
            !readable)
            return readable.error();
    if (!sources->environment.isEmpty() && needs.environment.isEmpty())
        printWarnings(
            {{tr("An HDRI lights PBR materials only. Add --set shading=pbr."), sources->environment}});
    if (!needsEnvironment)
        needs.environment.clear();
    Assets assets = loadAssets(needs, {}, cache, progress);
    if (progress.abandoned)
        return Error{tr("Loading was abandoned.")};
    const QStringList files = sourceFiles(*state, assets.model.value.get()) + request.files;
    if (const Status dropped = dropMeshsBrokenMaps(*state, *sources, assets.errors()); !dropped)
        return dropped.error();
    const bool isPartSet = std::ranges::any_of(
        request.settings, [](const Setting& setting) { return setting.row->key == "part"; });
    return Inputs{*state, assets, isPartSet ? state->pickedParts() : QStringList(), files};
}

Status checkNoneIsRead(const QStringList& outputs, const QStringList& files) {
    if (const QString path = firstAmong(outputs, files); !path.isEmpty())
        return Error{
            tr("What is drawn is read from this file, so it was not replaced. Choose another name after -o."),
            path};
    return success;
}

} // namespace relievo::cli
