#include "editor/cli/OpenInputs.h"

#include "editor/document/ApplySources.h"
#include "materials/core/Limits.h"
#include "materials/model/ParameterText.h"

namespace relievo::cli {
namespace {

Result<Setting> parseSetting(const QString& text) {
    const QString key = text.section('=', 0, 0).trimmed();
    if (!text.contains('='))
        return Error{tr("--set takes KEY=VALUE, not %1.").arg(inQuotes(text))};
    const Parameter* row = findParameter(key);
    if (!row)
        return Error{tr("--set has no key %1. Did you mean %2?")
                         .arg(inQuotes(key), inQuotes(nearestParameterKey(key)))};
    const Result<Value> value = valueFromText(*row, text.section('=', 1));
    if (!value)
        return value.error();
    if (const auto* source = std::get_if<QString>(&*value);
        row->kind == Kind::File && !row->choices.empty() && isFileSource(*source))
        if (!checkReadable(*source, limits::imageFileBytes))
            return Error{tr("There is no such file to read, and %1 must be %2.")
                             .arg(inQuotes(key), allowedValues(*row)),
                         *source};
    return Setting{row, *value};
}

void reportTextures(const Sources& sources) {
    if (sources.judgedConvention == Convention::DirectX)
        printMessage(tr("%1: its pixels say DirectX, so it is read that way. --set normal_convention=opengl "
                        "overrides this.")
                         .arg(fileName(sources.filling.maps[Slot::Normal].path)));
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
    if (!sources.isWholeSet && sources.filling.leftOut.isEmpty())
        return;
    for (const QString& line : describeFilling(sources.filling))
        printMessage(line);
    for (const Error& file : sources.filling.leftOut)
        printMessage(tr("%1: left out. %2").arg(fileName(file.file), file.cause));
}

/// A map that only the mesh names may be missing or broken; the material then goes without it.
bool dropIfMeshsOwn(DocumentState& state, const Sources& sources, const QString& path) {
    const auto names = [&](const PerSlot<Map>& maps) {
        return std::any_of(maps.values.begin(), maps.values.end(),
                           [&](const Map& map) { return map.path == path; });
    };
    const auto& settings = sources.request.settings;
    if ((sources.preset && names(sources.preset->material.maps)) ||
        std::any_of(settings.begin(), settings.end(),
                    [&](const Setting& setting) { return setting.value == Value(path); }) ||
        std::none_of(state.parts.begin(), state.parts.end(),
                     [&](const PartMaterial& part) { return names(part.own.maps); }))
        return false;
    for (PartMaterial& part : state.parts)
        for (Material* material : {&part.material, &part.own})
            for (const Slot slot : allSlots)
                if (material->maps[slot].path == path)
                    clearSlot(*material, slot);
    return true;
}

} // namespace

QCommandLineOption setOption() {
    return {"set", tr("Sets any key of the .mat format, after the files. May be repeated."), "KEY=VALUE"};
}

Result<Inputs> openInputs(const QCommandLineParser& given, AssetCache& cache, bool needsEnvironment) {
    OpenRequest request{given.positionalArguments()};
    for (const QString& text : given.values("set")) {
        const Result<Setting> setting = parseSetting(text);
        if (!setting)
            return setting.error();
        request.settings.push_back(*setting);
    }
    Progress progress;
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
    for (const Error& error : assets.errors()) {
        if (!dropIfMeshsOwn(*state, *sources, error.file))
            return error;
        printWarnings({error});
    }
    return Inputs{*state, assets};
}

} // namespace relievo::cli
