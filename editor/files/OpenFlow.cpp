#include "editor/files/OpenFlow.h"

#include "editor/controls/NoticeBoard.h"
#include "editor/files/OpenReport.h"
#include "editor/files/SaveFlow.h"
#include "editor/material/TextureSlot.h"
#include "editor/picture/ViewportPanel.h"
#include "editor/window/Workspace.h"
#include "materials/image/ImageFile.h"
#include "materials/model/MatFile.h"
#include "viewport/meshfile/MeshFile.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QMimeData>
#include <QUndoStack>

namespace relievo {
namespace {

bool hasArtistsMaps(const Material& material) {
    return std::any_of(material.maps.values.begin(), material.maps.values.end(),
                       [](const Map& map) { return !map.path.isEmpty() && !isBundled(map.path); });
}

/// A mesh uses its own materials, unless that would trade the artist's maps for plain colours or for
/// nothing.
MeshMaterials likelyWanted(const Sources& sources, const DocumentState& state) {
    if (!sources.model || sources.preset || sources.imported || !sources.filling.filledSlots().empty())
        return MeshMaterials::ItsOwn;
    const bool bringsMaps =
        std::any_of(sources.model->materials.begin(), sources.model->materials.end(), hasMaps);
    const bool wearsArtistsWork =
        state.material() != state.currentPart().own && hasArtistsMaps(state.material());
    return bringsMaps || (sources.model->hasOwnMaterials && !wearsArtistsWork) ? MeshMaterials::ItsOwn
                                                                               : MeshMaterials::Current;
}

/// The sample is lit to show off. What the artist has not touched of that must not colour their own maps.
DocumentState withoutSampleSettings(DocumentState state, const Preset& sample) {
    for (const Parameter& row : parameters())
        if (!row.isViewpoint && !row.slot && row.get(state.preset()) == row.get(sample) &&
            row.get(sample) != row.defaultValue())
            state.set(row, row.defaultValue());
    return state;
}

QByteArray pngOf(const QImage& image) {
    constexpr int lightlyCompressed = 85;
    QBuffer buffer;
    image.save(&buffer, "png", lightlyCompressed);
    return buffer.data();
}

} // namespace

OpenFlow::OpenFlow(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace.document, &Document::changed, this, [this, watched = SavedFile()]() mutable {
        const SavedFile file{m_workspace.document.path(), m_workspace.document.savedStamp()};
        if (std::exchange(watched, file) == file)
            return;
        m_presetWatcher.setFiles(file.path.isEmpty() ? QStringList() : QStringList{file.path});
        // Nothing was watching while another part was picked, or before a restore.
        if (m_workspace.document.hasFileChanged())
            QMetaObject::invokeMethod(this, &OpenFlow::noticePresetChange, Qt::QueuedConnection);
    });
    connect(&m_presetWatcher, &FileWatcher::changed, this, &OpenFlow::noticePresetChange);
    // Its button would put back the work as it was before the mesh came.
    connect(&workspace.document.history(), &QUndoStack::indexChanged, this,
            [this] { m_workspace.stage->notices().dismiss("news mesh"); });
}

void OpenFlow::noticePresetChange() {
    Document& document = m_workspace.document;
    if (!document.hasFileChanged())
        Q_EMIT document.changed(); // it may be gone, and so unsaved
    else if (!document.isModified())
        reloadPreset();
    else
        m_workspace.stage->notices().post(
            "news preset",
            {Notice::Warning,
             tr("%1 has changed on disk, and you have unsaved changes. Reloading can be undone.")
                 .arg(fileName(document.path())),
             {},
             {{tr("Reload"), [this] { reloadPreset(); }}}});
}

void OpenFlow::open(const OpenRequest& request) {
    if (!request.files.isEmpty())
        enqueue([this, request](Progress& progress) {
            return readSources(request, m_workspace.live.cache(), progress);
        });
}

void OpenFlow::openData(const QMimeData& data, std::optional<Slot> slot) {
    if (const QStringList files = localFiles(data); !files.isEmpty())
        return open({files, slot});
    // The PNG as it was copied, where there is one: QImage would lose 16 bits and colour under zero alpha.
    const QByteArray png = data.data("image/png");
    const auto image = png.isEmpty() ? qvariant_cast<QImage>(data.imageData()) : QImage();
    if (png.isEmpty() && image.isNull()) {
        if (const QString path = data.text().trimmed().remove('"'); isFileSource(path))
            return open({{path}, slot});
        return m_workspace.showProblem({tr("That is neither an image nor a file on this computer. Copy an "
                                           "image or its file, or save it first.")});
    }
    enqueue([this, png, image, slot](Progress& progress) -> Result<Sources> {
        AssetCache& cache = m_workspace.live.cache();
        const Result<QString> path = cache.scratch().store("pasted.png", png.isEmpty() ? pngOf(image) : png);
        return path ? readSources({{*path}, slot}, cache, progress) : path.error();
    });
}

void OpenFlow::applyPreset(const QString& path, const QString& part) {
    Warnings warnings;
    const Result<Preset> preset = readMatFile(path, warnings);
    if (!preset)
        return m_workspace.showProblem(preset.error());
    DocumentState state = m_workspace.document.state();
    if (showsSample(state))
        state = withoutSampleSettings(state, *m_sample);
    if (state.findPart(part) && !part.isEmpty())
        state.preview.part = part;
    const QString title = isBundled(path) ? preset->material.name : QFileInfo(path).completeBaseName();
    state.editMaterials([&](Material& material) {
        material = preset->material;
        material.name = title;
    });
    m_workspace.stage->hideHint();
    m_workspace.stage->notices().dismiss("news");
    m_workspace.document.edit(tr("Apply %1").arg(title), state);
    reportOpened(m_workspace, {}, warnings, {}, {}, {});
}

bool OpenFlow::showsSample(const DocumentState& state) const {
    return m_sample && state.material().name == m_sample->material.name;
}

void OpenFlow::browse() {
    open({m_workspace.askForFiles(tr("Open"), QStringList{"mat", "mtl", "tres", "zip"} + imageExtensions() +
                                                  meshExtensions())});
}

void OpenFlow::browseFor(const Parameter& row) {
    const QStringList files = m_workspace.askForFiles(
        tr("Choose: %1").arg(row.label), row.key == "mesh" ? meshExtensions() : imageExtensions());
    open({.files = files, .slot = row.slot, .isEnvironment = row.key == "environment"});
}

void OpenFlow::startAnew() {
    if (!confirmDiscard(m_workspace))
        return;
    abandon();
    m_workspace.stage->notices().dismiss("news");
    m_sample.reset();
    m_workspace.stage->keepCameraFor(Preview().mesh);
    m_workspace.document.reset({}, {});
}

void OpenFlow::openSample() {
    Warnings warnings;
    const Result<Preset> sample = readMatFile(installedPath("share/relievo/presets/red_brick.mat"), warnings);
    if (!sample)
        m_workspace.showProblem(sample.error());
    const Preset& preset = m_sample.emplace(sample ? *sample : Preset());
    m_workspace.stage->keepCameraFor(preset.preview.mesh);
    m_workspace.document.reset({{{.material = preset.material}}, preset.preview}, {});
}

void OpenFlow::abandon() {
    m_waiting.clear();
    m_troubles = {};
    m_job.abandon();
}

void OpenFlow::enqueue(Reading reading) {
    m_waiting.push_back(std::move(reading));
    startNext();
}

void OpenFlow::startNext() {
    if (m_job.isRunning() || m_isFinishing || m_waiting.empty())
        return;
    m_job.start(m_waiting.front(), [this](Result<Sources> sources) {
        m_isFinishing = true; // a question about unsaved work runs the event loop
        if (sources) {
            sources->warnings = m_troubles.warnings << sources->warnings;
            finish(std::make_shared<Sources>(std::move(*sources)));
        } else {
            m_troubles.failures << sources.error();
        }
        if (!m_troubles.failures.isEmpty())
            m_workspace.showProblems(m_troubles.failures);
        if (m_waiting.empty())
            m_troubles = {};
        m_isFinishing = false;
        startNext();
    });
    m_waiting.pop_front();
}

void OpenFlow::finish(const std::shared_ptr<Sources>& sources) {
    if (sources->sets.size() > 1)
        return askWhichSet(*sources);
    Document& document = m_workspace.document;
    Warnings ignored;
    if (const Result<DocumentState> read =
            applySources(DocumentState(), *sources, MeshMaterials::ItsOwn, ignored);
        read && sources->preset && sources->request.files == QStringList{sources->presetPath} &&
        document.isOnePartOfThis(*read)) {
        document.takeFromFile(tr("Open %1").arg(fileName(sources->presetPath)), *read, sources->presetPath);
        m_workspace.addRecentFile(sources->presetPath);
        return reportOpened(m_workspace, *sources, sources->warnings, {}, {}, {});
    }
    const bool dropsParts =
        sources->model && document.state().parts.size() > 1 && !document.unsavedParts().isEmpty();
    const bool leavesFile = sources->preset || (sources->imported && !document.path().isEmpty());
    if ((!leavesFile && !dropsParts) || confirmDiscard(m_workspace))
        apply(sources, DocumentState(m_workspace.document.state()),
              likelyWanted(*sources, m_workspace.document.state()));
}

void OpenFlow::askWhichSet(const Sources& sources) {
    Notice question{Notice::Info,
                    tr("There are %1 texture sets here. Which one do you want?").arg(sources.sets.size())};
    for (const TextureSet& set : sources.sets) {
        OpenRequest request{
            .files = {sources.presetPath, sources.importedPath, sources.modelPath, sources.environment},
            .isWholeSet = true};
        request.files.removeAll(QString());
        for (const NamedTexture& file : set.files)
            request.files << file.path;
        question.actions.push_back({set.title, [this, request] { open(request); }});
    }
    m_workspace.stage->notices().dismiss("news");
    m_workspace.stage->notices().post("news sets", question);
}

void OpenFlow::apply(const std::shared_ptr<Sources>& sources, const DocumentState& before,
                     MeshMaterials meshMaterials) {
    Warnings warnings = sources->warnings;
    const bool replacesSample =
        showsSample(before) && (sources->imported || !sources->filling.maps[Slot::Base].path.isEmpty() ||
                                (sources->model && meshMaterials == MeshMaterials::ItsOwn));
    const Result<DocumentState> state =
        applySources(replacesSample ? withoutSampleSettings(before, *m_sample) : before, *sources,
                     meshMaterials, warnings);
    if (!state)
        return m_workspace.showProblem(state.error());
    const bool hadArtistsMaps = hasArtistsMaps(before.material());
    m_workspace.stage->hideHint();
    m_workspace.stage->notices().dismiss("news");
    m_workspace.live.holdUntilLoaded(std::make_shared<Sources>(*sources));
    sources->images.clear(); // a notice may keep the sources for a long time
    Document& document = m_workspace.document;
    const QStringList& files = sources->request.files;
    const QString text = files.size() == 1 ? tr("Open %1").arg(fileName(files.front()))
                                           : tr("Open %1 files").arg(files.size());
    if (sources->preset) {
        // What came with the preset is an edit to it, not something that its file holds.
        Sources alone{
            .preset = sources->preset, .presetPath = sources->presetPath, .namedModel = sources->namedModel};
        Warnings repeated;
        const bool isKept =
            !m_workspace.live.cache().scratch().holds(sources->presetPath) && !isBundled(sources->presetPath);
        m_sample.reset();
        m_workspace.stage->keepCameraFor(sources->preset->preview.mesh);
        document.reset(*applySources(DocumentState(), alone, meshMaterials, repeated),
                       isKept ? sources->presetPath : QString());
        if (isKept)
            m_workspace.addRecentFile(sources->presetPath);
    } else if (sources->imported) {
        // Or Save would put this material into the file of the preset that was open.
        if (!document.path().isEmpty())
            document.reset(before, {});
        if (!m_workspace.live.cache().scratch().holds(sources->importedPath))
            m_workspace.addRecentFile(sources->importedPath);
    }
    document.edit(text, *state);

    std::optional<Notice::Action> otherMaterials;
    if (sources->model && sources->model->hasOwnMaterials && !sources->preset && !sources->imported &&
        sources->filling.filledSlots().empty() && hadArtistsMaps) {
        const bool woreOwn = meshMaterials == MeshMaterials::ItsOwn;
        otherMaterials = {
            woreOwn ? tr("Keep my material") : tr("Use its own materials"), [this, sources, before, woreOwn] {
                apply(sources, before, woreOwn ? MeshMaterials::Current : MeshMaterials::ItsOwn);
            }};
    }
    reportOpened(m_workspace, *sources, warnings, before.material().normalConvention, otherMaterials,
                 [this](const OpenRequest& request) { open(request); });
}

void OpenFlow::reloadPreset() {
    const QString path = m_workspace.document.path();
    m_reloadJob.start(
        [this, path](Progress& progress) {
            return readSources({{path}}, m_workspace.live.cache(), progress);
        },
        [this, path, wasModified = m_workspace.document.isModified()](const Result<Sources>& sources) {
            if (path != m_workspace.document.path())
                return;
            if (!wasModified && m_workspace.document.isModified()) // edited while the file was being read
                return noticePresetChange();
            Warnings warnings;
            const Result<DocumentState> state =
                sources ? applySources(DocumentState(), *sources, MeshMaterials::ItsOwn, warnings)
                        : sources.error();
            NoticeBoard& notices = m_workspace.stage->notices();
            notices.dismiss("news preset");
            if (!state)
                return notices.post("news preset",
                                    {Notice::Warning,
                                     state.error().brief(),
                                     {tr("The last good version stays until the file is saved again.")}});
            m_workspace.live.holdUntilLoaded(std::make_shared<Sources>(*sources));
            m_workspace.document.takeFromFile(tr("Reload %1").arg(fileName(path)), *state, path);
            m_workspace.showStatus(tr("Reloaded %1").arg(fileName(path)));
        });
}

} // namespace relievo
