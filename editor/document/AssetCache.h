#pragma once

#include "materials/core/Files.h"
#include "materials/core/Progress.h"
#include "materials/core/Scratch.h"
#include "materials/texture/Texture.h"
#include "viewport/mesh/MeshRole.h"

#include <QHash>

namespace relievo {

struct Environment;
struct Model;

/// Loads files into immutable shared data. What someone still holds is not loaded again unless its file has
/// changed; what nobody holds is freed. Thread-safe.
class AssetCache {
public:
    Result<SharedImage> image(const QString& path);
    Result<SharedTexture> texture(const TextureRequest& request);
    /// `source` is a built-in name or a path, here and below.
    Result<std::shared_ptr<const Model>> model(const QString& source, Progress& progress,
                                               MeshRole role = MeshRole::Shown);
    /// A built-in one comes without its panorama unless that is asked for.
    Result<std::shared_ptr<const Environment>> environment(const QString& source, bool withPanorama);
    Result<std::shared_ptr<const Environment>> environmentWithSun(const QString& source, bool withPanorama);

    Scratch& scratch() { return m_scratch; }

private:
    using Stamps = std::vector<StampedFile>;
    template <class Key, class Asset>
    struct Entries {
        struct Entry {
            Stamps stamps;
            std::weak_ptr<const Asset> asset;
        };
        QHash<Key, Entry> byKey;
        /// The expired ones are dropped whenever the table has doubled.
        qsizetype sizeAfterSweep = 0;
    };
    template <class Key, class Asset, class Load>
    Result<std::shared_ptr<const Asset>> findOrLoad(Entries<Key, Asset>& entries, const Key& key,
                                                    const QString& path, Load load);

    /// Adds what it was made from to `origins`.
    Result<SharedImage> source(const SourceRequest& request, std::vector<SharedImage>& origins);

    Scratch m_scratch;
    std::mutex m_mutex;
    Entries<QString, Image> m_images;
    Entries<SourceRequest, Image> m_sources;
    Entries<TextureRequest, Texture> m_textures;
    Entries<std::pair<QString, int>, Model> m_models;
    Entries<std::pair<QString, bool>, Environment> m_environments;
    Entries<std::pair<QString, bool>, Environment> m_environmentsWithSun;
};

/// Whether a `mesh` or `environment` value names a file and not a built-in.
bool isFileSource(const QString& source);

} // namespace relievo
