#pragma once

#include "editor/document/Shooting.h"
#include "viewport/widget/BackgroundRenderer.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QProgressBar;
class QSpinBox;

namespace relievo {

class Dialogs;
class Messages;
class ViewportWidget;

/// Renders the 3D view at any size, still or turning, to a file or the clipboard, while the artist works on.
/// Closing it stops the work, and deletes it.
class ScreenshotDialog : public QDialog {
    Q_OBJECT

public:
    ScreenshotDialog(const ViewportWidget& viewport, const Dialogs& dialogs, const Messages& messages,
                     Shot::Motion motion = Shot::Still);
    ~ScreenshotDialog() override;

    /// Shows it as it was last used.
    void ask();
    /// To the clipboard if `path` is empty.
    void take(const QString& path);
    [[nodiscard]] bool isBusy() const { return m_poll.isActive(); }

private:
    QSpinBox* addNumber(const char* name, const QString& label, int value, int most, const QString& unit);
    void showMotion();
    void remember();
    void askAndTake();
    void finish(const Status& done, const QString& path);

    const ViewportWidget& m_viewport;
    const Dialogs& m_dialogs;
    const Messages& m_messages;
    QSize m_viewSize;
    QFormLayout* m_form;
    QComboBox* m_motion;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_frames;
    QSpinBox* m_rate;
    QCheckBox* m_transparent;
    QProgressBar* m_bar;
    QLabel* m_count;
    QDialogButtonBox* m_buttons;
    QPushButton* m_copy;
    QTimer m_poll;
    /// Within one frame.
    Progress m_progress;
    std::atomic<int> m_framesDone = 0;
    Image m_copied;
    /// Last, so that its thread ends before the rest goes.
    BackgroundRenderer m_renderer;
};

} // namespace relievo
