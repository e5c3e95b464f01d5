#pragma once

#include "editor/bake/BakeFlow.h"
#include "editor/controls/Dialogs.h"
#include "editor/controls/Messages.h"
#include "editor/files/AssetProblems.h"
#include "editor/files/CollectFlow.h"
#include "editor/files/ExportFlow.h"
#include "editor/files/OpenFlow.h"
#include "editor/files/PresetFollower.h"
#include "editor/files/RecentFiles.h"
#include "editor/files/RecoveryFlow.h"
#include "editor/files/SaveFlow.h"
#include "editor/jobs/Doctor.h"
#include "editor/jobs/LiveAssets.h"
#include "editor/review/ProjectReview.h"
#include "editor/review/ReviewFlow.h"

#include <QMainWindow>

namespace relievo {

class DockLayout;
class DropFlow;
class LibraryPanel;
class MapsPanel;
class Menus;
class NormalMapTools;
class PartsPanel;
class StatusLine;
class ViewportPanel;

/// Owns one document and all that works on it, and gives each piece what it uses.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// With no files it shows the sample material.
    explicit MainWindow(QSettings& settings, const QStringList& files = {});
    ~MainWindow() override;

    void open(const QStringList& files) { m_opening.open({files}); }
    /// Whether every file is loaded and the finished render is on screen.
    bool isSettled();

    // For the tests and the benchmark.
    Document& document() { return m_document; }
    LiveAssets& live() { return m_live; }
    Doctor& doctor() { return m_doctor; }
    ViewportPanel& view() { return *m_view; }
    RecentFiles& recentFiles() { return m_recent; }
    const RecoveryFolder& recoveryFolder() { return *m_recoveryFolder; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool isForward) override;

private:
    void connectJobs();
    void addPanels();
    void addLibrary();
    void addReview();
    void addBakeAndMake();
    void addMenus(QToolBar& toolBar);
    void showTitle();
    [[nodiscard]] bool isShooting() const;

    /// Before `m_live`, whose scratch files lie in it.
    std::unique_ptr<RecoveryFolder> m_recoveryFolder;
    Document m_document;
    LiveAssets m_live{m_document};
    Doctor m_doctor{m_document, m_live};
    /// Exports and new maps, one at a time. The window does not close before it ends.
    BackgroundJob m_writing;
    ViewportPanel* m_view;
    Messages m_messages;
    Dialogs m_dialogs;
    RecentFiles m_recent;
    QSettings& m_settings;

    SaveFlow m_saving{m_document, m_live.cache(), m_recent, m_dialogs, m_messages};
    OpenFlow m_opening{m_document, m_live, m_saving, m_recent, m_settings, m_dialogs, m_messages};
    ExportFlow m_exporting;
    CollectFlow m_collecting{m_document, m_live.cache(), m_writing, m_dialogs, m_messages};
    RecoveryFlow m_recovery{m_document, m_live, *m_recoveryFolder, m_saving, m_dialogs, m_messages};
    PresetFollower m_presetFollower{m_document, m_live, m_messages};
    AssetProblems m_assetProblems{m_document, m_live, m_dialogs, m_messages};
    ProjectReview m_review;
    ReviewFlow m_reviewing{m_review, m_document, m_live, m_saving, m_writing, m_dialogs, m_messages};
    BakeFlow m_baking{m_document, m_live, m_dialogs, m_messages};

    std::unique_ptr<DockLayout> m_docks;
    std::unique_ptr<DropFlow> m_drops;
    std::unique_ptr<Menus> m_menus;
    std::unique_ptr<StatusLine> m_statusLine;
    NormalMapTools* m_normalMapTools = nullptr;
    PartsPanel* m_parts = nullptr;
    MapsPanel* m_maps = nullptr;
    LibraryPanel* m_library = nullptr;
};

} // namespace relievo
