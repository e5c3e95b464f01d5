#include "editor/files/CollectFlow.h"

#include "editor/controls/Dialogs.h"
#include "editor/controls/Messages.h"
#include "editor/controls/NumberField.h"
#include "editor/document/Collecting.h"
#include "editor/document/Document.h"
#include "editor/document/PresetState.h"
#include "editor/files/Writing.h"
#include "editor/jobs/BackgroundJob.h"
#include "materials/model/MatFile.h"

#include <QFileInfo>

namespace relievo {

void CollectFlow::collect(const DocumentState& state, const QString& title, bool intoZip) {
    if (!mayStartWriting(m_writing, m_messages))
        return;
    QString path = intoZip ? m_dialogs.askWhereToSaveAs(tr("Collect into a zip"), title + ".zip", "zip")
                           : m_dialogs.askForFolder(tr("Collect into a new folder inside..."));
    if (path.isEmpty() || !mayStartWriting(m_writing, m_messages)) // an export may have repeated meanwhile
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
            announceWritten(m_messages, tr("%1 now holds the preset and all its files.").arg(fileName(path)),
                            *file);
        });
}

void CollectFlow::collectDocument(bool intoZip) {
    takeTypedNumber(m_dialogs.window());
    collect(DocumentState(m_document.state()), fileStemOf(m_document), intoZip);
}

void CollectFlow::collectFile(const QString& presetPath) {
    Warnings unknownKeys;
    if (const Result<Preset> preset = readMatFile(presetPath, unknownKeys))
        collect(stateOf(*preset, nullptr), QFileInfo(presetPath).completeBaseName(), true);
    else
        m_messages.showProblem(preset.error());
}

} // namespace relievo
