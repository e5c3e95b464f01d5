#pragma once

#include <QListView>
#include <QTimer>

namespace relievo {

class PresetList;
class Thumbnails;

/// Presets as tiles: a strip while there is room for one row, and a grid beyond that.
class PresetGrid : public QListView {
    Q_OBJECT

public:
    PresetGrid(PresetList& list, Thumbnails& thumbnails);
    /// Whether it has yet to ask for the thumbnails of what is in view.
    [[nodiscard]] bool isBusy() const { return m_askTimer.isActive(); }
    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

Q_SIGNALS:
    /// By a click, Enter or Space.
    void chosen(const QString& path);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    /// Letters stay the window's shortcuts.
    void keyboardSearch(const QString& /*letters*/) override {}

private:
    void askForThumbnails();

    PresetList& m_list;
    Thumbnails& m_thumbnails;
    QTimer m_askTimer;
};

} // namespace relievo
