#pragma once

#include "editor/window/OpenFlow.h"
#include "editor/window/Workspace.h"

#include <QMainWindow>

namespace relievo {

class AssetProblems;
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
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    MapsPanel* addPanels();
    void addLibrary();
    QDockWidget* addDock(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area);
    [[nodiscard]] QString partUnder(const QDropEvent& event) const;
    void showDockTitles();
    void addWindowActions();
    void setCompact(bool isCompact);
    void showTitle();

    Workspace m_workspace;
    OpenFlow m_opening;
    std::unique_ptr<AssetProblems> m_assetProblems;
    std::unique_ptr<RecoveryFlow> m_recovery;
    std::unique_ptr<Menus> m_menus;
    std::unique_ptr<StatusLine> m_statusLine;
    LibraryPanel* m_library = nullptr;
    QList<QDockWidget*> m_docks;
    QByteArray m_defaultLayout;
    /// The full window's, while it is compact.
    QByteArray m_fullLayout;
    QByteArray m_fullGeometry;
};

} // namespace relievo
