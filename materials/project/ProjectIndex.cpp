#include "materials/project/ProjectIndex.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/core/UdimNames.h"
#include "materials/image/ImageFile.h"
#include "materials/model/Slots.h"
#include "materials/model/Tiling.h"
#include "materials/project/ImportFile.h"

#include <QDirIterator>

namespace relievo {
namespace {

bool namesNormals(const TextureName& name) {
    return !name.uses.empty() && slotInfo(name.uses.front().slot).content == Content::Normal;
}

Claim claimOf(const TextureName& name, const QString& folder) {
    static const QRegularExpression normalWord(R"((^| )(normals?|nrm)( |$))");
    static const QRegularExpression normals("^normal(s|[ _-]?maps?)$",
                                            QRegularExpression::CaseInsensitiveOption);
    if (namesNormals(name))
        return name.isDoubtful ? Claim::Hinted : Claim::Named;
    if (!name.isUnwanted && name.set.contains(normalWord)) // packed, as in "wall_normal_height"
        return Claim::Hinted;
    if (name.isUnwanted || (!name.uses.empty() && !name.isDoubtful))
        return Claim::Other;
    return fileName(folder).contains(normals) ? Claim::Hinted : Claim::None;
}

/// A PNG that is grey with no alpha, a panorama, or a cube map.
bool cannotHoldNormals(const QString& path) {
    constexpr int pngColorType = 25;
    constexpr int ddsCubeFlags = 113;
    const QByteArray start = readFileStart(path, ddsCubeFlags + 1).leftJustified(ddsCubeFlags + 1, 1);
    return start.startsWith("#?") || (start.startsWith("\x89PNG") && start[pngColorType] == 0) ||
           (start.startsWith("DDS ") && (start[ddsCubeFlags] & 2) != 0);
}

/// ".1002" for a UDIM tile.
QString tileEnding(const QString& path) {
    return QFileInfo(path).completeBaseName().mid(stemWithoutUdim(path).size());
}

bool namesButtonState(const QString& file) {
    static const QRegularExpression state(
        "[_ -](hover(ed)?|pressed|disabled|focus(ed)?|selected|highlight(ed)?)\\.",
        QRegularExpression::CaseInsensitiveOption);
    return file.contains(state);
}

} // namespace

const ProjectIndex::Project& ProjectIndex::projectOf(const QString& folder) {
    if (const auto known = m_projects.find(folder); known != m_projects.end())
        return known->second;
    const QString parent = QFileInfo(folder).path();
    Project project = parent == folder ? Project() : projectOf(parent);
    if (const std::optional<Convention> engine = engineConventionOf(folder))
        project.engineConvention = engine;
    if (QDir(folder).exists(projectFileName)) {
        if (const Result<ProjectSettings> own = ProjectSettings::read(folder, warnings))
            project.settings = *own;
        else
            failures << own.error();
    }
    return m_projects[folder] = project;
}

const ProjectSettings& ProjectIndex::settingsFor(const QString& path) {
    return projectOf(QFileInfo(path).path()).settings;
}

void ProjectIndex::readNeighbours(const QString& folder) {
    if (std::exchange(m_folder, folder) == folder)
        return;
    m_neighbours.clear();
    m_hasButtonStates = false;
    QDirIterator entries(folder, QDir::Files);
    for (int seen = 0; entries.hasNext() && seen < limits::searchedEntries; ++seen) {
        if (const QString path = entries.next();
            !entries.fileName().startsWith('.') && imageExtensions().contains(fileExtension(path))) {
            const TextureName name = readTextureName(path);
            m_neighbours.insert(name.set, {path, name});
            m_hasButtonStates = m_hasButtonStates || namesButtonState(entries.fileName());
        }
    }
}

void ProjectIndex::addSet(const TextureName& name, MapTarget& target) const {
    std::vector<ReliefMap>& reliefs = target.use.reliefs;
    for (const NamedTexture& other : m_neighbours.values(name.set)) {
        if (other.path == target.path || tileEnding(other.path) != tileEnding(target.path))
            continue;
        // The set has its normal map, so this one is its colour or another of its maps.
        if (target.claim == Claim::None && namesNormals(other.name) && !other.name.isDoubtful &&
            !name.uses.empty())
            target.claim = Claim::Other;
        for (const SlotUse& use : other.name.uses) {
            target.hasSet = target.hasSet || (use.slot == Slot::Base && !other.name.isDoubtful);
            const bool isBump =
                use.slot == Slot::Normal && fileName(other.path).contains("bump", Qt::CaseInsensitive);
            if (use.slot == Slot::Height || use.slot == Slot::Occlusion || isBump)
                reliefs.push_back(
                    {use.slot == Slot::Occlusion ? ReliefMap::Kind::Occlusion : ReliefMap::Kind::Height,
                     nullptr,
                     {other.path, use.channel, use.invert}});
        }
    }
    std::ranges::sort(reliefs, {},
                      [](const ReliefMap& relief) { return std::pair(relief.kind, relief.map.path); });
    reliefs.resize(std::min<std::size_t>(reliefs.size(), 3));
}

MapTarget ProjectIndex::describe(const QString& path) {
    const QString folder = QFileInfo(path).path();
    const TextureName name = readTextureName(path);
    const Project& project = projectOf(folder);
    MapTarget target{.path = path,
                     .shownAs = path,
                     .claim = claimOf(name, folder),
                     .accepted = project.settings.acceptedFor(path)};
    ImportSettings& imported = target.use.imported;
    if (const QString importPath = importFileOf(path); !importPath.isEmpty()) {
        if (const Result<ImportFile> file = readImportFile(importPath)) {
            imported = file->settings;
            m_imagesByGuid.insert(file->guid, path);
        } else {
            warnings << file.error();
        }
    }
    // Both engines that have import files want green up, so a flip on import asks for a file with green down.
    target.use.shipped = imported.flipsGreen                                   ? Convention::DirectX
                         : project.settings.convention()                       ? project.settings.convention()
                         : imported.importer != ImportSettings::Importer::None ? Convention::OpenGl
                                                                               : project.engineConvention;
    target.use.expected = target.use.shipped ? target.use.shipped : name.convention;
    readNeighbours(folder);
    addSet(name, target);
    target.looksLikeInterface = imported.isPlainlyOther || m_hasButtonStates;
    // Godot sets its flag by itself, and never clears it.
    if (imported.isNormalMap)
        target.claim = imported.importer == ImportSettings::Importer::Unity
                           ? Claim::Certain
                           : std::max(target.claim, Claim::Hinted);
    else if (target.claim == Claim::None && (imported.isPlainlyOther || cannotHoldNormals(path)))
        target.claim = Claim::Other;
    return target;
}

std::vector<ReliefMap> reliefsOf(const Material& material) {
    std::vector<ReliefMap> reliefs;
    for (const Slot slot : {Slot::Height, Slot::Occlusion})
        if (!material.maps[slot].path.isEmpty() &&
            tilingOf(material, slot).liesLike(tilingOf(material, Slot::Normal)))
            reliefs.push_back({slot == Slot::Height ? ReliefMap::Kind::Height : ReliefMap::Kind::Occlusion,
                               nullptr, material.maps[slot]});
    return reliefs;
}

} // namespace relievo
