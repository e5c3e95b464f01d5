#include "editor/files/ExportFlow.h"

#include "editor/controls/Dialogs.h"
#include "editor/controls/Messages.h"
#include "editor/controls/NumberField.h"
#include "editor/document/Collecting.h"
#include "editor/document/Document.h"
#include "editor/document/PresetState.h"
#include "editor/files/ExportDialog.h"
#include "editor/jobs/BackgroundJob.h"
#include "materials/model/MatFile.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

namespace relievo {

bool ExportFlow::mayStart() const {
    if (m_writing.isRunning())
        m_messages.showStatus(tr("Other files are still being written. Try again in a moment."));
    return !m_writing.isRunning();
}

/// What the files are named after.
QString ExportFlow::stem() const {
    const DocumentState& state = m_document.state();
    const QString saved = QFileInfo(m_document.path()).completeBaseName();
    const QString name = state.parts.size() == 1 && !state.material().name.isEmpty() ? state.material().name
                         : saved.isEmpty()                                           ? m_document.title()
                                                                                     : saved;
    return safeFileName(name.isEmpty() ? tr("Untitled") : name);
}

void ExportFlow::announce(const QString& text, const QString& file) const {
    const auto showFolder = [folder = QFileInfo(file).path()] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(folder));
    };
    m_messages.showStatus({});
    m_messages.notices().dismiss("news");
    m_messages.notices().post("news written",
                              {Notice::Info, text, {}, {{tr("Show the folder"), showFolder}}});
}

void ExportFlow::exportDocument(const Format& format) {
    if (!mayStart())
        return;
    takeTypedNumber(m_dialogs.window());
    const QString title = tr("Export for %1").arg(format.label);
    const QString path =
        format.extension.isEmpty()
            ? m_dialogs.askForFolder(title)
            : m_dialogs.askWhereToSaveAs(title, stem() + '.' + format.extension, format.extension);
    if (!path.isEmpty())
        prepare({&format, path});
}

void ExportFlow::prepare(const Request& request) {
    if (m_review)
        m_review->setEnabled(false);
    m_messages.showStatus(tr("Preparing the export..."));
    const DocumentState& state = m_document.state();
    const ExportOptions options{request.isLimited ? state.pickedParts() : QStringList(),
                                QFileInfo(m_document.path()).completeBaseName()};
    m_writing.start(
        [state, request, options, &cache = m_cache](Progress& progress) {
            return prepareExport(state, *request.format, request.path, options, cache, progress);
        },
        [this, state, request](Result<PreparedExport> prepared) {
            m_messages.showStatus({});
            if (m_review)
                m_review->close();
            if (prepared)
                review(request, state, std::make_shared<PreparedExport>(std::move(*prepared)));
            else
                m_messages.showProblem(prepared.error());
        });
}

void ExportFlow::review(const Request& request, const DocumentState& state,
                        const std::shared_ptr<const PreparedExport>& prepared) {
    const QStringList picked = state.parts.size() > 1 ? state.pickedParts() : QStringList();
    // The file dialog has asked about a file that was there, and that answer covers its side files.
    const bool replacesUnasked = !prepared->replacedFiles.isEmpty() && !QFileInfo(request.path).isFile();
    if (prepared->losses.isEmpty() && picked.isEmpty() && !replacesUnasked && !request.isLimited)
        return write(prepared);
    auto* dialog = new ExportDialog(m_dialogs.window(), tr("Export for %1").arg(request.format->label),
                                    *prepared, picked, request.isLimited);
    m_review = dialog;
    connect(dialog, &ExportDialog::limitChanged, this, [this, request](bool isLimited) {
        if (mayStart())
            prepare({request.format, request.path, isLimited});
    });
    connect(dialog, &QDialog::accepted, this, [this, request, state, prepared] {
        if (m_writing.isRunning())
            m_messages.showProblem({tr(
                "Other files are still being written, so nothing was exported. Export again in a moment.")});
        else if (sameButForViewpoint(state, m_document.state()))
            write(prepared);
        else // edited meanwhile
            prepare(request);
    });
    dialog->show();
}

void ExportFlow::write(const std::shared_ptr<const PreparedExport>& prepared) {
    m_writing.start(
        [prepared](Progress& progress) { return writeExport(*prepared, progress); },
        [this, paths = prepared->paths()](const Status& written) {
            if (!written)
                return m_messages.showProblem(written.error());
            const QString main = fileName(paths.front());
            announce(paths.size() == 1 ? tr("Exported %1.").arg(main)
                     : paths.size() == 2
                         ? tr("Exported %1 and one more file.").arg(main)
                         : tr("Exported %1 and %2 more files.").arg(main, QString::number(paths.size() - 1)),
                     paths.front());
        });
}

void ExportFlow::collect(const DocumentState& state, const QString& title, bool intoZip) {
    if (!mayStart())
        return;
    QString path = intoZip ? m_dialogs.askWhereToSaveAs(tr("Collect into a zip"), title + ".zip", "zip")
                           : m_dialogs.askForFolder(tr("Collect into a new folder inside..."));
    if (path.isEmpty())
        return;
    if (!intoZip)
        path = freePath(path, title, {});
    m_writing.start(
        [state, path, &cache = m_cache](Progress& progress) {
            return relievo::collectDocument(state, path, cache, progress);
        },
        [this, path](const Result<QString>& file) {
            if (!file)
                return m_messages.showProblem(file.error());
            announce(tr("%1 now holds the preset and all its files.").arg(fileName(path)), *file);
        });
}

void ExportFlow::collectDocument(bool intoZip) {
    takeTypedNumber(m_dialogs.window());
    collect(DocumentState(m_document.state()), stem(), intoZip);
}

void ExportFlow::collectFile(const QString& presetPath) {
    Warnings unknownKeys;
    if (const Result<Preset> preset = readMatFile(presetPath, unknownKeys))
        collect(stateOf(*preset, nullptr), QFileInfo(presetPath).completeBaseName(), true);
    else
        m_messages.showProblem(preset.error());
}

} // namespace relievo
