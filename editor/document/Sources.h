#pragma once

#include "editor/document/AssetCache.h"
#include "editor/document/DocumentState.h"
#include "materials/exchange/common/ImportedMaterial.h"
#include "materials/textureset/SlotFilling.h"

namespace relievo {

struct Setting {
    const Parameter* row;
    Value value;
};

/// A drop, a File > Open or a command line.
struct OpenRequest {
    QStringList files;
    /// The slot that a single image was aimed at.
    std::optional<Slot> slot;
    /// A single image that is meant as the environment, whatever it looks like.
    bool isEnvironment = false;
    /// The textures replace all the maps, as those of a folder do.
    bool isWholeSet = false;
    /// Applied last.
    std::vector<Setting> settings;
    /// Which of an .mtl's materials to open. If empty, a `part` setting names it, or else it is the first.
    QString materialName;
};

/// What a request's files hold. Reading them is slow and looks at no work in progress, so it can run on a
/// worker while the artist goes on editing; `applySources` is then quick.
struct Sources {
    OpenRequest request;

    std::optional<Preset> preset;
    QString presetPath;

    /// Another program's material. It is never the work's own file, so Save cannot replace it.
    std::optional<ImportedMaterial> imported;
    QString importedPath;

    /// A mesh among the files, which brings its own materials.
    std::shared_ptr<const Model> model;
    QString modelPath;
    /// A mesh file that the preset or a setting names, which uses the material that it is given.
    std::shared_ptr<const Model> namedModel;

    QString environment;

    /// The first is the one in `filling`.
    std::vector<TextureSet> sets;
    SlotFilling filling;
    /// What the new normal map's pixels say for certain, where neither its name, a preset, its mesh nor a
    /// setting does.
    std::optional<Convention> judgedConvention;
    bool isWholeSet = false;
    /// For offering to the artist: the rest of a lone texture's set, and a mesh or another program's material
    /// that lay among found textures.
    QStringList siblings;
    QString meshBesideImages;
    QString materialBesideImages;

    Warnings warnings;
    /// Keeps what was decoded in the cache until the work that uses it has been loaded.
    std::vector<SharedImage> images;
};

/// Fails if a file that was named is unusable, so that nothing changes.
Result<Sources> readSources(const OpenRequest& request, AssetCache& cache, Progress& progress);

} // namespace relievo
