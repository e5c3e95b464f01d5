#pragma once

#include "editor/document/Document.h"
#include "editor/document/RecoveryFolder.h"
#include "editor/jobs/Doctor.h"
#include "editor/jobs/LiveAssets.h"

class QMainWindow;
class QSettings;

namespace relievo {

class ViewportPanel;

/// What the parts of one window share.
struct Workspace {
    Workspace(QMainWindow& window, QSettings& settings);

    void showProblem(const Error& error) const { showProblems({error}); }
    /// One or more, in one banner.
    void showProblems(const QList<Error>& errors) const;
    /// In the status bar, for a few seconds.
    void showStatus(const QString& text) const;

    /// File dialogs, which start where the last one ended. Empty when cancelled.
    [[nodiscard]] QStringList askForFiles(const QString& title, const QStringList& extensions) const;
    [[nodiscard]] QString askWhereToSave(const QString& title, const QString& suggestion,
                                         const QStringList& extensions) const;

    /// The answer ends in `extension`.
    [[nodiscard]] QString askWhereToSaveAs(const QString& title, const QString& suggestion,
                                           const QString& extension) const;
    [[nodiscard]] QString askForFolder(const QString& title) const;

    /// A question that is answered with Yes or Cancel.
    [[nodiscard]] bool confirm(const QString& question) const;

    /// False, with a word in the status bar, while `writing` is taken.
    [[nodiscard]] bool mayStartWriting() const;

    [[nodiscard]] QStringList recentFiles() const;
    void addRecentFile(const QString& path) const;

    QMainWindow& window;
    QSettings& settings;
    /// Before `live`, whose scratch files lie in it.
    std::unique_ptr<RecoveryFolder> recovery;
    Document document;
    LiveAssets live{document};
    Doctor doctor{document, live};
    /// Exports and new maps, one at a time. The window does not close before it ends.
    BackgroundJob writing;
    /// Owned by the window.
    ViewportPanel* stage = nullptr;
};

} // namespace relievo
