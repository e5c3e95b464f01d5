#include "editor/document/Assets.h"

#include "editor/document/PartVisibility.h"
#include "materials/core/Parallel.h"
#include "materials/core/UdimNames.h"
#include "viewport/meshfile/MeshFile.h"

#include <QSet>

namespace relievo {
namespace {

template <class Asset>
Loaded<Asset> orLastGood(const Result<std::shared_ptr<const Asset>>& result,
                         const std::shared_ptr<const Asset>& lastGood) {
    return result ? Loaded<Asset>{*result} : Loaded<Asset>{lastGood, result.error()};
}

Loaded<Texture> findTexture(const Assets& assets, const TextureRequest& request) {
    const auto found = assets.needs.textures.find(request);
    return found == assets.needs.textures.end() ? Loaded<Texture>() : assets.textures[*found];
}

} // namespace

Needs::Needs(const DocumentState& state) : mesh(state.preview.mesh) {
    for (const PartMaterial& part : state.parts)
        add(part.material, state.preview);
}

void Needs::add(const Material& material, const Preview& preview) {
    if (material.shading == Shading::Pbr) {
        environment = preview.environment;
        showsPanorama = preview.backdrop == Backdrop::Sharp;
        usesSun = preview.lightFollowsSun || preview.environmentShadows;
    }
    for (const Slot slot : allSlots)
        if (const TextureRequest request = textureRequest(material, slot);
            !request.path.isEmpty() && !textures.contains(request))
            textures.insert(request, std::size_t(textures.size()));
}

bool Needs::makesFromPhotos() const {
    return std::any_of(textures.keyBegin(), textures.keyEnd(), std::mem_fn(&TextureRequest::isFromPhoto));
}

Loaded<Texture> Assets::texture(const Material& material, Slot slot) const {
    return findTexture(*this, textureRequest(material, slot));
}

Warnings Assets::errors() const {
    Warnings errors;
    QSet<QString> said;
    const auto add = [&](const std::optional<Error>& error) {
        if (error && !said.contains(error->message())) {
            said << error->message();
            errors << *error;
        }
    };
    add(model.error);
    add(environment.error);
    for (const Loaded<Texture>& texture : textures)
        add(texture.error);
    return errors;
}

QStringList Assets::files() const {
    QStringList files{needs.mesh, needs.environment};
    for (const StampedFile& file : model.value ? model.value->stamps : std::vector<StampedFile>())
        files << file.path;
    for (const TextureRequest& request : needs.textures.keys())
        files << request.path;
    files.removeIf(std::not_fn(isFileSource));
    return withUdimTiles(files);
}

Assets loadAssets(const Needs& needs, const Assets& previous, AssetCache& cache, Progress& progress,
                  int draftSide) {
    Assets assets{.needs = needs, .textures = std::vector<Loaded<Texture>>(needs.textures.size())};
    assets.hasDrafts = draftSide > 0;
    std::vector<std::function<void()>> jobs;
    jobs.emplace_back([&] {
        assets.model = orLastGood(cache.model(needs.mesh, progress),
                                  previous.needs.mesh == needs.mesh ? previous.model.value : nullptr);
        if (!assets.model.value)
            assets.model.value = *cache.model(Preview().mesh, progress);
    });
    if (!needs.environment.isEmpty())
        jobs.emplace_back([&] {
            assets.environment =
                orLastGood(needs.usesSun ? cache.environmentWithSun(needs.environment, needs.showsPanorama)
                                         : cache.environment(needs.environment, needs.showsPanorama),
                           previous.environment.value);
        });
    const std::size_t firstTextureJob = jobs.size();
    jobs.resize(firstTextureJob + assets.textures.size());
    for (auto needed = needs.textures.begin(); needed != needs.textures.end(); ++needed)
        jobs[firstTextureJob + *needed] = [&, needed] {
            TextureRequest request = needed.key();
            const SharedTexture known = findTexture(previous, request).value;
            if (request.isFromPhoto() || request.source.evenLight > 0)
                request.source.draftSide = draftSide;
            assets.textures[*needed] = known && draftSide > 0 ? findTexture(previous, needed.key())
                                                              : orLastGood(cache.texture(request), known);
        };
    parallelRanges(jobs.size(), 1, [&](std::size_t begin, std::size_t end) {
        for (std::size_t job = begin; job < end && !progress.abandoned; ++job)
            jobs[job]();
    });
    return assets;
}

LoadedMaterial loadedMaterial(const Material& material, const Assets& assets) {
    LoadedMaterial loaded{material};
    for (const Slot slot : allSlots)
        loaded.textures[slot] = assets.texture(material, slot).value;
    return loaded;
}

Scene makeScene(const DocumentState& state, const Assets& assets) {
    const SharedModel& model = assets.model.value;
    Scene scene{.mesh = SharedMesh(model, &model->mesh),
                .environment = assets.environment.value,
                .preview = state.preview,
                .hidden = hiddenSubmeshes(state.preview, *model),
                .outlined = outlinedSubmeshes(state, *model)};
    const QHash<QString, const PartMaterial*> parts = state.partsByName();
    const PartMaterial* current = &state.currentPart();
    // A built-in mesh shows the current part.
    for (const Material& own : model->materials)
        scene.materials.push_back(loadedMaterial(
            (own.name.isEmpty() ? current : parts.value(own.name, current))->material, assets));
    return scene;
}

} // namespace relievo
