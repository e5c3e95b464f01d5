#pragma once

#include "editor/document/AssetCache.h"
#include "editor/document/DocumentState.h"
#include "materials/doctor/Verdict.h"
#include "materials/exchange/common/ImportedMaterial.h"
#include "materials/textureset/SlotFilling.h"

namespace relievo {

struct Setting {
    const Parameter* row;
    Value value;
    /// Set if it is for this part alone, whichever is picked.
    std::optional<QString> part;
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
    /// The part that the files were dropped on. It becomes the picked one.
    QString part;
    /// A preset gives the picked parts its material, as from the library, and does not open.
    bool isMaterialOnly = false;
    /// A folder or zip with a model among its images opens as that model, and a sculpt is baked, as the
    /// window has it.
    bool prefersModel = false;
    /// How sure a normal map's pixels must be to set green. None if they never do.
    std::optional<Certainty> certaintyForGreen = Certainty::Likely;

    /// What is open already, for the texture sets that are named after its parts.
    struct OpenModel {
        QString mesh;
        QStringList parts;
        bool hasPickedPart = false;
    } openModel;
};

/// Images with their slots.
struct Textures {
    SlotFilling filling;
    /// What the new normal map's pixels say, where neither its name, a preset, its mesh nor a
    /// setting does.
    std::optional<Convention> judgedConvention;
    std::optional<Convention> judgedDetailConvention;
    /// They replace all the maps.
    bool isWholeSet = false;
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

    /// In the window, meshes that are named as the sculpts and cage of `model`, or of the open mesh.
    QStringList sculpts;
    QString cage;

    QString environment;

    /// The request was a project's folder, which is for reviewing. Nothing else is set then.
    bool isProject = false;
    /// The model came in a folder or zip, with the images.
    bool isDownload = false;

    /// The first is the one in `textures`.
    std::vector<TextureSet> sets;
    /// For the picked parts.
    Textures textures;
    /// Sets that are named after parts, by part. There are either these or `textures`.
    std::map<QString, Textures> partTextures;
    /// Images that go to no slot, with the reasons.
    Warnings leftOut;

    /// For offering to the artist: the rest of a lone texture's set, and a mesh or another program's material
    /// that lay among found textures.
    QString loneImage;
    QStringList siblings;
    QString meshBesideImages;
    QString materialBesideImages;

    Warnings warnings;
    /// Keeps what was decoded in the cache until the work that uses it has been loaded.
    std::vector<SharedImage> images;

    /// The mesh file that will show, if it comes with the request.
    [[nodiscard]] const Model* shownModel() const { return namedModel ? namedModel.get() : model.get(); }
    [[nodiscard]] bool hasTextures() const {
        return !partTextures.empty() || !textures.filling.filledSlots().empty();
    }
    /// A preset that was dropped on a part gives that part its material, unless it is a whole model's.
    [[nodiscard]] bool isPresetForPart() const {
        return preset && (request.isMaterialOnly || (!preset->parts && !request.part.isEmpty() &&
                                                     request.files == QStringList{presetPath}));
    }
};

/// Fails if a file that was named is unusable, so that nothing changes.
Result<Sources> readSources(const OpenRequest& request, AssetCache& cache, Progress& progress);

} // namespace relievo
