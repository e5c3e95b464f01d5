#include "editor/files/Writing.h"

#include "editor/controls/Messages.h"
#include "editor/document/Document.h"
#include "editor/jobs/BackgroundJob.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

namespace relievo {

bool mayStartWriting(const BackgroundJob& writing, const Messages& messages) {
    if (writing.isRunning())
        messages.showStatus(tr("Other files are still being written. Try again in a moment."));
    return !writing.isRunning();
}

QString fileStemOf(const Document& document) {
    const DocumentState& state = document.state();
    const QString saved = QFileInfo(document.path()).completeBaseName();
    const QString name = state.parts.size() == 1 && !state.material().name.isEmpty() ? state.material().name
                         : saved.isEmpty()                                           ? document.title()
                                                                                     : saved;
    return safeFileName(name.isEmpty() ? tr("Untitled") : name);
}

void announceWritten(const Messages& messages, const QString& text, const QString& file) {
    const auto showFolder = [folder = QFileInfo(file).path()] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(folder));
    };
    messages.showStatus({});
    messages.notices().dismiss("news");
    messages.notices().post("news written", {Notice::Info, text, {}, {{tr("Show the folder"), showFolder}}});
}

} // namespace relievo
