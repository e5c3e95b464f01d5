#include "editor/window/DropFlow.h"

#include "editor/files/OpenFlow.h"
#include "editor/files/OpenReport.h"
#include "editor/library/PresetList.h"
#include "editor/material/TextureSlot.h"
#include "editor/picture/ViewportPanel.h"
#include "editor/window/Workspace.h"

#include <QDropEvent>
#include <QMainWindow>
#include <QMimeData>
#include <QStatusBar>

namespace relievo {

DropFlow::DropFlow(Workspace& workspace, OpenFlow& opening) : m_workspace(workspace), m_opening(opening) {
    workspace.window.setAcceptDrops(true);
    workspace.window.installEventFilter(this);
}

bool DropFlow::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::DragEnter:
        enter(*static_cast<QDropEvent*>(event));
        return true;
    case QEvent::DragMove:
        move(*static_cast<QDropEvent*>(event));
        return true;
    case QEvent::DragLeave:
        m_workspace.stage->showDropTargets({});
        return true;
    case QEvent::Drop:
        drop(*static_cast<QDropEvent*>(event));
        return true;
    default:
        return false;
    }
}

QString DropFlow::partUnder(const QDropEvent& event) const {
    return m_workspace.stage->partAt(
        m_workspace.stage->mapFrom(&m_workspace.window, event.position().toPoint()));
}

void DropFlow::enter(QDropEvent& event) {
    if (event.mimeData()->hasFormat(presetMimeType))
        return event.acceptProposedAction();
    const QStringList files = localFiles(*event.mimeData());
    if (files.isEmpty() && !event.mimeData()->hasImage())
        return;
    QStringList lines = describeDrop(files.isEmpty() ? QStringList{"image.png"} : files);
    if (const DocumentState& state = m_workspace.document.state(); state.parts.size() > 1)
        lines << QString()
              << (state.preview.part.isEmpty()
                      ? tr("Textures go on every part.")
                      : tr("Textures go on the picked part, %1.").arg(inQuotes(state.preview.part)));
    m_workspace.stage->showDropTargets(lines);
    event.setDropAction(Qt::CopyAction); // a move would have the source delete the artist's file
    event.accept();
}

void DropFlow::move(QDropEvent& event) {
    if (!event.mimeData()->hasFormat(presetMimeType))
        return;
    const bool isOverStage = m_workspace.stage->geometry().contains(event.position().toPoint());
    const QString part = partUnder(event);
    event.setAccepted(isOverStage);
    m_workspace.showStatus(!isOverStage     ? QString()
                           : part.isEmpty() ? tr("Drop to apply the preset")
                                            : tr("Drop to apply the preset to %1").arg(inQuotes(part)));
}

void DropFlow::drop(QDropEvent& event) {
    m_workspace.stage->showDropTargets({});
    event.setDropAction(Qt::CopyAction);
    event.accept();
    if (!event.mimeData()->hasFormat(presetMimeType))
        return m_opening.openData(*event.mimeData(), std::nullopt);
    m_workspace.window.statusBar()->clearMessage();
    m_opening.applyPreset(QString::fromUtf8(event.mimeData()->data(presetMimeType)), partUnder(event));
}

} // namespace relievo
