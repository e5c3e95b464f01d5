#include "editor/document/AssetCache.h"

#include "editor/document/MeshProcess.h"
#include "materials/core/UdimNames.h"
#include "materials/image/ImageFile.h"
#include "materials/image/ImageRows.h"
#include "materials/make/PhotoRelief.h"
#include "materials/make/SeamCut.h"
#include "materials/normalmap/Filters.h"
#include "materials/normalmap/ImageLook.h"
#include "materials/texture/UdimSheet.h"
#include "viewport/mesh/Primitives.h"
#include "viewport/meshfile/MeshFile.h"
#include "viewport/scene/EnvironmentFile.h"
#include "viewport/scene/SunAndSky.h"

#include <QDir>

namespace relievo {
namespace {

QString builtInEnvironmentStem(const QString& name) {
    return installedPath("share/relievo/environments/" + name);
}

/// Only an environment that is prefiltered already can do without.
bool comesWithPanorama(const QString& source, bool isWanted) {
    return isWanted || isFileSource(source) || !hasCubeMaps(builtInEnvironmentStem(source));
}

} // namespace

bool isFileSource(const QString& source) {
    return QDir::isAbsolutePath(source);
}

template <class Key, class Asset, class Load>
Result<std::shared_ptr<const Asset>> AssetCache::findOrLoad(Entries<Key, Asset>& entries, const Key& key,
                                                            const QString& path, Load load) {
    const auto known = [&] {
        const std::lock_guard lock(m_mutex);
        return entries.byKey.value(key);
    }();
    if (auto asset = known.asset.lock();
        asset && std::ranges::none_of(known.stamps, &StampedFile::hasChanged))
        return asset;
    // Stamped before reading, so that a save during the read counts as a change.
    Stamps stamps;
    if (isFileSource(path))
        stamps.push_back({path, fileStamp(path)});
    try {
        Result<Asset> loaded = load(stamps);
        if (!loaded)
            return loaded.error();
        // Not make_shared: a weak pointer would keep the whole block.
        const std::shared_ptr<const Asset> asset(new Asset(std::move(*loaded)));
        const std::lock_guard lock(m_mutex);
        entries.byKey.insert(key, {stamps, asset});
        if (entries.byKey.size() > 2 * entries.sizeAfterSweep) {
            entries.byKey.removeIf(
                [](typename decltype(entries.byKey)::iterator entry) { return entry->asset.expired(); });
            entries.sizeAfterSweep = entries.byKey.size();
        }
        return asset;
    } catch (const std::bad_alloc&) {
        return outOfMemory(path);
    }
}

Result<SharedImage> AssetCache::image(const QString& path) {
    return findOrLoad(m_images, path, path, [&](Stamps&) { return readImage(path); });
}

Result<SharedImage> AssetCache::source(const SourceRequest& request, std::vector<SharedImage>& origins) {
    // Each step is cached under the request without the later ones.
    SourceRequest earlier{request.path, request.draftSide, request.evenLight};
    if (request.seamGuide.isEmpty())
        earlier = {request.path, request.evenLight > 0 ? request.draftSide : 0};
    Result<SharedImage> input = earlier == request ? image(request.path) : source(earlier, origins);
    if (!input || earlier == request)
        return input;
    origins.push_back(*input);
    if (!request.seamGuide.isEmpty()) {
        // The cut must not change between the draft and the full map, so both take it from a draft.
        constexpr int guideSide = 512;
        Result<SharedImage> guide = source({request.seamGuide, guideSide, request.guideEvenLight}, origins);
        if (!guide)
            return guide;
        origins.push_back(*guide);
        return findOrLoad(m_sources, request, request.path, [&](Stamps& stamps) -> Result<Image> {
            stamps.push_back({request.seamGuide, fileStamp(request.seamGuide)});
            const bool holdsNormals = request.content == Content::Normal && isNormalMap(imageLook(**input));
            return SeamCut(**guide).applied(**input, holdsNormals ? Averaging::Normals : Averaging::Plain);
        });
    }
    if (request.evenLight == 0 && std::max((*input)->width(), (*input)->height()) <= request.draftSide)
        return input;
    return findOrLoad(m_sources, request, request.path, [&](Stamps&) -> Result<Image> {
        return request.evenLight > 0
                   ? evenlyLit(**input, request.evenLight)
                   : resampled(**input, sizeWithLongestSide(**input, request.draftSide), Averaging::Plain);
    });
}

Result<SharedTexture> AssetCache::texture(const TextureRequest& request) {
    return findOrLoad(m_textures, request, request.path, [&](Stamps& stamps) -> Result<Texture> {
        if (const std::map<int, QString> tiles = udimTiles(request.path);
            request.joinsUdimTiles && !tiles.empty()) {
            for (const auto& [number, path] : tiles)
                stamps.push_back({path, fileStamp(path)});
            Result<UdimSheet> sheet = joinUdimTiles(tiles, request.content == Content::Color,
                                                    [&](const QString& path) { return image(path); });
            if (!sheet)
                return sheet.error();
            Texture texture = makeTexture(std::make_shared<Image>(std::move(sheet->image)), request);
            texture.tiles = sheet->tiles;
            texture.hasReducedTiles = sheet->isReduced;
            return texture;
        }
        SourceRequest wanted = request.source;
        wanted.path = request.path;
        if (!wanted.seamGuide.isEmpty())
            stamps.push_back({wanted.seamGuide, fileStamp(wanted.seamGuide)});
        std::vector<SharedImage> origins;
        const Result<SharedImage> image = source(wanted, origins);
        if (!image)
            return image.error();
        origins.push_back(*image);
        Texture texture = makeTexture(*image, request);
        if (origins.size() > 1 || request.isFromPhoto())
            texture.origins = std::move(origins);
        return texture;
    });
}

Result<SharedModel> AssetCache::model(const QString& source, Progress& progress, MeshRole role) {
    return findOrLoad(m_models, std::pair(source, int(role)), source, [&](Stamps& stamps) -> Result<Model> {
        if (!isFileSource(source))
            return Model{makePrimitive(source)};
        Result<Model> model = readMeshIsolated(source, m_scratch, progress, {.role = role});
        if (model)
            stamps.insert(stamps.end(), model->stamps.begin(), model->stamps.end());
        return model;
    });
}

Result<std::shared_ptr<const Environment>> AssetCache::environment(const QString& source, bool withPanorama) {
    const std::pair key(source, comesWithPanorama(source, withPanorama));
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
        return readBuiltInEnvironment(builtInEnvironmentStem(source), withPanorama);
    });
}

Result<std::shared_ptr<const Environment>> AssetCache::environmentWithSun(const QString& source,
                                                                          bool withPanorama) {
    const std::pair key(source, comesWithPanorama(source, withPanorama));
    return findOrLoad(m_environmentsWithSun, key, source, [&](Stamps&) -> Result<Environment> {
        const Result<std::shared_ptr<const Environment>> whole = environment(source, withPanorama);
        if (!whole)
            return whole.error();
        return Environment{(*whole)->panorama, (*whole)->cubes,
                           std::make_shared<SunAndSky>(separateSun(**whole))};
    });
}

} // namespace relievo
