#pragma once

#include "editor/files/OpenFlow.h"
#include "editor/window/Workspace.h"

#include <QMainWindow>

namespace relievo {

class AssetProblems;
class DockLayout;
class DropFlow;
class LibraryPanel;
class MapsPanel;
class Menus;
class RecoveryFlow;
class StatusLine;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// With no files it shows the sample material.
    explicit MainWindow(QSettings& settings, const QStringList& files = {});
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    void open(const QStringList& files) { m_opening.open({files}); }
    /// Whether every file is loaded and the finished picture is on screen.
    bool isSettled();

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool isForward) override;

private:
    MapsPanel* addPanels();
    void showTitle();

    Workspace m_workspace;
    OpenFlow m_opening;
    std::unique_ptr<AssetProblems> m_assetProblems;
    std::unique_ptr<RecoveryFlow> m_recovery;
    std::unique_ptr<DockLayout> m_docks;
    std::unique_ptr<DropFlow> m_drops;
    std::unique_ptr<Menus> m_menus;
    std::unique_ptr<StatusLine> m_statusLine;
    LibraryPanel* m_library = nullptr;
};

} // namespace relievo
