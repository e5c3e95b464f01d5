#include "editor/window/DropFlow.h"

#include "editor/controls/Widgets.h"
#include "editor/document/Formats.h"
#include "editor/document/OpenNotices.h"
#include "editor/files/OpenFlow.h"
#include "editor/library/PresetList.h"
#include "editor/picture/ViewportPanel.h"

#include <QDropEvent>
#include <QMimeData>

#include <algorithm>

namespace relievo {

DropFlow::DropFlow(QWidget& window, ViewportPanel& view, const Document& document, OpenFlow& opening)
    : m_window(window), m_view(view), m_document(document), m_opening(opening) {
    window.setAcceptDrops(true);
    window.installEventFilter(this);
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
        m_view.showDropTargets({});
        return true;
    case QEvent::Drop:
        drop(*static_cast<QDropEvent*>(event));
        return true;
    default:
        return false;
    }
}

QPoint DropFlow::inView(const QDropEvent& event) const {
    return m_view.mapFrom(&m_window, event.position().toPoint());
}

QString DropFlow::describeAim(const QString& part) const {
    const QStringList picked = m_document.state().pickedParts();
    return !part.isEmpty() ? tr("Drop it on the part %1").arg(inQuotes(part))
           : picked.isEmpty()
               ? tr("Point at a part. Here it goes to the parts that it is named after, or else to all.")
           : picked.size() == 1
               ? tr("Point at a part. Here it goes to the picked one, %1.").arg(inQuotes(picked.front()))
               : tr("Point at a part. Here it goes to the %1 picked ones.").arg(picked.size());
}

void DropFlow::enter(QDropEvent& event) {
    constexpr qsizetype maxLinesOverParts = 3;
    const bool isPreset = event.mimeData()->hasFormat(presetMimeType);
    const QStringList files = localFiles(*event.mimeData());
    if (!isPreset && files.isEmpty() && !event.mimeData()->hasImage())
        return;
    m_isForPart = m_document.state().parts.size() > 1 && std::ranges::none_of(files, [](const QString& file) {
                      return kindByExtension(file) == FileKind::Mesh;
                  });
    m_lines = isPreset ? QStringList() : describeDrop(files.isEmpty() ? QStringList{"image.png"} : files);
    if (m_isForPart && (m_lines.size() > maxLinesOverParts ||
                        (files.size() == 1 && fileKind(files.front()) == FileKind::Preset)))
        m_lines.clear();
    event.setDropAction(Qt::CopyAction); // a move would have the source delete the artist's file
    event.accept();
    m_view.showDropTargets(m_lines);
}

void DropFlow::move(QDropEvent& event) {
    if (event.mimeData()->hasFormat(presetMimeType))
        event.setAccepted(m_view.rect().contains(inView(event)));
    if (!m_isForPart)
        return;
    const QString part = m_view.partAt(inView(event));
    m_view.showDropTargets(m_lines + QStringList{describeAim(part)}, part);
}

void DropFlow::drop(QDropEvent& event) {
    m_view.showDropTargets({});
    event.setDropAction(Qt::CopyAction);
    event.accept();
    const QString part = m_view.partAt(inView(event));
    if (event.mimeData()->hasFormat(presetMimeType))
        m_opening.applyPreset(QString::fromUtf8(event.mimeData()->data(presetMimeType)), part);
    else
        m_opening.openData(*event.mimeData(), {.part = part});
}

} // namespace relievo
