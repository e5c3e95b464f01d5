#include "editor/window/DockLayout.h"

#include "editor/controls/NoticeBoard.h"
#include "editor/picture/ViewportPanel.h"
#include "editor/window/KeyboardFocus.h"
#include "editor/window/Menus.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QStatusBar>
#include <QTabBar>
#include <QToolBar>
#include <QVBoxLayout>
#include <QWindow>

namespace relievo {
namespace {

constexpr QSize firstSize(1280, 720);
/// The window manager's frame has no size until the window is shown.
constexpr QSize roomForFrame(16, 48);

QWidget* scrollingColumn(const QList<QWidget*>& parts) {
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->setSpacing(2);
    for (QWidget* part : parts)
        layout->addWidget(part);
    layout->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setMinimumWidth(std::max(350, scroller->fontMetrics().averageCharWidth() * 50));
    return scroller;
}

} // namespace

DockLayout::DockLayout(QMainWindow& window, ViewportPanel& view, QSettings& settings)
    : m_window(window), m_view(view), m_settings(settings) {
    m_window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    m_window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::GroupedDragging);
    m_window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    m_window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
}

DockLayout::~DockLayout() {
    qDeleteAll(std::exchange(m_docks, {}));
}

QDockWidget* DockLayout::addDock(const char* name, const QString& title, QWidget* content,
                                 Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(name);
    dock->setWidget(content);
    connect(dock, &QDockWidget::visibilityChanged, this, &DockLayout::showTitles, Qt::QueuedConnection);
    connect(dock, &QDockWidget::topLevelChanged, this, &DockLayout::showTitles, Qt::QueuedConnection);
    // Qt leaves the focus in a panel that goes behind another tab, where keys would edit unseen.
    connect(dock, &QDockWidget::visibilityChanged, this, [this, dock](bool isVisible) {
        if (!isVisible && dock->isAncestorOf(m_window.focusWidget()))
            m_view.setFocus();
    });
    m_docks << dock;
    m_window.addDockWidget(area, dock);
    return dock;
}

QDockWidget* DockLayout::addTab(const char* name, const QString& title, const QList<QWidget*>& parts) {
    QDockWidget* dock = addDock(name, title, scrollingColumn(parts), Qt::RightDockWidgetArea);
    if (dock != m_docks.front())
        m_window.tabifyDockWidget(m_docks.front(), dock);
    return dock;
}

void DockLayout::addStrip(const char* name, const QString& title, QWidget* content) {
    QDockWidget* dock = addDock(name, title, content, Qt::BottomDockWidgetArea);
    const auto placeTitle = [dock](Qt::DockWidgetArea area) {
        const bool isStrip = area == Qt::BottomDockWidgetArea || area == Qt::TopDockWidgetArea;
        dock->setFeatures(dock->features().setFlag(QDockWidget::DockWidgetVerticalTitleBar, isStrip));
    };
    connect(dock, &QDockWidget::dockLocationChanged, dock, placeTitle);
    placeTitle(Qt::BottomDockWidgetArea);
}

QDockWidget* DockLayout::addPage(const char* name, const QString& title, QWidget* content) {
    m_strip = m_docks.last();
    addStrip(name, title, content);
    m_window.removeDockWidget(m_docks.last());
    m_pages << m_docks.last();
    return m_pages.last();
}

void DockLayout::showPage(QDockWidget& page, bool isShown) {
    if (isShown == !page.isHidden())
        return page.raise();
    if (isShown) {
        m_compact->setChecked(false);
        m_window.addDockWidget(Qt::BottomDockWidgetArea, &page);
        if (m_window.dockWidgetArea(m_strip) == Qt::BottomDockWidgetArea && !m_strip->isFloating())
            m_window.tabifyDockWidget(m_strip, &page);
        page.show();
        page.raise();
    } else {
        m_window.removeDockWidget(&page);
    }
    m_window.layout()->activate();
    m_window.resizeDocks({isShown ? &page : m_strip}, {isShown ? m_window.height() * 9 / 20 : 1},
                         Qt::Vertical);
}

/// A tab is title enough, and can be dragged as one.
void DockLayout::showTitles() {
    for (QDockWidget* dock : m_docks) {
        const QList<QDockWidget*> mates = m_window.tabifiedDockWidgets(dock);
        const bool hasTab =
            !dock->isFloating() && std::any_of(mates.begin(), mates.end(), [](const QDockWidget* mate) {
                return !mate->isHidden() && !mate->isFloating();
            });
        if (QWidget* blank = dock->titleBarWidget(); hasTab != (blank != nullptr)) {
            dock->setTitleBarWidget(hasTab ? new QWidget : nullptr);
            delete blank;
        }
    }
    for (QTabBar* tabs : m_window.findChildren<QTabBar*>()) {
        tabs->setDrawBase(false);
        tabs->setAccessibleName(tr("Panels"));
    }
}

void DockLayout::addActions(Menus& menus) {
    QMenu& menu = menus.addMenu(tr("&Window"));
    int number = 0;
    for (QDockWidget* dock : m_docks)
        menus.add(menu, (dock->objectName() + "_action").toLatin1(), tr("%1 Panel").arg(dock->windowTitle()),
                  QKeySequence(Qt::Key_F2 + number++), [this, dock](bool) { goTo(*dock); });
    menu.addSeparator();
    m_compact = menus.add(menu, "compact", tr("&Compact, Always on Top"), tr("Ctrl+K"), [](bool) {});
    m_compact->setCheckable(true);
    connect(m_compact, &QAction::toggled, this, &DockLayout::setCompact);
    menus.add(menu, "reset_layout", tr("&Reset the Layout"), {}, [this](bool) {
        m_compact->setChecked(false);
        restoreLayout(m_defaultLayout);
    });
}

void DockLayout::goTo(QDockWidget& dock) {
    m_compact->setChecked(false);
    if (m_pages.contains(&dock))
        showPage(dock, true);
    dock.show();
    dock.raise();
    dock.activateWindow(); // it may float
    if (QWidget* first = firstTabStop(dock)) {
        first->setFocus(Qt::TabFocusReason);
        if (auto* scroller = qobject_cast<QScrollArea*>(dock.widget()))
            scroller->ensureWidgetVisible(first);
    }
}

void DockLayout::setCompact(bool isCompact) {
    m_window.statusBar()->setVisible(!isCompact);
    m_view.notices().keepRoom(!isCompact);
    // On the native window, because QWidget's own call would make the window and its GL context anew.
    m_window.windowHandle()->setFlag(Qt::WindowStaysOnTopHint, isCompact);
    if (!isCompact) {
        m_settings.setValue("compactGeometry", m_window.saveGeometry());
        m_window.restoreGeometry(std::exchange(m_fullGeometry, {}));
        restoreLayout(m_fullLayout, m_pagesBeforeCompact);
        return;
    }
    m_fullLayout = m_window.saveState();
    m_pagesBeforeCompact = m_pages;
    m_pagesBeforeCompact.removeIf(std::mem_fn(&QWidget::isHidden));
    m_fullGeometry = m_window.saveGeometry();
    for (QWidget* child : m_window.findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (qobject_cast<QDockWidget*>(child) || qobject_cast<QToolBar*>(child))
            child->hide();
    m_window.layout()->activate();
    if (!m_window.restoreGeometry(m_settings.value("compactGeometry").toByteArray())) {
        m_window.showNormal();
        m_window.resize(440, 460);
    }
}

void DockLayout::restore() {
    m_docks.front()->raise();
    m_defaultLayout = m_window.saveState();
    // Qt takes a damaged geometry for a tiny window.
    if (!m_window.restoreGeometry(m_settings.value("geometry").toByteArray()) ||
        std::min(m_window.width(), m_window.height()) < 100)
        m_window.resize(firstSize.boundedTo(m_window.screen()->availableSize() - roomForFrame));
    restoreLayout(m_settings.value("layout").toByteArray());
}

// Qt shows a dock that the layout does not name.
void DockLayout::restoreLayout(const QByteArray& layout, const QList<QDockWidget*>& openPages) {
    m_window.restoreState(layout);
    for (QDockWidget* page : m_pages)
        if (!openPages.contains(page))
            m_window.removeDockWidget(page);
}

void DockLayout::remember() const {
    const bool isCompact = !m_fullGeometry.isEmpty();
    m_settings.setValue("geometry", isCompact ? m_fullGeometry : m_window.saveGeometry());
    m_settings.setValue("layout", isCompact ? m_fullLayout : m_window.saveState());
}

} // namespace relievo
