#include "tests/editor/EditorDriver.h"

#include "editor/controls/NoticeBoard.h"
#include "editor/picture/ViewportPanel.h"
#include "materials/image/ImageRows.h"
#include "viewport/widget/ViewportWidget.h"

#include <QApplication>
#include <QClipboard>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QTest>
#include <QTextBrowser>

namespace relievo::test {

QString EditorDriver::writeSettings(const TestFolder& folder, const QString& recoveryFolder) {
    QSettings settings(folder.path("settings.ini"), QSettings::IniFormat);
    settings.setValue("libraryFolder", folder.path("mine"));
    settings.setValue("thumbnailFolder", folder.path("thumbnails"));
    settings.setValue("recoveryFolder", recoveryFolder.isEmpty() ? folder.path("recovery") : recoveryFolder);
    return settings.fileName();
}

EditorDriver::EditorDriver(const QStringList& files, const QString& recoveryFolder)
    : settings(writeSettings(folder, recoveryFolder), QSettings::IniFormat), window(settings, files) {
    QObject::connect(&m_dialogPoll, &QTimer::timeout, &window, [this] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (!dialog)
            return;
        if (m_answers.empty())
            qFatal("A dialog that the test did not expect: %s", qPrintable(dialog->windowTitle()));
        const auto answer = m_answers.front();
        m_answers.pop_front();
        answer(*dialog);
    });
    m_dialogPoll.start(20);
    find("library_dock").hide();
    window.resize(900, 520);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window, 30'000))
        qFatal("The window did not appear");
    settle();
}

ViewportWidget& EditorDriver::viewport() {
    return window.view().viewport();
}

void EditorDriver::settle() {
    QCoreApplication::processEvents();
    if (!QTest::qWaitFor([this] { return window.isSettled(); }, 120'000))
        qFatal("The picture never settled: %s", qPrintable(notices()));
    QCoreApplication::processEvents();
}

void EditorDriver::drop(const QStringList& files, const QString& target) {
    dropOn(target.isEmpty() ? &viewport() : &find(target), {5, 5}, files);
}

void EditorDriver::dropAt(const QStringList& files, QPoint position) {
    dropOn(&viewport(), position, files);
}

void EditorDriver::clickMesh(int right, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(&viewport(), Qt::LeftButton, modifiers, viewport().rect().center() + QPoint(right, 0));
    settle();
}

QString EditorDriver::answerExport(bool isAccepted) {
    for (QDialog* dialog : window.findChildren<QDialog*>("export_dialog")) {
        if (!dialog->isVisible())
            continue;
        QString text = dialog->findChild<QTextBrowser*>()->toPlainText();
        dialog->done(isAccepted ? QDialog::Accepted : QDialog::Rejected);
        settle();
        return text;
    }
    return {};
}

void EditorDriver::dropOn(QWidget* widget, QPoint position, const QStringList& files) {
    QList<QUrl> urls;
    for (const QString& file : files)
        urls << QUrl::fromEncoded(QUrl::fromLocalFile(file).toEncoded());
    QMimeData data;
    data.setUrls(urls);
    // Qt discards a drop that no accepted drag-enter precedes.
    QDragEnterEvent enter(position, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(widget, &enter);
    QDropEvent drop(position, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(widget, &drop);
    settle();
}

void EditorDriver::trigger(const QString& action) {
    find<QAction>(action).trigger();
    settle();
}

void EditorDriver::type(const QString& parameterKey, const QString& text) {
    auto* field = find(parameterKey).findChild<QDoubleSpinBox*>();
    field->setFocus();
    field->selectAll();
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
    settle();
}

void EditorDriver::set(const QString& parameterKey, const Value& value) {
    document().set(parameter(parameterKey), value);
    settle();
}

void EditorDriver::drag(Qt::MouseButton button, Qt::KeyboardModifiers modifiers, QPoint by) {
    const QPoint from(60, 200);
    QTest::mousePress(&viewport(), button, modifiers, from);
    QMouseEvent move(QEvent::MouseMove, from + by, viewport().mapToGlobal(from + by), Qt::NoButton, button,
                     modifiers);
    QApplication::sendEvent(&viewport(), &move);
    QTest::mouseRelease(&viewport(), button, modifiers, from + by);
    settle();
}

void EditorDriver::pointAt(QWidget& widget, QPoint position) {
    QMouseEvent move(QEvent::MouseMove, position, widget.mapToGlobal(position), Qt::NoButton, Qt::NoButton,
                     {});
    QApplication::sendEvent(&widget, &move);
}

bool EditorDriver::press(const QString& buttonText) {
    for (QPushButton* button : window.view().notices().findChildren<QPushButton*>()) {
        if (button->text().startsWith(buttonText)) {
            button->click();
            settle();
            return true;
        }
    }
    return false;
}

QString EditorDriver::notices() {
    QStringList texts;
    for (const QLabel* label : window.view().notices().findChildren<QLabel*>())
        if (label->parent()->objectName() == "notice_text")
            texts << label->text();
    return texts.join('\n');
}

static Image imageOf(const QImage& grabbed) {
    return generateImage(grabbed.width(), grabbed.height(), 3, Depth::Bits8,
                         [&](int y, std::span<Rgba> pixels) {
                             for (int x = 0; x < grabbed.width(); ++x) {
                                 const QColor color = grabbed.pixel(x, y);
                                 pixels[x] = {color.redF(), color.greenF(), color.blueF(), 1};
                             }
                         });
}

Image EditorDriver::picture() {
    settle();
    return imageOf(viewport().grabFramebuffer());
}

Image EditorDriver::copiedRender() {
    trigger("copy_picture");
    return imageOf(QApplication::clipboard()->image());
}

void EditorDriver::willAnswer(QMessageBox::StandardButton button) {
    m_answers.emplace_back(
        [button](QWidget& dialog) { dynamic_cast<QMessageBox&>(dialog).button(button)->click(); });
}

void EditorDriver::willChoose(const QString& path) {
    m_answers.emplace_back([path](QWidget& dialog) {
        if (!path.isEmpty())
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        QMetaObject::invokeMethod(&dialog, "accept", Qt::QueuedConnection);
    });
}

QByteArray presetWith(const QByteArray& keys) {
    return R"({"format": "relievo-material", "version": 1, )" + keys + '}';
}

QString writeTwoPartMesh(TestFolder& folder) {
    folder.write("two.mtl", "newmtl left\nKd 1 0 0\nnewmtl right\nKd 0 0 1\n");
    return folder.write("two.obj",
                        "mtllib two.mtl\nv -2 -1 0\nv 0 -1 0\nv 2 -1 0\nv -2 1 0\nv 0 1 0\nv 2 1 0\n"
                        "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
                        "usemtl left\nf 1/1 2/2 5/3 4/4\nusemtl right\nf 2/1 3/2 6/3 5/4\n");
}

} // namespace relievo::test
