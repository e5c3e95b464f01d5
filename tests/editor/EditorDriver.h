#pragma once

#include "editor/window/MainWindow.h"
#include "tests/support/TestFiles.h"

#include <QMessageBox>
#include <QSettings>

namespace relievo {
class ViewportWidget;
}

namespace relievo::test {

/// Works the real window as an artist would. Each step returns once the picture has settled.
class EditorDriver {
public:
    /// The library starts hidden, so that other tests do not wait for its thumbnails.
    explicit EditorDriver(const QStringList& files = {}, const QString& recoveryFolder = {});

    template <class Widget = QWidget>
    Widget& find(const QString& name) {
        auto* widget = window.findChild<Widget*>(name);
        if (!widget)
            qFatal("The window has nothing named %s", qPrintable(name));
        return *widget;
    }
    Document& document() { return window.document(); }
    const Material& material() { return document().state().material(); }
    const Preview& preview() { return document().state().preview; }
    ViewportWidget& viewport();

    void settle();
    /// On the widget with that name, or else on the 3D view.
    void drop(const QStringList& files, const QString& target = {});
    /// At a place in the 3D view.
    void dropAt(const QStringList& files, QPoint position);
    /// This far to the right of the 3D view's middle.
    void clickMesh(int right, Qt::KeyboardModifiers modifiers = {});
    /// Says yes or no to what an export shows before it writes, and gives that text; empty if it shows none.
    QString answerExport(bool isAccepted = true);
    const Material& materialOf(const QString& part) { return document().state().findPart(part)->material; }
    void trigger(const QString& action);
    void type(const QString& parameterKey, const QString& text);
    void set(const QString& parameterKey, const Value& value);
    void drag(Qt::MouseButton button, Qt::KeyboardModifiers modifiers, QPoint by);
    void pointAt(QWidget& widget, QPoint position);
    /// Presses the banner's button that starts with this text; false if there is none.
    bool press(const QString& buttonText);
    /// The text of all the banners.
    QString notices();
    /// What the 3D view has on screen.
    Image picture();
    /// What "Copy the Render" gives.
    Image copiedRender();

    // These prepare the answer to the next modal dialog.
    void willAnswer(QMessageBox::StandardButton button);
    /// An empty path accepts the name that the dialog suggests.
    void willChoose(const QString& path);
    /// How many prepared answers no dialog has taken.
    [[nodiscard]] std::size_t unusedAnswers() const { return m_answers.size(); }

    TestFolder folder;
    QSettings settings;
    MainWindow window;

private:
    /// They keep the library and its thumbnails inside `folder`.
    static QString writeSettings(const TestFolder& folder, const QString& recoveryFolder);
    void dropOn(QWidget* widget, QPoint position, const QStringList& files);
    std::deque<std::function<void(QWidget&)>> m_answers;
    QTimer m_dialogPoll;
};

/// How long a test waits for the window to notice a change on disk.
inline constexpr int patienceMs = 30'000;

/// A .mat file with these keys beside the required ones.
QByteArray presetWith(const QByteArray& keys);

/// An OBJ of two squares side by side, in the materials "left" (red) and "right" (blue).
QString writeTwoPartMesh(TestFolder& folder);

} // namespace relievo::test
