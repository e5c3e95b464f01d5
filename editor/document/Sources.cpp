#include "editor/document/Sources.h"

#include "editor/document/FileSorting.h"
#include "editor/document/TextureSources.h"
#include "materials/core/UdimNames.h"
#include "materials/exchange/common/ImportedMaps.h"
#include "materials/exchange/common/TextureFinder.h"
#include "materials/model/MatFile.h"
#include "materials/normalmap/ImageLook.h"
#include "viewport/bake/NamePairs.h"
#include "viewport/meshfile/MeshFile.h"

#include <QSet>

namespace relievo {
namespace {

class SourceReader {
public:
    SourceReader(const OpenRequest& request, AssetCache& cache, Progress& progress)
        : m_cache(cache), m_progress(progress), m_sources{request} {}

    Result<Sources> read() {
        Result<SortedFiles> sorted = sortFiles(m_sources.request.files, m_cache.scratch(), m_progress);
        if (!sorted)
            return sorted.error();
        m_files = *sorted;
        for (QStringList* images : {&m_files.images, &m_files.foundImages})
            *images = withoutFurtherUdimTiles(*images);
        m_sources.warnings = m_files.warnings;
        for (const auto step :
             {&SourceReader::readPreset, &SourceReader::readDownloadedModel, &SourceReader::readMeshes,
              &SourceReader::readForeign, &SourceReader::readEnvironment, &SourceReader::readTextures})
            if (const Status done = (this->*step)(); !done)
                return done.error();
        return std::move(m_sources);
    }

private:
    QString firstOf(const QStringList& paths, const QString& whyNotTheOthers) {
        if (paths.size() > 1)
            m_sources.warnings << Error{
                whyNotTheOthers.arg(fileName(paths[0]), QString::number(paths.size())), paths[1]};
        return paths.value(0);
    }

    Result<SharedImage> readImage(const QString& path) {
        if (m_progress.abandoned)
            return Error{tr("Loading was abandoned."), path};
        Result<SharedImage> image = m_cache.image(path);
        const std::lock_guard lock(m_imagesMutex);
        if (image)
            m_sources.images.push_back(*image);
        return image;
    }

    Status readPreset() {
        QStringList own = m_files.presets;
        own.removeIf(isForeignMaterial);
        m_sources.presetPath = firstOf(own, tr("One preset opens at a time, so of these %2 it is %1."));
        if (m_sources.presetPath.isEmpty())
            return success;
        const Result<Preset> preset = readMatFile(m_sources.presetPath, m_sources.warnings);
        if (!preset)
            return preset.error();
        m_sources.preset = *preset;
        return success;
    }

    /// An artist often selects a mesh together with all its files. Its own maps are not laid over it again
    /// when they belong to different parts, where one part's maps would cover the others.
    void leaveToMesh(const Model& model) {
        const QSet<QString> files(model.files.begin(), model.files.end());
        m_files.presets.removeIf([&](const QString& path) { return files.contains(path); });
        m_sources.warnings.removeIf([&](const Error& warning) { return files.contains(warning.file); });
        const QSet<QString> given(m_files.images.begin(), m_files.images.end());
        QSet<QString> own;
        qsizetype maxInOnePart = 0;
        for (const Material& material : model.materials) {
            const QStringList paths = mapPaths(material);
            QSet<QString> used(paths.begin(), paths.end());
            used.removeIf([&](const QString& path) { return !given.contains(path); });
            maxInOnePart = std::max(maxInOnePart, used.size());
            own.unite(used);
        }
        if (maxInOnePart < own.size())
            m_files.images.removeIf([&](const QString& image) { return own.contains(image); });
    }

    /// If the model is the one that is open, the artist has come for its textures.
    Status readDownloadedModel() {
        constexpr qsizetype maxTried = 3;
        const OpenRequest& request = m_sources.request;
        const QStringList& meshes = m_files.meshesBesideImages;
        if (!request.prefersModel || request.slot || !m_files.meshes.isEmpty() ||
            !m_files.presets.isEmpty() || meshes.contains(request.openModel.mesh))
            return success;
        for (const QString& path : meshes.mid(0, maxTried)) {
            const Result<SharedModel> model = m_cache.model(path, m_progress);
            if (!model) {
                m_sources.warnings << model.error();
                continue;
            }
            m_sources.model = *model;
            m_sources.isDownload = true;
            m_files.meshes = {path};
            for (const QString& other : meshes) // but not the same model in other formats
                if (QFileInfo(other).completeBaseName() != QFileInfo(path).completeBaseName())
                    m_files.meshes << other;
            break;
        }
        return success;
    }

    /// "chair_high" goes with the low mesh that came with it, or alone with an open "chair_low".
    void takeSculpts() {
        const auto nameOf = [](const QString& path) { return BakeName(QFileInfo(path).completeBaseName()); };
        const OpenRequest& request = m_sources.request;
        QStringList lows;
        QStringList sculpts;
        QString cage;
        for (const QString& path : m_files.meshes) {
            const BakeName::Side side = nameOf(path).side;
            if (side == BakeName::Cage && cage.isEmpty())
                cage = path;
            else
                (side == BakeName::High ? sculpts : lows) << path;
        }
        const BakeName open = nameOf(request.openModel.mesh);
        const bool isForOpenMesh = isFileSource(request.openModel.mesh) && open.side <= BakeName::Low &&
                                   std::ranges::all_of(m_files.meshes, [&](const QString& path) {
                                       return nameOf(path).key() == open.key();
                                   });
        if (!request.prefersModel || m_sources.preset || m_sources.isDownload ||
            (lows.isEmpty() ? !isForOpenMesh : sculpts.isEmpty()))
            return;
        m_files.meshes = lows;
        m_sources.sculpts = sculpts;
        m_sources.cage = cage;
    }

    Status readMeshes() {
        takeSculpts();
        m_sources.modelPath =
            firstOf(m_files.meshes, tr("One mesh shows at a time, so of these %2 it is %1."));
        QString named = m_sources.preset && m_sources.modelPath.isEmpty() && !m_sources.isPresetForPart()
                            ? m_sources.preset->preview.mesh
                            : QString();
        for (const Setting& setting : m_sources.request.settings)
            if (setting.row->key == "mesh")
                named = std::get<QString>(setting.value);

        if (!m_sources.modelPath.isEmpty()) {
            const Result<SharedModel> model = m_cache.model(m_sources.modelPath, m_progress);
            if (!model)
                return model.error();
            m_sources.model = *model;
            leaveToMesh(**model);
            m_sources.warnings << (*model)->warnings;
        }
        // A preset opens without its mesh; loading the assets reports that one.
        if (isFileSource(named) && named != m_sources.modelPath) {
            if (const Result<SharedModel> model = m_cache.model(named, m_progress)) {
                m_sources.namedModel = *model;
                m_sources.warnings << (*model)->warnings;
            }
        }
        return success;
    }

    Result<ImportedMaterial> readWantedMaterial(const QString& path) {
        ImportOptions options{m_sources.request.materialName, TextureFinder(), &m_progress};
        for (const Setting& setting : m_sources.request.settings)
            if (setting.row->key == "part" && m_sources.request.materialName.isEmpty())
                options.materialName = std::get<QString>(setting.value);
        const bool namesMeshsPart =
            m_sources.request.materialName.isEmpty() && (m_sources.model || m_sources.namedModel);
        if (!namesMeshsPart)
            return readForeignMaterial(path, options);
        // The file need not have a material of that part's name.
        const QString part = std::exchange(options.materialName, {});
        Result<ImportedMaterial> first = readForeignMaterial(path, options);
        options.materialName = part;
        return first && first->choices.contains(part) ? readForeignMaterial(path, options) : first;
    }

    Status readForeign() {
        QStringList paths = m_files.presets;
        paths.removeIf(std::not_fn(isForeignMaterial));
        if (paths.isEmpty())
            return success;
        if (m_sources.preset)
            paths.prepend(m_sources.presetPath);
        const QString path = firstOf(paths, tr("One material opens at a time, so of these %2 it is %1."));
        if (m_sources.preset)
            return success;
        Result<ImportedMaterial> imported = readWantedMaterial(path);
        if (!imported)
            return imported.error();
        // Selected along with the material, its own images must not be laid over it again by their names.
        m_files.images.removeIf(
            [&](const QString& image) { return mapPaths(imported->material).contains(image); });
        const ImageReader read = [&](const QString& image) { return readImage(image); };
        if (Status loaded = loadImportedMaps(*imported, read, m_cache.scratch()); !loaded)
            return loaded;
        m_sources.warnings << imported->warnings;
        m_sources.imported = std::move(*imported);
        m_sources.importedPath = path;
        return success;
    }

    /// A float image twice as wide as high is a panorama, unless its name or pixels make it a map.
    Status readEnvironment() {
        if (m_sources.request.slot)
            return success;
        const auto isPanorama = [&](const QString& path) {
            const TextureName name = readTextureName(path);
            const bool mayBe = QStringList{"hdr", "exr"}.contains(fileExtension(path)) &&
                               (name.uses.empty() || name.isDoubtful);
            if (!mayBe && !m_sources.request.isEnvironment)
                return false;
            const Result<SharedImage> image = readImage(path);
            return image && (m_sources.request.isEnvironment ||
                             (looksLikePanorama(**image) && !isNormalMap(imageLook(**image))));
        };
        for (QStringList* images : {&m_files.images, &m_files.foundImages}) {
            const auto panorama = std::find_if(images->begin(), images->end(), isPanorama);
            if (panorama != images->end()) {
                m_sources.environment = images->takeAt(panorama - images->begin());
                break;
            }
        }
        return success;
    }

    Status readTextures() {
        return readTextureSources(
            m_files, [&](const QString& path) { return readImage(path); }, m_sources);
    }

    AssetCache& m_cache;
    Progress& m_progress;
    Sources m_sources;
    SortedFiles m_files;
    std::mutex m_imagesMutex;
};

} // namespace

Result<Sources> readSources(const OpenRequest& request, AssetCache& cache, Progress& progress) {
    return SourceReader(request, cache, progress).read();
}

} // namespace relievo
