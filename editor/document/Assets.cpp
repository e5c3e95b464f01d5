#include "editor/document/Assets.h"

#include "materials/core/Parallel.h"
#include "viewport/meshfile/MeshFile.h"

namespace relievo {
namespace {

template <class Asset>
Loaded<Asset> orLastGood(const Result<std::shared_ptr<const Asset>>& result,
                         const std::shared_ptr<const Asset>& lastGood) {
    return result ? Loaded<Asset>{*result} : Loaded<Asset>{lastGood, result.error()};
}

Loaded<Texture> findTexture(const Assets& assets, const TextureRequest& request) {
    const auto& requests = assets.needs.textures;
    const auto found = std::find(requests.begin(), requests.end(), request);
    return found == requests.end() ? Loaded<Texture>() : assets.textures[found - requests.begin()];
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
    }
    for (const Slot slot : allSlots)
        if (const TextureRequest request = textureRequest(material, slot);
            !request.path.isEmpty() && std::find(textures.begin(), textures.end(), request) == textures.end())
            textures.push_back(request);
}

Loaded<Texture> Assets::texture(const Material& material, Slot slot) const {
    return findTexture(*this, textureRequest(material, slot));
}

Warnings Assets::errors() const {
    Warnings errors;
    const auto add = [&](const std::optional<Error>& error) {
        if (error && !errors.contains(*error))
            errors << *error;
    };
    add(model.error);
    add(environment.error);
    for (const Loaded<Texture>& texture : textures)
        add(texture.error);
    return errors;
}

QStringList Assets::files() const {
    QStringList files{needs.mesh, needs.environment};
    if (model.value)
        files << model.value->files;
    for (const TextureRequest& request : needs.textures)
        files << request.path;
    files.removeIf(std::not_fn(isFileSource));
    files.removeDuplicates();
    return files;
}

Assets loadAssets(const Needs& needs, const Assets& previous, AssetCache& cache, Progress& progress) {
    Assets assets{.needs = needs, .textures = std::vector<Loaded<Texture>>(needs.textures.size())};
    std::vector<std::function<void()>> jobs;
    jobs.emplace_back([&] {
        assets.model = orLastGood(cache.model(needs.mesh, progress),
                                  previous.needs.mesh == needs.mesh ? previous.model.value : nullptr);
        if (!assets.model.value)
            assets.model.value = *cache.model(Preview().mesh, progress);
    });
    if (!needs.environment.isEmpty())
        jobs.emplace_back([&] {
            assets.environment = orLastGood(cache.environment(needs.environment, needs.showsPanorama),
                                            previous.environment.value);
        });
    for (std::size_t i = 0; i < needs.textures.size(); ++i)
        jobs.emplace_back([&, i] {
            assets.textures[i] =
                orLastGood(cache.texture(needs.textures[i]), findTexture(previous, needs.textures[i]).value);
        });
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
                .preview = state.preview};
    for (const Material& own : model->materials) {
        const PartMaterial* part = state.findPart(own.name);
        scene.materials.push_back(loadedMaterial(part ? part->material : state.material(), assets));
    }
    return scene;
}

} // namespace relievo
