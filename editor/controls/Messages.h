#pragma once

#include "editor/controls/NoticeBoard.h"

class QStatusBar;

namespace relievo {

/// Where the window speaks: banners for problems and questions, and the status bar for success.
class Messages {
public:
    Messages(NoticeBoard& notices, QStatusBar& statusBar) : m_notices(notices), m_statusBar(statusBar) {}

    [[nodiscard]] NoticeBoard& notices() const { return m_notices; }
    void showProblem(const Error& error) const { showProblems({error}); }
    /// One or more, in one banner.
    void showProblems(const QList<Error>& errors) const;
    /// For a few seconds; an empty text clears it.
    void showStatus(const QString& text) const;

private:
    NoticeBoard& m_notices;
    QStatusBar& m_statusBar;
};

} // namespace relievo
