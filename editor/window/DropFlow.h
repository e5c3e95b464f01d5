#pragma once

#include <QObject>

class QDropEvent;

namespace relievo {

class OpenFlow;
struct Workspace;

/// Takes what is dragged onto the window: files, pictures, and presets from the library.
class DropFlow : public QObject {
    Q_OBJECT

public:
    DropFlow(Workspace& workspace, OpenFlow& opening);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void enter(QDropEvent& event);
    void move(QDropEvent& event);
    void drop(QDropEvent& event);
    [[nodiscard]] QString partUnder(const QDropEvent& event) const;

    Workspace& m_workspace;
    OpenFlow& m_opening;
};

} // namespace relievo
