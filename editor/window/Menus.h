#pragma once

#include <QTimer>

class QAction;
class QKeySequence;
class QMenu;
class QToolBar;

namespace relievo {

class LibraryPanel;
class MapsPanel;
class OpenFlow;
struct Workspace;

/// Every action, in the menus and the toolbar. Each has an object name.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(Workspace& workspace, OpenFlow& opening, const MapsPanel& maps, LibraryPanel& library,
          QToolBar& toolBar);

    /// For the window's own layout actions.
    [[nodiscard]] QMenu& windowMenu() const { return *m_windowMenu; }
    QAction* add(QMenu& menu, const char* name, const QString& text, const QKeySequence& shortcut,
                 const std::function<void(bool)>& run);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addFileMenu(LibraryPanel& library);
    void addEditMenu();
    void addViewMenu();
    void addToolsMenu();
    void addChoices(QMenu& menu, const QString& key, bool isNumbered);
    QAction* addToggle(QMenu& menu, const QString& key, const QKeySequence& shortcut);
    QMenu* makeCompareMenu();
    void fillToolBar(QToolBar& toolBar);
    void addCheckAlert(QToolBar& toolBar);
    /// Runs `update` whenever the document changes.
    void follow(const std::function<void()>& update);

    Workspace& m_workspace;
    OpenFlow& m_opening;
    const MapsPanel& m_maps;
    QMenu* m_windowMenu = nullptr;
    QMenu* m_compareMenu = nullptr;
    QAction* m_hideNormalMap = nullptr;
    QTimer m_keyRelease;
};

} // namespace relievo
