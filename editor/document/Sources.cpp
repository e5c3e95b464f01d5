#include "editor/document/Sources.h"

#include "editor/document/FileSorting.h"
#include "materials/doctor/Diagnosis.h"
#include "materials/exchange/common/ImportedMaps.h"
#include "materials/image/ImageLook.h"
#include "materials/model/MatFile.h"
#include "viewport/meshfile/MeshFile.h"
#include "viewport/meshfile/MeshTextures.h"

namespace relievo {
namespace {

bool usesImage(const Material& material, const QString& path) {
    return std::any_of(material.maps.values.begin(), material.maps.values.end(),
                       [&](const Map& map) { return map.path == path; });
}

class SourceReader {
public:
    SourceReader(const OpenRequest& request, AssetCache& cache, Progress& progress)
        : m_cache(cache), m_progress(progress), m_sources{request} {}

    Result<Sources> read() {
        Result<SortedFiles> sorted = sortFiles(m_sources.request.files, m_cache.scratch(), m_progress);
        if (!sorted)
            return sorted.error();
        m_files = *sorted;
        m_sources.warnings = m_files.warnings;
        for (const auto step :
             {&SourceReader::readPreset, &SourceReader::readMeshes, &SourceReader::readForeign,
              &SourceReader::readEnvironment, &SourceReader::readTextures, &SourceReader::judgeNormalMap})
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
        m_files.presets.removeIf([&](const QString& path) { return model.files.contains(path); });
        m_sources.warnings.removeIf([&](const Error& warning) { return model.files.contains(warning.file); });
        const auto countUsedBy = [&](const Material& material) {
            return std::count_if(m_files.images.begin(), m_files.images.end(),
                                 [&](const QString& image) { return usesImage(material, image); });
        };
        const auto isOwn = [&](const QString& image) {
            return std::any_of(model.materials.begin(), model.materials.end(),
                               [&](const Material& material) { return usesImage(material, image); });
        };
        const auto ownCount = std::count_if(m_files.images.begin(), m_files.images.end(), isOwn);
        if (std::all_of(model.materials.begin(), model.materials.end(),
                        [&](const Material& material) { return countUsedBy(material) < ownCount; }))
            m_files.images.removeIf(isOwn);
    }

    Status readMeshes() {
        m_sources.modelPath =
            firstOf(m_files.meshes, tr("One mesh shows at a time, so of these %2 it is %1."));
        QString named =
            m_sources.preset && m_sources.modelPath.isEmpty() ? m_sources.preset->preview.mesh : QString();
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
        ImportOptions options{m_sources.request.materialName, locateMeshTexture, &m_progress};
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
        m_files.images.removeIf([&](const QString& image) { return usesImage(imported->material, image); });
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
        const QStringList images = m_files.images + m_files.foundImages;
        if (images.isEmpty())
            return success;
        m_sources.meshBesideImages = m_files.meshBesideImages;
        m_sources.materialBesideImages = m_files.materialBesideImages;
        if (m_files.foundImages.isEmpty() && images.size() == 1)
            m_sources.siblings = siblingTextures(images.front());
        if (m_sources.request.slot && m_files.foundImages.isEmpty() && images.size() == 1) {
            m_sources.filling = fillOneSlot(images.front(), *m_sources.request.slot);
            const Result<SharedImage> image = readImage(images.front());
            return image ? Status(success) : image.error();
        }

        m_sources.sets = groupIntoSets(images);
        const SlotFilling& filling = m_sources.filling =
            fillSlots(m_sources.sets.front(), [&](const QString& path) { return readImage(path); });
        const std::size_t filledCount = filling.filledSlots().size();
        for (const Error& error : filling.broken)
            if (m_files.images.contains(error.file) || filledCount == 0)
                return error;
        if (filledCount == 0)
            return Error{tr("No image here suits a slot. Drop one on the slot that it is meant for."),
                         images.front()};
        m_sources.warnings << filling.broken;
        m_sources.isWholeSet =
            m_sources.request.isWholeSet || !m_files.foundImages.isEmpty() ||
            (images.size() > 1 && filledCount > 1 && !filling.maps[Slot::Base].path.isEmpty());
        return success;
    }

    Status judgeNormalMap() {
        const QString& path = m_sources.filling.maps[Slot::Normal].path;
        const auto& settings = m_sources.request.settings;
        const bool isSet = std::any_of(settings.begin(), settings.end(), [](const Setting& setting) {
            return setting.row->key == "normal_convention";
        });
        const bool isMeshs = m_sources.model &&
                             std::any_of(m_sources.model->materials.begin(), m_sources.model->materials.end(),
                                         [&](const Material& material) { return usesImage(material, path); });
        if (path.isEmpty() || m_sources.filling.convention || m_sources.preset || isSet || isMeshs)
            return success;
        const Result<SharedImage> image = readImage(path);
        if (!image)
            return image.error();
        m_sources.judgedConvention = diagnose(**image).verdict.convention;
        return success;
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
