#include "editor/files/OpenFlow.h"

#include "editor/controls/Dialogs.h"
#include "editor/controls/Messages.h"
#include "editor/controls/Widgets.h"
#include "editor/document/Formats.h"
#include "editor/document/LibrarySources.h"
#include "editor/document/PresetState.h"
#include "editor/document/ProjectScan.h"
#include "editor/document/StartScene.h"
#include "editor/files/RecentFiles.h"
#include "editor/files/SaveFlow.h"
#include "editor/jobs/LiveAssets.h"
#include "materials/model/MatFile.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QMimeData>
#include <QUndoStack>

namespace relievo {
namespace {

QByteArray pngOf(const QImage& image) {
    constexpr int lightlyCompressed = 85;
    QBuffer buffer;
    image.save(&buffer, "png", lightlyCompressed);
    return buffer.data();
}

OpenRequest::OpenModel openModelOf(const DocumentState& state) {
    OpenRequest::OpenModel model{.mesh = state.preview.mesh, .hasPickedPart = !state.pickedParts().isEmpty()};
    for (const PartMaterial& part : state.parts)
        if (part.own)
            model.parts << part.part;
    return model;
}

} // namespace

OpenFlow::OpenFlow(Document& document, LiveAssets& live, SaveFlow& saving, RecentFiles& recent,
                   QSettings& settings, const Dialogs& dialogs, const Messages& messages)
    : m_document(document), m_live(live), m_saving(saving), m_recent(recent), m_settings(settings),
      m_dialogs(dialogs), m_messages(messages) {
    // Its button undoes the last step, which must still be the one that opened the mesh.
    connect(&document.history(), &QUndoStack::indexChanged, this,
            [this] { m_messages.notices().dismiss("news mesh"); });
}

void OpenFlow::open(const OpenRequest& request) {
    if (request.files.isEmpty())
        return;
    m_waiting.push_back({request});
    startNext();
}

void OpenFlow::openData(const QMimeData& data, OpenRequest aim) {
    aim.files = localFiles(data);
    if (!aim.files.isEmpty())
        return open(aim);
    // The PNG as it was copied, where there is one: QImage would lose 16 bits and colour under zero alpha.
    const QByteArray png = data.data("image/png");
    const auto image = png.isEmpty() ? qvariant_cast<QImage>(data.imageData()) : QImage();
    if (png.isEmpty() && image.isNull()) {
        aim.files << data.text().trimmed().remove('"');
        if (isFileSource(aim.files.front()))
            return open(aim);
        return m_messages.showProblem({tr("That is neither an image nor a file on this computer. Copy an "
                                          "image or its file, or save it first.")});
    }
    m_waiting.push_back({aim, [png, image] { return png.isEmpty() ? pngOf(image) : png; }});
    startNext();
}

void OpenFlow::applyPreset(const QString& path, const QString& part) {
    open({.files = {path}, .part = part, .isMaterialOnly = true});
}

void OpenFlow::browse() {
    open({m_dialogs.askForFiles(tr("Open"), extensionsOf())});
}

void OpenFlow::browseForProject() {
    if (const QString folder = m_dialogs.askForFolder(tr("Review a project")); !folder.isEmpty())
        Q_EMIT reviewRequested(folder);
}

void OpenFlow::browseFor(const Parameter& row) {
    const QStringList files =
        m_dialogs.askForFiles(tr("Choose: %1").arg(row.label),
                              extensionsOf({row.key == "mesh" ? FileKind::Mesh : FileKind::Image}));
    open({.files = files, .slot = row.slot, .isEnvironment = row.key == "environment"});
}

void OpenFlow::startAnew() {
    if (!m_saving.confirmDiscard())
        return;
    abandon();
    m_messages.notices().dismiss("news");
    m_sample.reset();
    m_document.reset({.preview = startScene(m_settings)}, {});
}

void OpenFlow::keepSceneForNewWork(bool isKept) {
    keepStartScene(m_settings, isKept ? std::optional(m_document.state().preview) : std::nullopt);
    m_messages.showStatus(isKept
                              ? tr("New work starts with these lights, this HDRI and these picture settings")
                              : tr("New work starts with the built-in scene"));
}

void OpenFlow::openSample() {
    Warnings warnings;
    const Result<Preset> sample = readMatFile(installedPath("share/relievo/presets/red_brick.mat"), warnings);
    if (!sample)
        m_messages.showProblem(sample.error());
    m_document.reset(stateOf(m_sample.emplace(sample ? *sample : Preset()), nullptr), {});
}

void OpenFlow::abandon() {
    m_waiting.clear();
    m_troubles = {};
    m_job.abandon();
}

void OpenFlow::startNext() {
    if (m_job.isRunning() || m_isFinishing || m_waiting.empty())
        return;
    Waiting next = std::move(m_waiting.front());
    m_waiting.pop_front();
    next.request.prefersModel = true;
    next.request.certaintyForGreen =
        m_document.hasChosenGreen() ? std::nullopt : std::optional(Certainty::Sure);
    next.request.openModel = openModelOf(m_document.state());
    const auto read = [next, &cache = m_live.cache()](Progress& progress) -> Result<Sources> {
        OpenRequest request = next.request;
        if (next.png) {
            const Result<QString> path = cache.scratch().store("pasted.png", next.png());
            if (!path)
                return path.error();
            request.files = {*path};
        }
        if (request.isMaterialOnly)
            return readAsPreset(request, cache, progress);
        if (request.files.size() == 1 && isProjectFolder(request.files.front(), progress))
            return Sources{.request = request, .isProject = true};
        return readSources(request, cache, progress);
    };
    m_job.start(read, [this](Result<Sources> sources) {
        m_isFinishing = true; // a question about unsaved work runs the event loop
        if (sources && sources->isProject) {
            Q_EMIT reviewRequested(sources->request.files.front());
        } else if (sources) {
            sources->warnings = m_troubles.warnings << sources->warnings;
            finish(std::make_shared<Sources>(std::move(*sources)));
        } else {
            m_troubles.failures << sources.error();
        }
        if (!m_troubles.failures.isEmpty())
            m_messages.showProblems(m_troubles.failures);
        if (m_waiting.empty())
            m_troubles = {};
        m_isFinishing = false;
        startNext();
    });
}

void OpenFlow::finish(const std::shared_ptr<Sources>& sources, std::optional<MeshMaterials> chosen) {
    OpenContext context{.scratch = m_live.cache().scratch(),
                        .sample = m_sample,
                        .startScene = startScene(m_settings),
                        .pbrStartScene = startScene(m_settings, Shading::Pbr),
                        .meshMaterials = chosen};
    Result<OpenPlan> plan = planOpen(*sources, m_document, context);
    if (plan && plan->asksToDiscard) {
        if (!m_saving.confirmDiscard())
            return;
        context.isDiscardConfirmed = true;
        plan = planOpen(*sources, m_document, context);
    }
    if (!plan)
        return m_messages.showProblem(plan.error());

    m_messages.notices().dismiss("news");
    if (plan->edit)
        m_live.holdUntilLoaded(std::make_shared<Sources>(*sources));
    sources->images.clear(); // a notice may keep the sources for a long time
    if (plan->start)
        m_sample.reset();
    carryOut(*plan, m_document);
    if (!plan->recentFile.isEmpty())
        m_recent.add(plan->recentFile);
    for (const OpenNotice& notice : plan->notices)
        show(notice, sources);
}

void OpenFlow::show(const OpenNotice& notice, const std::shared_ptr<Sources>& sources) {
    if (notice.isStatus)
        return m_messages.showStatus(notice.text);
    Notice banner{notice.isWarning ? Notice::Warning : Notice::Info, notice.text, notice.details};
    for (const OpenNotice::Offer& offer : notice.offers) {
        std::function<void()>& run = banner.actions.emplace_back(Notice::Action{offer.label}).run;
        if (const auto* request = std::get_if<OpenRequest>(&offer.action))
            run = [this, wanted = *request] { open(wanted); };
        else if (const auto* setting = std::get_if<Setting>(&offer.action))
            run = [this, wanted = *setting] { m_document.set(*wanted.row, wanted.value); };
        else
            run = [this, sources, wanted = std::get<MeshMaterials>(offer.action)] {
                m_document.history().undo();
                finish(sources, wanted);
            };
    }
    if (const QStringList& files = sources->request.files;
        notice.topic == "sets" && files.size() == 1 && QFileInfo(files.front()).isDir())
        banner.actions.push_back(
            {tr("Review them all"), [this, folder = files.front()] { Q_EMIT reviewRequested(folder); }});
    m_messages.notices().post("news " + notice.topic, banner);
}

} // namespace relievo
