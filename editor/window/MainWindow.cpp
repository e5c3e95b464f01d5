#include "editor/window/MainWindow.h"

#include "editor/bake/BakePanel.h"
#include "editor/controls/Widgets.h"
#include "editor/document/UserFolders.h"
#include "editor/library/LibraryPanel.h"
#include "editor/make/LitPhotographsFlow.h"
#include "editor/make/MakePanel.h"
#include "editor/make/NormalMapTools.h"
#include "editor/material/MapsPanel.h"
#include "editor/material/ParameterSections.h"
#include "editor/material/PartsPanel.h"
#include "editor/material/VariantChooser.h"
#include "editor/picture/ScreenshotDialog.h"
#include "editor/picture/ViewportPanel.h"
#include "editor/review/CheckPanel.h"
#include "editor/review/ReviewPanel.h"
#include "editor/window/DockLayout.h"
#include "editor/window/DropFlow.h"
#include "editor/window/EditMenu.h"
#include "editor/window/FileMenu.h"
#include "editor/window/HelpDialog.h"
#include "editor/window/KeyboardFocus.h"
#include "editor/window/ManualDialog.h"
#include "editor/window/Menus.h"
#include "editor/window/StatusLine.h"
#include "editor/window/Theme.h"
#include "editor/window/ToolBar.h"
#include "editor/window/ToolsMenu.h"
#include "editor/window/ViewMenu.h"
#include "viewport/widget/ViewportWidget.h"

#include <QClipboard>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>
#include <QStatusBar>
#include <QToolBar>

namespace relievo {

MainWindow::MainWindow(QSettings& settings, const QStringList& files)
    : m_recoveryFolder(RecoveryFolder::create(userFolder(settings, UserFolder::Recovery))),
      m_view(new ViewportPanel(m_document, m_live)), m_messages(m_view->notices(), *statusBar()),
      m_dialogs(*this, settings), m_recent(settings), m_settings(settings),
      m_exporting(m_document, m_live, m_writing, settings, m_dialogs, m_messages) {
    setCentralWidget(m_view);
    if (QFileInfo(m_recoveryFolder->path()).isDir())
        m_live.cache().scratch().setParentFolder(m_recoveryFolder->path());
    connectJobs();

    // The files load while the panels are built.
    if (files.isEmpty()) {
        m_opening.openSample();
    } else {
        m_opening.startAnew();
        m_opening.open({files});
    }

    QToolBar* toolBar = addToolBar(tr("Toolbar"));
    toolBar->setObjectName("toolbar");
    toolBar->setMovable(false);
    m_docks = std::make_unique<DockLayout>(*this, *m_view, settings);
    addPanels();
    addLibrary();
    addReview();
    addBakeAndMake();
    addMenus(*toolBar);
    m_statusLine =
        std::make_unique<StatusLine>(*statusBar(), *m_view, m_live, m_opening, m_writing, m_baking.job());
    m_drops = std::make_unique<DropFlow>(*this, *m_view, m_document, m_opening);

    // Only now, because under a style sheet each widget is styled again whenever an ancestor gets a parent.
    applyStyleSheet();
    m_docks->restore();
    m_view->setFocus();
}

// The widgets refer to members, and so must go before them.
MainWindow::~MainWindow() {
    qDeleteAll(findChildren<ScreenshotDialog*>());
    m_statusLine.reset();
    m_view->setBakeOverlay({}, nullptr);
    m_menus.reset();
    m_docks.reset();
    delete takeCentralWidget();
}

void MainWindow::connectJobs() {
    const auto showProblem = [this](const Error& error) { m_messages.showProblem(error); };
    m_document.onChange(Change::File, this, [this] { showTitle(); });
    connect(&m_live, &LiveAssets::modelRead, &m_document, &Document::followModel);
    connect(&m_live, &LiveAssets::reloaded, this, [this](const QStringList& paths) {
        m_messages.showStatus(paths.size() == 1 ? tr("Reloaded %1").arg(fileName(paths.front()))
                                                : tr("Reloaded %1 files").arg(paths.size()));
    });
    connect(&m_live.job(), &BackgroundJob::failed, this, showProblem);
    connect(&m_doctor, &Doctor::failed, this, showProblem);
    connect(&m_saving, &SaveFlow::saved, &m_exporting, &ExportFlow::followSave);
    connect(&m_exporting, &ExportFlow::lookChanged, m_view, &ViewportPanel::showShipped);
}

void MainWindow::addPanels() {
    using enum Group;
    m_parts = new PartsPanel(m_document, m_live);
    m_maps = new MapsPanel(m_document, m_live);
    auto* material = new ParameterSections(m_document, m_live,
                                           {{Surface, true},
                                            {Relief, true},
                                            {Tiling, true},
                                            {Emission, false},
                                            {Opacity, false},
                                            {Layers, false}});
    auto* scene = new ParameterSections(m_document, m_live,
                                        {{Light, true},
                                         {Environment, true},
                                         {Bloom, true},
                                         {Picture, true},
                                         {ExtraLights, false},
                                         {Mesh, false},
                                         {Overlays, false},
                                         {Camera, false}});
    m_normalMapTools = new NormalMapTools(m_document, m_live, m_doctor, m_writing, m_dialogs, m_messages);
    m_docks->addTab("material_dock", tr("Material"),
                    {m_parts, makeVariantChooser(m_document, m_live), m_maps, material});
    m_docks->addTab("scene_dock", tr("Scene"), {scene});
    const QDockWidget* check =
        m_docks->addTab("check_dock", tr("Check"),
                        {new CheckPanel(m_document, m_doctor), m_normalMapTools->fixedCopyControls()});
    // The button that hides a heat map is in this panel.
    connect(check, &QDockWidget::visibilityChanged, &m_doctor, [this](bool isVisible) {
        if (!isVisible && m_doctor.shownFault())
            m_doctor.showEvidence(std::nullopt);
    });
    connect(&m_doctor, &Doctor::evidenceChanged, m_view, &ViewportPanel::showHeatMap);

    connect(scene, &ParameterSections::browseRequested, &m_opening, &OpenFlow::browseFor);
    connect(m_maps, &MapsPanel::openRequested, &m_opening, &OpenFlow::open);
    connect(m_maps, &MapsPanel::locateRequested, &m_assetProblems, &AssetProblems::locate);
    connect(m_maps, &MapsPanel::browseRequested, this,
            [this](Slot slot) { m_opening.browseFor(parameter(slotInfo(slot).stem + "_map")); });
    connect(m_maps, &MapsPanel::pasteRequested, this, [this](Slot slot) {
        if (const QMimeData* data = QGuiApplication::clipboard()->mimeData())
            m_opening.openData(*data, {.slot = slot});
    });
}

void MainWindow::addLibrary() {
    m_library = new LibraryPanel(m_settings, m_live.cache().scratch(), m_dialogs, m_messages);
    m_docks->addStrip("library_dock", tr("Presets"), m_library);
    connect(m_library, &LibraryPanel::applyRequested, this,
            [this](const QString& path) { m_opening.applyPreset(path); });
    connect(m_library, &LibraryPanel::openRequested, this, [this](const QString& path) { open({path}); });
    connect(m_library, &LibraryPanel::collectRequested, this,
            [this](const QString& path) { m_collecting.collectFile(path); });
    connect(m_library, &LibraryPanel::renamed, &m_document, &Document::followRename);
    connect(m_library, &LibraryPanel::saveRequested, this, [this] {
        if (const QString path = m_library->newPresetPath(m_document.state().material().name);
            m_saving.saveMaterial(path))
            m_library->reveal(path, true);
    });
    connect(&m_view->viewport(), &ViewportWidget::frameDrawn, m_library,
            [this] { m_library->pauseThumbnails(!m_view->viewport().isSettled()); });
}

void MainWindow::addReview() {
    using enum Comparison;
    auto* panel = new ReviewPanel(m_review, m_reviewing, m_messages);
    QDockWidget* dock = m_docks->addPage("review_dock", tr("Review"), panel);
    connect(&m_opening, &OpenFlow::reviewRequested, &m_review, &ProjectReview::open);
    connect(panel, &ReviewPanel::folderRequested, &m_opening, &OpenFlow::browseForProject);
    connect(&m_review, &ProjectReview::opened, dock, [this, dock, panel] {
        m_docks->showPage(*dock, !m_review.folder().isEmpty());
        if (dock->isHidden())
            return;
        findChild<QDockWidget*>("check_dock")->raise();
        panel->setFocus();
    });
    connect(&m_review, &ProjectReview::finished, &m_doctor, &Doctor::checkAgain);
    connect(&m_review, &ProjectReview::failed, this,
            [this](const Error& error) { m_messages.showProblem(error); });
    connect(panel, &ReviewPanel::compareRequested, m_view, [this](const std::optional<Material>& fixed) {
        m_menus->named("compare_off")->setChecked(true);
        m_view->compare(fixed ? OtherPreset : Off, fixed.value_or(Material()));
    });
}

void MainWindow::addBakeAndMake() {
    QDockWidget* dock = m_docks->addTab("bake_dock", tr("Bake"),
                                        {new BakePanel(m_document, m_live, m_baking, *m_view, m_dialogs)});
    connect(&m_baking, &BakeFlow::needsSave, this, [this] { m_saving.save(); });
    connect(&m_baking, &BakeFlow::begun, dock, &QDockWidget::raise);
    auto* make = new MakePanel(m_document, m_normalMapTools);
    dock = m_docks->addTab("make_dock", tr("Make"), {make});
    connect(m_maps, &MapsPanel::makingStarted, dock, &QDockWidget::raise);
    connect(make, &MakePanel::litPhotographsRequested, this,
            [this] { measureFromPhotographs(m_document, m_live.cache(), m_writing, m_dialogs, m_messages); });
}

void MainWindow::addMenus(QToolBar& toolBar) {
    m_menus = std::make_unique<Menus>(*this);
    Menus& menus = *m_menus;
    addFileMenu(menus, m_opening, m_saving, m_exporting, m_collecting, *m_library, m_recent, m_dialogs);
    addEditMenu(menus, m_document, m_opening, *m_maps);
    addViewMenu(menus, m_document, *m_view, *m_parts, m_opening);
    addToolsMenu(menus, m_document, *m_view, *findChild<MakePanel*>(), m_exporting, m_dialogs, m_messages);
    m_docks->addActions(menus);
    QMenu& help = menus.addMenu(tr("&Help"));
    menus.add(help, "manual", tr("M&anual"), Qt::SHIFT | Qt::Key_F1, [this](bool) { showManual(*this); });
    menus.add(help, "help", tr("&Mouse, Keys and Driver"), Qt::Key_F1,
              [this](bool) { showHelp(*this, m_view->viewport().driver()); });
    fillToolBar(toolBar, menus, m_document, m_doctor, m_opening);
}

void MainWindow::showTitle() {
    const QString name = m_document.title();
    // Qt takes "[*]" for the modified marker's place, and a doubled one for itself.
    setWindowTitle((name.isEmpty() ? tr("Untitled") : name.simplified().replace("[*]", "[*][*]")) +
                   "[*] \u2013 Relievo");
    setWindowModified(m_document.isModified());
}

bool MainWindow::isShooting() const {
    return std::ranges::any_of(findChildren<ScreenshotDialog*>(Qt::FindDirectChildrenOnly),
                               &ScreenshotDialog::isBusy);
}

bool MainWindow::isSettled() {
    return !m_opening.job().isRunning() && !m_live.isBusy() && !m_doctor.isBusy() && !m_writing.isRunning() &&
           !m_library->isBusy() && !m_recovery.isBusy() && !m_review.isBusy() && !m_reviewing.isLoading() &&
           !m_baking.isBusy() && !m_exporting.isBusy() && !isShooting() && m_view->viewport().isSettled();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_docks->remember();
    if (isShooting() && !m_dialogs.confirm(tr("A picture or movie is still being drawn. Quit without it?")))
        return event->ignore();
    if (!m_writing.isRunning())
        return event->setAccepted(m_saving.confirmDiscard());
    event->ignore();
    m_messages.showStatus(tr("Closing as soon as the files are written..."));
    // Queued, so that a failure or a question is on screen by then and keeps the window open.
    const auto closeUnlessWanted = [this] {
        if (!m_messages.notices().shows("news problem") && !m_exporting.isAsking())
            close();
    };
    connect(&m_writing, &BackgroundJob::runningChanged, this, closeUnlessWanted,
            Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(takeSpareKey(*m_view, *event));
}

bool MainWindow::focusNextPrevChild(bool isForward) {
    return moveFocus(*this, isForward);
}

} // namespace relievo
