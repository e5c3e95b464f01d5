#include "editor/files/ExportFlow.h"

#include "editor/controls/Dialogs.h"
#include "editor/controls/Messages.h"
#include "editor/controls/NumberField.h"
#include "editor/document/Document.h"
#include "editor/document/UserFolders.h"
#include "editor/files/Writing.h"
#include "editor/jobs/LiveAssets.h"

#include <QDir>
#include <QSettings>

namespace relievo {

ExportFlow::ExportFlow(const Document& document, LiveAssets& live, BackgroundJob& writing,
                       QSettings& settings, const Dialogs& dialogs, const Messages& messages)
    : m_document(document), m_cache(live.cache()), m_writing(writing), m_settings(settings),
      m_dialogs(dialogs), m_messages(messages) {
    for (QTimer* timer : {&m_delay, &m_repeatDelay}) {
        timer->setSingleShot(true);
        timer->setInterval(150);
    }
    connect(&m_delay, &QTimer::timeout, this, &ExportFlow::prepare);
    connect(&m_repeatDelay, &QTimer::timeout, this, [this] {
        if (const std::optional<ExportRequest> last = lastOfDocument(); last && last->repeatsOnSave)
            m_writing.isRunning() ? m_repeatDelay.start() : write(*last, preparation(*last, false), true);
    });
    document.onChange(Change::Materials | Change::Mesh | Change::Scene | Change::Selection, this,
                      [this] { prepareSoon(); });
    connect(&live, &LiveAssets::reloaded, this, [this] {
        prepareSoon();
        m_repeatDelay.start();
    });
}

/// A new set that is dropped on the window must not go over the last one's files.
std::optional<ExportRequest> ExportFlow::lastOfDocument() const {
    if (m_document.path().isEmpty() || m_document.isAnotherMaterial())
        return m_unsavedExport && m_unsavedExport->first == fileStemOf(m_document)
                   ? std::optional(m_unsavedExport->second)
                   : std::nullopt;
    return recallExport(m_settings, m_document.path());
}

ExportRequest ExportFlow::likelyRequest() const {
    if (const std::optional<ExportRequest> own = lastOfDocument())
        return *own;
    const Format& first = exportFormats().front();
    const QString folder =
        m_document.path().isEmpty() ? m_dialogs.startFolder() : QFileInfo(m_document.path()).path();
    ExportRequest request = recallExport(m_settings, {}).value_or(ExportRequest{&first, folder + '/'});
    if (!request.format->extension.isEmpty())
        request.path =
            QDir(request.folder()).filePath(fileStemOf(m_document) + '.' + request.format->extension);
    request.parts.clear();
    request.repeatsOnSave = false;
    return request;
}

QString ExportFlow::askForPlace(const Format& format) const {
    const QString title = tr("Export for %1").arg(format.label);
    return format.extension.isEmpty()
               ? m_dialogs.askForFolder(title)
               : m_dialogs.askWhereToSaveAs(title, fileStemOf(m_document) + '.' + format.extension,
                                            format.extension);
}

void ExportFlow::exportAs(const Format& format) {
    ExportRequest request = likelyRequest();
    request.setFormat(format, {});
    request.path = askForPlace(format);
    if (!request.path.isEmpty())
        open(request);
}

void ExportFlow::showDialog(bool showsShipped) {
    if (!isAsking())
        open(likelyRequest());
    m_dialog->activateWindow();
    if (showsShipped)
        m_dialog->showShipped();
}

void ExportFlow::exportAgain() {
    takeTypedNumber(m_dialogs.window());
    if (const std::optional<ExportRequest> last = lastOfDocument(); !last)
        showDialog();
    else if (mayStartWriting(m_writing, m_messages))
        write(*last, preparation(*last, false), true);
}

void ExportFlow::followSave(const QString& stemBefore) {
    if (const auto unsaved = std::exchange(m_unsavedExport, std::nullopt);
        unsaved && unsaved->first == stemBefore)
        rememberExport(m_settings, m_document.path(), unsaved->second);
    m_repeatDelay.start();
}

void ExportFlow::open(const ExportRequest& request) {
    takeTypedNumber(m_dialogs.window());
    if (m_dialog)
        m_dialog->reject();
    auto* dialog = new ExportDialog(m_dialogs.window(), request, fileStemOf(m_document),
                                    userFolder(m_settings, UserFolder::Templates));
    m_dialog = dialog;
    connect(dialog, &ExportDialog::changed, this, &ExportFlow::prepareSoon);
    connect(dialog, &ExportDialog::placeRequested, this, [this, dialog] {
        if (const QString path = askForPlace(*dialog->request().format); !path.isEmpty())
            dialog->setPath(path);
    });
    connect(dialog, &QDialog::finished, this, [this, dialog](int answer) {
        const auto prepared = std::exchange(m_prepared, nullptr);
        m_delay.stop();
        m_preparing.abandon();
        Q_EMIT lookChanged(nullptr);
        if (answer != QDialog::Accepted || !prepared)
            return;
        if (m_writing.isRunning())
            return m_messages.showProblem({tr(
                "Other files are still being written, so nothing was exported. Export again in a moment.")});
        write(
            dialog->request(), [prepared](Progress&) { return *prepared; }, false);
    });
    dialog->show();
    prepare();
}

ExportFlow::Work ExportFlow::preparation(const ExportRequest& request, bool makesLook) const {
    const DocumentState& state = m_document.state();
    const ExportOptions options{
        request.parts, QFileInfo(m_document.path()).completeBaseName(), request.images, {}, makesLook};
    return [state, request, options, folder = userFolder(m_settings, UserFolder::Templates),
            &cache = m_cache](Progress& progress) -> Result<PreparedExport> {
        if (const Status usable = request.images.names.isEmpty()
                                      ? success
                                      : checkNamePattern(request.images.names, tr("Names"));
            !usable)
            return usable.error();
        ExportOptions chosen = options;
        if (!request.packing.isEmpty()) {
            const Result<PackingTemplate> packing = readTemplate(request.packing, folder);
            if (!packing)
                return packing.error();
            chosen.packing = *packing;
        }
        return prepareExport(state, *request.format, request.path, chosen, cache, progress);
    };
}

void ExportFlow::prepareSoon() {
    if (!isAsking())
        return;
    m_prepared.reset();
    m_preparing.abandon();
    m_dialog->showPreparing();
    m_delay.start();
}

void ExportFlow::prepare() {
    const DocumentState& state = m_document.state();
    m_dialog->setPickedParts(state.parts.size() > 1 ? state.pickedParts() : QStringList());
    m_dialog->showPreparing();
    m_preparing.start(preparation(m_dialog->request(), m_dialog->showsShipped()),
                      [this](const Result<PreparedExport>& prepared) {
                          m_prepared = prepared ? std::make_shared<PreparedExport>(*prepared) : nullptr;
                          m_dialog->showPrepared(prepared);
                          Q_EMIT lookChanged(prepared ? prepared->look : nullptr);
                      });
}

void ExportFlow::write(const ExportRequest& request, const Work& prepared, bool isRepeat) {
    const auto work = [prepared](Progress& progress) -> Result<QStringList> {
        const Result<PreparedExport> ready = prepared(progress);
        const Status written = ready ? writeExport(*ready, progress) : ready.error();
        return written ? Result<QStringList>(ready->paths()) : written.error();
    };
    const QString owner = m_document.isAnotherMaterial() ? QString() : m_document.path();
    m_writing.start(work, [this, request, isRepeat, owner,
                           stem = fileStemOf(m_document)](const Result<QStringList>& paths) {
        if (!paths)
            return m_messages.showProblem(paths.error());
        for (const QString& preset : {QString(), owner})
            rememberExport(m_settings, preset, request);
        if (owner.isEmpty())
            m_unsavedExport = {stem, request};
        const QString main = fileName(paths->front());
        const QString text =
            paths->size() == 1 ? tr("Exported %1.").arg(main)
            : paths->size() == 2
                ? tr("Exported %1 and one more file.").arg(main)
                : tr("Exported %1 and %2 more files.").arg(main, QString::number(paths->size() - 1));
        isRepeat ? m_messages.showStatus(text) : announceWritten(m_messages, text, paths->front());
    });
}

} // namespace relievo
