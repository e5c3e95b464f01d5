#include "editor/document/AssetCache.h"

#include "editor/document/MeshProcess.h"
#include "materials/image/ImageFile.h"
#include "materials/image/ImageRows.h"
#include "viewport/mesh/Primitives.h"
#include "viewport/meshfile/MeshFile.h"
#include "viewport/scene/EnvironmentFile.h"

#include <QDir>

namespace relievo {

bool isFileSource(const QString& source) {
    return QDir::isAbsolutePath(source);
}

template <class Key, class Asset, class Load>
Result<std::shared_ptr<const Asset>> AssetCache::findOrLoad(std::list<Entry<Key, Asset>>& entries,
                                                            const Key& key, const QString& path, Load load) {
    const auto isCurrent = [](const auto& stamp) { return fileStamp(stamp.first) == stamp.second; };
    {
        const std::lock_guard lock(m_mutex);
        entries.remove_if([](const auto& entry) { return entry.asset.expired(); });
        for (const auto& entry : entries)
            if (auto asset = entry.asset.lock();
                asset && entry.key == key && std::all_of(entry.stamps.begin(), entry.stamps.end(), isCurrent))
                return asset;
    }
    // Stamped before reading, so that a save during the read counts as a change.
    Stamps stamps;
    if (isFileSource(path))
        stamps.emplace_back(path, fileStamp(path));
    try {
        Result<Asset> loaded = load(stamps);
        if (!loaded)
            return loaded.error();
        // Not make_shared: a weak pointer would keep the whole block.
        const std::shared_ptr<const Asset> asset(new Asset(std::move(*loaded)));
        const std::lock_guard lock(m_mutex);
        entries.push_front({key, stamps, asset});
        return asset;
    } catch (const std::bad_alloc&) {
        return Error{
            tr("There is not enough memory to load this. Close other programs, or use a smaller file."),
            path};
    }
}

Result<SharedImage> AssetCache::image(const QString& path) {
    return findOrLoad(m_images, path, path, [&](Stamps&) { return readImage(path); });
}

Result<SharedTexture> AssetCache::texture(const TextureRequest& request) {
    return findOrLoad(m_textures, request, request.path, [&](Stamps&) -> Result<Texture> {
        const Result<SharedImage> source = image(request.path);
        if (!source)
            return source.error();
        return makeTexture(*source, request);
    });
}

Result<SharedModel> AssetCache::model(const QString& source, Progress& progress) {
    return findOrLoad(m_models, source, source, [&](Stamps& stamps) -> Result<Model> {
        if (!isFileSource(source))
            return Model{makePrimitive(source)};
        Result<Model> model = readMeshIsolated(source, m_scratch, progress);
        for (const QString& file : model ? model->files : QStringList())
            stamps.emplace_back(file, fileStamp(file));
        return model;
    });
}

Result<std::shared_ptr<const Environment>> AssetCache::environment(const QString& source, bool withPanorama) {
    const std::pair key(source, withPanorama || isFileSource(source));
    return findOrLoad(m_environments, key, source, [&](Stamps&) -> Result<Environment> {
        if (source == "uniform")
            return makeEnvironment(
                std::make_shared<Image>(generateImage(2, 1, 3, Depth::Float, [](int, std::span<Rgba> pixels) {
                    std::fill(pixels.begin(), pixels.end(), Rgba{1, 1, 1, 1});
                })));
        if (isFileSource(source)) {
            const Result<SharedImage> panorama = image(source);
            return panorama ? Result<Environment>(makeEnvironment(*panorama)) : panorama.error();
        }
        const QString stem = installedPath("share/relievo/environments/" + source);
        Result<Environment> environment = readCubeMaps(stem + ".cubes");
        if (!environment || !withPanorama)
            return environment;
        const Result<SharedTexture> panorama = texture({stem + ".hdr"});
        if (!panorama)
            return panorama.error();
        environment->panorama = *panorama;
        return environment;
    });
}

} // namespace relievo
