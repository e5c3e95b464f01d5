#include "editor/document/TextureSources.h"

#include "materials/project/MapCheck.h"
#include "materials/project/ProjectIndex.h"
#include "materials/textureset/PartSets.h"
#include "viewport/gltf/GltfReader.h"
#include "viewport/meshfile/MeshFile.h"

#include <QFile>
#include <QSet>

#include <algorithm>

namespace relievo {
namespace {

class TextureReader {
public:
    TextureReader(const SortedFiles& files, const ImageReader& read, Sources& sources)
        : m_files(files), m_read(read), m_sources(sources), m_request(sources.request),
          m_model(sources.shownModel()), m_named(files.images.begin(), files.images.end()) {
        if (m_sources.model)
            for (const Material* material : everyMaterialOf(*m_sources.model))
                for (const QString& path : mapPaths(*material))
                    m_modelsOwn << path;
    }

    Status read() {
        QStringList found = m_files.foundImages;
        const auto exists = [](const QString& path) { return QFile::exists(path); };
        const bool completesModel =
            !m_sources.preset && !m_sources.imported && !m_sources.namedModel &&
            (found.removeIf([&](const QString& path) { return m_modelsOwn.contains(path); }) > 0 ||
             (m_sources.isDownload && std::ranges::any_of(m_modelsOwn, exists)));
        const QStringList images = m_files.images + found;
        if (images.isEmpty())
            return success;
        m_sources.meshBesideImages = m_files.meshesBesideImages.value(0);
        m_sources.materialBesideImages = m_files.materialBesideImages;
        const bool isLone = m_files.foundImages.isEmpty() && images.size() == 1;
        if (isLone)
            m_sources.siblings = siblingTextures(m_sources.loneImage = images.front());
        if (m_request.slot && isLone) {
            m_sources.textures.filling = fillOneSlot(images.front(), *m_request.slot);
            const Result<SharedImage> image = m_read(images.front());
            return image ? judgeNormalMap(m_sources.textures) : image.error();
        }
        if (completesModel && m_files.images.isEmpty())
            return completeModel(found);
        m_sources.sets = groupIntoSets(images);
        const PartSets byPart = sortByPart(images, partNames());
        return goesByPart(byPart) ? readByPart(byPart) : readOneSet(images);
    }

private:
    [[nodiscard]] QStringList partNames() const {
        if (!m_model)
            return m_sources.preset ? QStringList() : m_request.openModel.parts;
        QStringList names;
        for (const Material& material : m_model->materials)
            names << material.name;
        return names;
    }

    [[nodiscard]] bool isSet(const QString& key) const {
        return std::ranges::any_of(m_request.settings, [&](const Setting& setting) {
            return setting.row->key == key && !setting.part;
        });
    }

    /// Sets for several parts always do. One set goes where the artist has aimed it, if anywhere.
    [[nodiscard]] bool goesByPart(const PartSets& byPart) const {
        if (byPart.files.size() != 1)
            return !byPart.files.empty();
        const bool isAimed =
            !m_request.part.isEmpty() || isSet("part") || (!m_model && m_request.openModel.hasPickedPart) ||
            (m_sources.preset && m_sources.preset->isPartPicked && !m_sources.preset->preview.part.isEmpty());
        const auto hasRole = [](const QString& path) { return !readTextureName(path).uses.empty(); };
        return !isAimed && (m_sources.sets.size() > 1 ||
                            (partNames().size() > 1 && std::ranges::none_of(byPart.others, hasRole)));
    }

    Result<Textures> readSet(const TextureSet& set) {
        Textures textures{fillSlots(set, m_read)};
        const SlotFilling& filling = textures.filling;
        for (const Error& error : filling.broken)
            if (m_named.contains(error.file))
                return error;
        m_sources.leftOut << filling.leftOut;
        textures.isWholeSet = m_request.isWholeSet || !m_files.foundImages.isEmpty() ||
                              (set.files.size() > 1 && filling.filledSlots().size() > 1 &&
                               !filling.maps[Slot::Base].path.isEmpty());
        const Status judged = judgeNormalMap(textures);
        return judged ? Result<Textures>(textures) : judged.error();
    }

    Status readOneSet(const QStringList& images) {
        const Result<Textures> textures = readSet(m_sources.sets.front());
        if (!textures)
            return textures.error();
        const Warnings& broken = textures->filling.broken;
        if (textures->filling.filledSlots().empty() && !m_sources.isDownload)
            return broken.value(0,
                                {tr("No image here suits a slot. Drop one on the slot that it is meant for."),
                                 images.front()});
        m_sources.warnings << broken;
        m_sources.textures = *textures;
        return success;
    }

    Status readByPart(const PartSets& byPart) {
        m_sources.sets.clear();
        for (const QString& path : byPart.others)
            m_sources.leftOut << Error{
                tr("It is named after no part of the mesh. Drop it on the part that it is for."), path};
        for (const auto& [part, paths] : byPart.files) {
            const std::vector<TextureSet> sets = groupIntoSets(paths);
            const Result<Textures> textures = readSet(sets.front());
            if (!textures)
                return textures.error();
            m_sources.warnings << textures->filling.broken;
            if (!textures->filling.filledSlots().empty())
                m_sources.partTextures[part] = *textures;
            for (const TextureSet& other : std::span(sets).subspan(1))
                for (const NamedTexture& file : other.files)
                    m_sources.leftOut << Error{tr("The part %1 has taken the set %2.")
                                                   .arg(inQuotes(part), inQuotes(sets.front().title)),
                                               file.path};
        }
        return success;
    }

    /// Exporters often link only some of a material's maps. The images that the model does not use fill the
    /// slots that it leaves empty, where their names give a slot. A glTF links all that it means.
    Status completeModel(const QStringList& images) {
        QStringList withRole;
        for (const QString& path : images) {
            if (!readTextureName(path).uses.empty() && !isGltfFile(m_sources.modelPath))
                withRole << path;
            else
                m_sources.leftOut << Error{tr("The model does not use it."), path};
        }
        PartSets byPart = sortByPart(withRole, partNames());
        if (byPart.files.empty() && !withRole.isEmpty() && m_model->materials.size() == 1)
            byPart = {{{m_model->materials.front().name, withRole}}};
        if (Status done = readByPart(byPart); !done)
            return done;
        for (const Material& own : m_model->materials)
            if (const auto textures = m_sources.partTextures.find(own.name);
                textures != m_sources.partTextures.end())
                keepOwnMaps(own, textures->second);
        std::erase_if(m_sources.partTextures,
                      [](const auto& entry) { return entry.second.filling.filledSlots().empty(); });
        return success;
    }

    void keepOwnMaps(const Material& own, Textures& textures) {
        textures.isWholeSet = false;
        for (const Slot slot : textures.filling.filledSlots()) {
            if (!QFile::exists(own.maps[slot].path))
                continue;
            m_sources.leftOut << Error{tr("The model has its own %1 map.").arg(slotInfo(slot).label),
                                       std::exchange(textures.filling.maps[slot], {}).path};
            if (slot == Slot::Normal)
                textures.filling.convention = textures.judgedConvention = std::nullopt;
        }
    }

    Result<std::optional<Convention>> judge(const SlotFilling& filling, Slot slot) const {
        const QString& path = filling.maps[slot].path;
        if (path.isEmpty() || (slot == Slot::Normal ? filling.convention : filling.detailConvention) ||
            m_sources.preset || isSet("normal_convention") || m_modelsOwn.contains(path) ||
            !m_request.certaintyForGreen)
            return std::optional<Convention>();
        MapTarget target{.path = path, .claim = Claim::Certain};
        if (slot == Slot::Normal)
            target.use.reliefs = reliefsOf({.maps = filling.maps});
        const Result<CheckedMap> checked = checkMap(target, m_read);
        if (!checked)
            return checked.error();
        const Verdict& verdict = checked->diagnosis.verdict;
        return verdict.certainty >= *m_request.certaintyForGreen ? verdict.convention : std::nullopt;
    }

    Status judgeNormalMap(Textures& textures) const {
        const auto main = judge(textures.filling, Slot::Normal);
        const auto detail = judge(textures.filling, Slot::DetailNormal);
        if (!main || !detail)
            return main ? detail.error() : main.error();
        textures.judgedConvention = *main;
        textures.judgedDetailConvention = *detail;
        return success;
    }

    const SortedFiles& m_files;
    const ImageReader& m_read;
    Sources& m_sources;
    const OpenRequest& m_request;
    const Model* m_model;
    /// Images that were named one by one.
    QSet<QString> m_named;
    QSet<QString> m_modelsOwn;
};

} // namespace

Status readTextureSources(const SortedFiles& files, const ImageReader& read, Sources& sources) {
    return TextureReader(files, read, sources).read();
}

} // namespace relievo
