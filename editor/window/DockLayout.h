#pragma once

#include <QObject>

class QAction;
class QDockWidget;
class QMainWindow;
class QSettings;

namespace relievo {

class Menus;
class ViewportPanel;

/// The window's docks, its size and the compact mode, and how they are remembered. It owns the docks.
class DockLayout : public QObject {
    Q_OBJECT

public:
    /// `view` gets the focus back from a panel that goes out of sight.
    DockLayout(QMainWindow& window, ViewportPanel& view, QSettings& settings);
    ~DockLayout() override;

    /// A scrolling column of `parts`, among the tabs on the right.
    QDockWidget* addTab(const char* name, const QString& title, const QList<QWidget*>& parts);
    /// Below the picture.
    void addStrip(const char* name, const QString& title, QWidget* content);
    /// A tall tab beside the last strip, for a job that most sittings do not have. It starts hidden.
    QDockWidget* addPage(const char* name, const QString& title, QWidget* content);
    void showPage(QDockWidget& page, bool isShown);
    /// Adds the Window menu. Call it once every dock is there.
    void addActions(Menus& menus);

    /// Takes the present layout for the default, and then puts back the remembered one.
    void restore();
    void remember() const;

private:
    void restoreLayout(const QByteArray& layout, const QList<QDockWidget*>& openPages = {});
    QDockWidget* addDock(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area);
    void showTitles();
    void goTo(QDockWidget& dock);
    void setCompact(bool isCompact);

    QMainWindow& m_window;
    ViewportPanel& m_view;
    QSettings& m_settings;
    QList<QDockWidget*> m_docks;
    QList<QDockWidget*> m_pages;
    QList<QDockWidget*> m_pagesBeforeCompact;
    QDockWidget* m_strip = nullptr;
    QAction* m_compact = nullptr;
    QByteArray m_defaultLayout;
    /// The full window's, while it is compact.
    QByteArray m_fullLayout;
    QByteArray m_fullGeometry;
};

} // namespace relievo
