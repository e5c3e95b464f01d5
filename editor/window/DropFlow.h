#pragma once

#include <QObject>
#include <QStringList>

class QDropEvent;

namespace relievo {

class Document;
class OpenFlow;
class ViewportPanel;

/// Takes what is dragged onto the window: files, images, and presets from the library.
class DropFlow : public QObject {
    Q_OBJECT

public:
    DropFlow(QWidget& window, ViewportPanel& view, const Document& document, OpenFlow& opening);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void enter(QDropEvent& event);
    void move(QDropEvent& event);
    void drop(QDropEvent& event);
    [[nodiscard]] QPoint inView(const QDropEvent& event) const;
    [[nodiscard]] QString describeAim(const QString& part) const;

    QWidget& m_window;
    ViewportPanel& m_view;
    const Document& m_document;
    OpenFlow& m_opening;
    /// Where each hovering file will go.
    QStringList m_lines;
    /// Whether what hovers can go to one part. A mesh cannot.
    bool m_isForPart = false;
};

} // namespace relievo
