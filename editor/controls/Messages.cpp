#include "editor/controls/Messages.h"

#include <QStatusBar>

namespace relievo {

void Messages::showProblems(const QList<Error>& errors) const {
    m_notices.post("news problem", noticeOf(Notice::Problem, errors));
    m_statusBar.clearMessage(); // it may still tell of an earlier success
}

void Messages::showStatus(const QString& text) const {
    m_statusBar.showMessage(text.simplified(), 6000);
}

} // namespace relievo
