#include "editor/window/MainWindow.h"

#include "editor/controls/Widgets.h"
#include "editor/files/AssetProblems.h"
#include "editor/files/RecoveryFlow.h"
#include "editor/files/SaveFlow.h"
#include "editor/library/LibraryPanel.h"
#include "editor/make/MakePanel.h"
#include "editor/material/MapsPanel.h"
#include "editor/material/ParameterSections.h"
#include "editor/picture/ViewportPanel.h"
#include "editor/review/CheckPanel.h"
#include "editor/window/DockLayout.h"
#include "editor/window/DropFlow.h"
#include "editor/window/KeyboardFocus.h"
#include "editor/window/Menus.h"
#include "editor/window/StatusLine.h"
#include "editor/window/Theme.h"
#include "viewport/widget/ViewportWidget.h"

#include <QClipboard>
#include <QCloseEvent>
#include <QDockWidget>
#include <QGuiApplication>
#include <QToolBar>

namespace relievo {

MainWindow::MainWindow(QSettings& settings, const QStringList& files)
    : m_workspace(*this, settings), m_opening(m_workspace) {
    setCentralWidget(m_workspace.stage = new ViewportPanel(m_workspace.document, m_workspace.live));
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
    m_docks = std::make_unique<DockLayout>(m_workspace);
    const MapsPanel* maps = addPanels();
    m_docks->addStrip("library_dock", tr("Presets"), m_library = new LibraryPanel(m_workspace, m_opening));
    m_menus = std::make_unique<Menus>(m_workspace, m_opening, *maps, *m_library, *toolBar);
    m_statusLine = std::make_unique<StatusLine>(m_workspace, m_opening);
    m_drops = std::make_unique<DropFlow>(m_workspace, m_opening);
    m_docks->addActions(*m_menus);
    connect(&m_workspace.document, &Document::changed, this, &MainWindow::showTitle);

    // Only now, because under a style sheet each widget is styled again whenever an ancestor gets a parent.
    applyStyleSheet();
    m_docks->restore();
    m_workspace.stage->setFocus();
    Q_EMIT m_workspace.document.changed();
}

// The panels refer to the workspace, and so must go before it.
MainWindow::~MainWindow() {
    m_statusLine.reset();
    m_menus.reset();
    m_docks.reset();
    delete takeCentralWidget();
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
    auto* make = new MakePanel(m_workspace);
    m_docks->addTab("material_dock", tr("Material"), {maps, material});
    m_docks->addTab("scene_dock", tr("Scene"), {scene});
    const QDockWidget* check = m_docks->addTab("check_dock", tr("Check"),
                                               {new CheckPanel(document, m_workspace.doctor),
                                                makeDisclosure(tr("Make a new map"), make, true), make});
    // The button that hides a heat map is in this panel.
    connect(check, &QDockWidget::visibilityChanged, &m_workspace.doctor, [this](bool isVisible) {
        if (!isVisible && m_workspace.doctor.shownFault())
            m_workspace.doctor.showEvidence(std::nullopt);
    });
    connect(&m_workspace.doctor, &Doctor::evidenceChanged, m_workspace.stage, &ViewportPanel::showHeatMap);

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

void MainWindow::showTitle() {
    const Document& document = m_workspace.document;
    const QString name =
        document.path().isEmpty() ? document.state().material().name : fileName(document.path());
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
    event->setAccepted(mayClose(m_workspace));
    m_docks->remember();
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(takeSpareKey(m_workspace, *event));
}

bool MainWindow::focusNextPrevChild(bool isForward) {
    return moveFocus(*this, isForward);
}

} // namespace relievo
