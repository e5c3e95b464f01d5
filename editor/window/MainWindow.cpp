#include "editor/window/MainWindow.h"

#include "editor/controls/TextureSlot.h"
#include "editor/controls/Widgets.h"
#include "editor/panels/CheckPanel.h"
#include "editor/panels/MapsPanel.h"
#include "editor/panels/ParameterSections.h"
#include "editor/panels/Stage.h"
#include "editor/window/AssetProblems.h"
#include "editor/window/LibraryPanel.h"
#include "editor/window/MakePanel.h"
#include "editor/window/Menus.h"
#include "editor/window/OpenReport.h"
#include "editor/window/RecoveryFlow.h"
#include "editor/window/SaveFlow.h"
#include "editor/window/StatusLine.h"
#include "editor/window/Theme.h"
#include "viewport/widget/ViewportWidget.h"

#include <QClipboard>
#include <QCloseEvent>
#include <QDockWidget>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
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

MainWindow::MainWindow(QSettings& settings, const QStringList& files)
    : m_workspace(*this, settings), m_opening(m_workspace) {
    setAcceptDrops(true);
    setCentralWidget(m_workspace.stage = new Stage(m_workspace.document, m_workspace.live));
    m_assetProblems = std::make_unique<AssetProblems>(m_workspace);
    m_recovery = std::make_unique<RecoveryFlow>(m_workspace);
    // The files load while the panels are built.
    if (files.isEmpty()) {
        m_opening.openSample();
    } else {
        m_workspace.document.reset({}, {});
        m_opening.open({files});
    }
    QToolBar* toolBar = addToolBar(tr("Toolbar"));
    toolBar->setObjectName("toolbar");
    toolBar->setMovable(false);
    const MapsPanel* maps = addPanels();
    addLibrary();
    m_menus = std::make_unique<Menus>(m_workspace, m_opening, *maps, *m_library, *toolBar);
    m_statusLine = std::make_unique<StatusLine>(m_workspace, m_opening);
    addWindowActions();
    connect(&m_workspace.document, &Document::changed, this, &MainWindow::showTitle);

    // Only now, because under a style sheet each widget is styled again whenever an ancestor gets a parent.
    applyStyleSheet();
    m_defaultLayout = saveState();
    // Qt takes a damaged geometry for a tiny window.
    if (!restoreGeometry(settings.value("geometry").toByteArray()) || std::min(width(), height()) < 100)
        resize(QSize(1280, 720).boundedTo(screen()->availableSize()));
    restoreState(settings.value("layout").toByteArray());
    m_workspace.stage->viewport().setFocus();
    Q_EMIT m_workspace.document.changed();
}

// The panels refer to the workspace, and so must go before it.
MainWindow::~MainWindow() {
    m_statusLine.reset();
    m_menus.reset();
    qDeleteAll(std::exchange(m_docks, {}));
    delete takeCentralWidget();
}

QDockWidget* MainWindow::addDock(const char* name, const QString& title, QWidget* content,
                                 Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(content);
    connect(dock, &QDockWidget::visibilityChanged, this, &MainWindow::showDockTitles, Qt::QueuedConnection);
    connect(dock, &QDockWidget::topLevelChanged, this, &MainWindow::showDockTitles, Qt::QueuedConnection);
    m_docks << dock;
    addDockWidget(area, dock);
    return dock;
}

/// A tab is title enough, and can be dragged as one.
void MainWindow::showDockTitles() {
    for (QDockWidget* dock : m_docks) {
        const QList<QDockWidget*> mates = tabifiedDockWidgets(dock);
        const bool hasTab =
            !dock->isFloating() && std::any_of(mates.begin(), mates.end(), [](const QDockWidget* mate) {
                return !mate->isHidden() && !mate->isFloating();
            });
        if (QWidget* blank = dock->titleBarWidget(); hasTab != (blank != nullptr)) {
            dock->setTitleBarWidget(hasTab ? new QWidget : nullptr);
            delete blank;
        }
    }
    for (QTabBar* tabs : findChildren<QTabBar*>())
        tabs->setDrawBase(false);
}

MapsPanel* MainWindow::addPanels() {
    using enum Group;
    Document& document = m_workspace.document;
    auto* maps = new MapsPanel(document, m_workspace.live);
    auto* material = new ParameterSections(
        document, m_workspace.live,
        {{Surface, true}, {Relief, true}, {Tiling, true}, {Emission, false}, {Opacity, false}});
    auto* scene = new ParameterSections(document, m_workspace.live,
                                        {{Light, true},
                                         {Environment, true},
                                         {Bloom, true},
                                         {Picture, true},
                                         {ExtraLights, false},
                                         {Mesh, false},
                                         {Overlays, false},
                                         {Camera, false}});
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setDockOptions(AllowTabbedDocks | GroupedDragging);
    const auto addColumn = [this](const char* name, const QString& title, const QList<QWidget*>& parts) {
        return addDock(name, title, scrollingColumn(parts), Qt::RightDockWidgetArea);
    };
    QDockWidget* first = addColumn("material_dock", tr("Material"), {maps, material});
    tabifyDockWidget(first, addColumn("scene_dock", tr("Scene"), {scene}));
    auto* make = new MakePanel(m_workspace);
    tabifyDockWidget(first, addColumn("check_dock", tr("Check"),
                                      {new CheckPanel(document, m_workspace.doctor),
                                       makeDisclosure(tr("Make a new map"), make, true), make}));
    first->raise();
    connect(&m_workspace.doctor, &Doctor::evidenceChanged, m_workspace.stage, &Stage::showHeatMap);

    connect(scene, &ParameterSections::browseRequested, &m_opening, &OpenFlow::browseFor);
    connect(maps, &MapsPanel::openRequested, &m_opening, &OpenFlow::open);
    connect(maps, &MapsPanel::locateRequested, m_assetProblems.get(), &AssetProblems::locate);
    connect(maps, &MapsPanel::browseRequested, this,
            [this](Slot slot) { m_opening.browseFor(parameter(slotInfo(slot).stem + "_map")); });
    connect(maps, &MapsPanel::pasteRequested, this, [this](Slot slot) {
        if (const QMimeData* data = QGuiApplication::clipboard()->mimeData())
            m_opening.openData(*data, slot);
    });
    return maps;
}

void MainWindow::addLibrary() {
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    m_library = new LibraryPanel(m_workspace, m_opening);
    QDockWidget* dock = addDock("library_dock", tr("Presets"), m_library, Qt::BottomDockWidgetArea);
    const auto placeTitle = [dock](Qt::DockWidgetArea area) {
        const bool isStrip = area == Qt::BottomDockWidgetArea || area == Qt::TopDockWidgetArea;
        dock->setFeatures(dock->features().setFlag(QDockWidget::DockWidgetVerticalTitleBar, isStrip));
    };
    connect(dock, &QDockWidget::dockLocationChanged, dock, placeTitle);
    placeTitle(Qt::BottomDockWidgetArea);
}

void MainWindow::addWindowActions() {
    QMenu& menu = m_menus->windowMenu();
    int number = 0;
    for (QDockWidget* dock : m_docks) {
        m_menus->add(menu, (dock->objectName() + "_action").toLatin1(),
                     tr("%1 Panel").arg(dock->windowTitle()), QKeySequence(Qt::Key_F2 + number++),
                     [this, dock](bool) {
                         findChild<QAction*>("compact")->setChecked(false);
                         dock->show();
                         dock->raise();
                         QWidget* content = dock->widget();
                         (content->focusProxy() ? content : content->nextInFocusChain())->setFocus();
                     });
    }
    menu.addSeparator();
    QAction* compact =
        m_menus->add(menu, "compact", tr("&Compact, Always on Top"), tr("Ctrl+K"), [](bool) {});
    compact->setCheckable(true);
    connect(compact, &QAction::toggled, this, &MainWindow::setCompact);
    m_menus->add(menu, "reset_layout", tr("&Reset the Layout"), {}, [this, compact](bool) {
        compact->setChecked(false);
        restoreState(m_defaultLayout);
    });
}

void MainWindow::setCompact(bool isCompact) {
    statusBar()->setVisible(!isCompact);
    // On the native window, because QWidget's own call would make the window and its GL context anew.
    windowHandle()->setFlag(Qt::WindowStaysOnTopHint, isCompact);
    if (!isCompact) {
        m_workspace.settings.setValue("compactGeometry", saveGeometry());
        restoreGeometry(std::exchange(m_fullGeometry, {}));
        restoreState(m_fullLayout);
        return;
    }
    m_fullLayout = saveState();
    m_fullGeometry = saveGeometry();
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (qobject_cast<QDockWidget*>(child) || qobject_cast<QToolBar*>(child))
            child->hide();
    m_workspace.stage->hideHint();
    layout()->activate();
    if (!restoreGeometry(m_workspace.settings.value("compactGeometry").toByteArray())) {
        showNormal();
        resize(440, 460);
    }
}

void MainWindow::showTitle() {
    const Document& document = m_workspace.document;
    const QString name =
        document.path().isEmpty() ? document.work().material().name : fileName(document.path());
    // Qt takes "[*]" for the modified marker's place, and a doubled one for itself.
    setWindowTitle((name.isEmpty() ? tr("Untitled") : name.simplified().replace("[*]", "[*][*]")) +
                   "[*] \u2013 Relievo");
    setWindowModified(document.isModified());
}

bool MainWindow::isSettled() {
    return !m_opening.job().isRunning() && !m_workspace.live.job().isRunning() &&
           !m_workspace.doctor.isBusy() && !m_workspace.writing.isRunning() && !m_library->isBusy() &&
           !m_recovery->isBusy() && m_workspace.stage->viewport().isSettled();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_workspace.writing.isRunning()) {
        m_workspace.showStatus(tr("Closing as soon as the files are written..."));
        // Queued, so that a failure is on screen by then and keeps the window open.
        connect(
            &m_workspace.writing, &BackgroundJob::runningChanged, this,
            [this] {
                if (!m_workspace.stage->notices().shows("news problem"))
                    close();
            },
            Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
        return event->ignore();
    }
    event->setAccepted(confirmDiscard(m_workspace));
    const bool isCompact = !m_fullGeometry.isEmpty();
    m_workspace.settings.setValue("geometry", isCompact ? m_fullGeometry : saveGeometry());
    m_workspace.settings.setValue("layout", isCompact ? m_fullLayout : saveState());
}

QString MainWindow::partUnder(const QDropEvent& event) const {
    return m_workspace.stage->partAt(m_workspace.stage->mapFrom(this, event.position().toPoint()));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasFormat(presetMimeType))
        return event->acceptProposedAction();
    const QStringList files = localFiles(*event->mimeData());
    if (files.isEmpty() && !event->mimeData()->hasImage())
        return;
    QStringList lines = describeDrop(files.isEmpty() ? QStringList{"picture.png"} : files);
    if (const Work& work = m_workspace.document.work(); work.parts.size() > 1)
        lines << QString()
              << (work.preview.part.isEmpty()
                      ? tr("Textures go on every part.")
                      : tr("Textures go on the picked part, %1.").arg(inQuotes(work.preview.part)));
    m_workspace.stage->showDropTargets(lines);
    event->setDropAction(Qt::CopyAction); // a move would have the source delete the artist's file
    event->accept();
}

void MainWindow::dragMoveEvent(QDragMoveEvent* event) {
    if (!event->mimeData()->hasFormat(presetMimeType))
        return;
    const bool isOverStage = m_workspace.stage->geometry().contains(event->position().toPoint());
    const QString part = partUnder(*event);
    event->setAccepted(isOverStage);
    m_workspace.showStatus(!isOverStage     ? QString()
                           : part.isEmpty() ? tr("Drop to apply the preset")
                                            : tr("Drop to apply the preset to %1").arg(inQuotes(part)));
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    m_workspace.stage->showDropTargets({});
}

void MainWindow::dropEvent(QDropEvent* event) {
    m_workspace.stage->showDropTargets({});
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (!event->mimeData()->hasFormat(presetMimeType))
        return m_opening.openData(*event->mimeData(), std::nullopt);
    statusBar()->clearMessage();
    m_opening.applyPreset(QString::fromUtf8(event->mimeData()->data(presetMimeType)), partUnder(*event));
}

} // namespace relievo
