#pragma once

#include "editor/document/AssetCache.h"
#include "editor/document/DocumentState.h"
#include "viewport/scene/Scene.h"

namespace relievo {

/// What must be loaded to show some work.
struct Needs {
    Needs() = default;
    explicit Needs(const DocumentState& state);
    void add(const Material& material, const Preview& preview);

    [[nodiscard]] bool makesFromPhotos() const;

    QString mesh;
    /// Empty unless a material is PBR.
    QString environment;
    bool showsPanorama = false;
    bool usesSun = false;
    /// Each with its number, counted from 0 in the order of adding.
    QHash<TextureRequest, std::size_t> textures;
    bool operator==(const Needs&) const = default;
};

/// With an error, `value` is null or a stand-in: the last good version, or a built-in.
template <class Asset>
struct Loaded {
    std::shared_ptr<const Asset> value;
    std::optional<Error> error;
    bool operator==(const Loaded&) const = default;
};

struct Assets {
    Needs needs;
    Loaded<Model> model;
    Loaded<Environment> environment;
    /// By the numbers in `needs.textures`.
    std::vector<Loaded<Texture>> textures;
    bool hasDrafts = false;

    /// Empty if the slot's map is not among these assets.
    [[nodiscard]] Loaded<Texture> texture(const Material& material, Slot slot) const;
    [[nodiscard]] Warnings errors() const;
    /// Those on disk that the assets come from or should come from.
    [[nodiscard]] QStringList files() const;
};

/// Loads everything side by side. What fails keeps its version from `previous`, if it has one there. With a
/// `draftSide`, what must be made anew from a photograph is made that small.
Assets loadAssets(const Needs& needs, const Assets& previous, AssetCache& cache, Progress& progress,
                  int draftSide = 0);

LoadedMaterial loadedMaterial(const Material& material, const Assets& assets);
Scene makeScene(const DocumentState& state, const Assets& assets);

} // namespace relievo
