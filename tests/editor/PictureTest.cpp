#include "editor/controls/ColorPicker.h"
#include "editor/controls/NoticeBoard.h"
#include "editor/controls/NumberField.h"
#include "editor/picture/ScreenshotDialog.h"
#include "editor/picture/ViewportPanel.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/TestRunner.h"
#include "viewport/widget/ViewportWidget.h"

#include <QDialogButtonBox>
#include <QPointer>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTest>
#include <QToolBar>

using namespace relievo;
using namespace relievo::test;

class PictureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBestPictureRefinesAndThenStopsDrawing() {
        EditorDriver editor;
        editor.window.resize(620, 400);
        const Image plain = editor.picture();
        editor.trigger("best_picture");
        const Image best = editor.picture();
        QVERIFY(meanDifference(best, plain) > 0.2);
        QCOMPARE(meanDifference(best, editor.copiedRender()), 0.0);
        const QSignalSpy frames(&editor.viewport(), &ViewportWidget::frameDrawn);
        QTest::qWait(400);
        QCOMPARE(frames.size(), 0);
        editor.trigger("best_picture");
        QCOMPARE(meanDifference(editor.picture(), plain), 0.0);
    }

    void theBestPictureKeepsTheLightAndGivesBackWhatItChanged() {
        EditorDriver editor;
        editor.window.resize(480, 360);
        editor.set("shading", QString("pbr"));
        editor.set("environment", QString("sunset"));
        Preview before = editor.preview();
        editor.find<QAction>("best_picture").trigger();
        QVERIFY(editor.preview().lightFollowsSun && editor.preview().lightIntensity == before.lightIntensity);
        editor.willChoose(editor.folder.path("other name.mat"));
        editor.find<QAction>("save").trigger();
        editor.trigger("best_picture");
        QVERIFY(editor.preview() == before);

        editor.set("shadows", before.shadows = true);
        editor.document().set(parameter("quality"), QString("best"));
        editor.trigger("best_picture");
        QVERIFY(editor.preview() == before);
    }

    void displacementSaysWhenItDoesNothing() {
        EditorDriver editor;
        editor.drop({editor.folder.write("a_height.png", solidImage({1, 1, 1, 1}))}, "height_map");
        editor.set("height_depth", 0.0);
        editor.set("displacement", true);
        QVERIFY(editor.notices().contains("Displace needs"));
        QVERIFY(editor.press("Give it depth"));
        QVERIFY(editor.material().heightDepth > 0 && !editor.notices().contains("Displace needs"));
    }

    void theScreenshotDialogComesBackAsItWasUsed() {
        EditorDriver editor;
        editor.trigger("screenshot");
        editor.find<QSpinBox>("shot_width").setValue(48);
        const QPointer dialog = &editor.find<ScreenshotDialog>("screenshot_dialog");
        editor.willChoose(editor.folder.path("a.png"));
        Q_EMIT dialog->findChild<QDialogButtonBox*>()->accepted();
        QTRY_VERIFY_WITH_TIMEOUT(!dialog, patienceMs);
        QVERIFY(editor.copiedRender().width() > 48);
        editor.trigger("movie");
        QCOMPARE(editor.find<QSpinBox>("shot_width").value(), 48);
    }

    void theKeyLightFollowsTheSunInTheWindow() {
        EditorDriver editor;
        editor.set("shading", QString("pbr"));
        editor.set("environment", QString("sunset"));
        editor.set("light_follows_sun", true);
        editor.set("environment_yaw", 20.0);
        const Image following = editor.picture();
        const Preview own = editor.preview();
        Q_EMIT editor.viewport().viewpointMoved(editor.viewport().shownScene().preview); // as a drag does
        QVERIFY(editor.preview() == own);
        QTest::keyClick(&editor.viewport(), Qt::Key_Left, Qt::ShiftModifier);
        QVERIFY(editor.preview().environmentYaw != own.environmentYaw &&
                editor.preview().lightYaw == own.lightYaw);
        editor.set("light_follows_sun", false);
        editor.set("light_type", QString("directional"));
        editor.set("light_yaw", -35.0);
        editor.set("light_pitch", 8.0);
        VERIFY_AT_MOST(meanDifference(editor.picture(), following), 0.5);
    }

    void noticesCoverNothingAndMoveNothing() {
        EditorDriver editor;
        const auto places = [&] {
            QList<QRect> all{editor.viewport().geometry()};
            for (const QToolButton* button : editor.find("toolbar").findChildren<QToolButton*>())
                if (button->text() == "Bloom")
                    all << button->geometry();
            return all;
        };
        const QList<QRect> before = places();
        NoticeBoard& notices = editor.window.view().notices();
        editor.trigger("swap"); // the toolbar warns
        notices.post("a", {Notice::Problem, QString("Long. ").repeated(60), {"one", "two"}});
        notices.post("b", {Notice::Warning, "Second"});
        editor.settle();
        QCOMPARE(places(), before);
        QVERIFY(notices.y() >= editor.viewport().height());
        auto& unfold = editor.find<QPushButton>("unfold_notices");
        const QPoint button = unfold.mapToGlobal(QPoint());
        unfold.click();
        editor.settle();
        QVERIFY(notices.y() >= editor.viewport().height() &&
                editor.viewport().height() < before.front().height() - 40);
        QCOMPARE(unfold.mapToGlobal(QPoint()), button);
    }

    void newWorkStartsWithTheArtistsScene() {
        EditorDriver editor;
        editor.trigger("new");
        editor.drop({editor.folder.write("a_roughness.png", hillNormals()),
                     editor.folder.write("a_normal.png", hillNormals())});
        QCOMPARE(editor.preview().toneMap, ToneMap::Neutral);
        editor.set("environment", QString("courtyard"));
        editor.set("light_color", Color{1, 0.5, 0.25});
        editor.trigger("keep_start_scene");
        const Preview kept = editor.preview();
        editor.willAnswer(QMessageBox::Discard);
        editor.trigger("new");
        QVERIFY(editor.preview() == kept && !editor.document().isModified());
        editor.trigger("reset_start_scene");
        editor.trigger("new");
        QCOMPARE(editor.preview().environment, "studio");
    }

    void aMovieIsWrittenInTheBackgroundAndCanBeCancelled() {
        EditorDriver editor;
        for (const int frames : {3, 3000}) {
            editor.trigger("movie");
            editor.find<QSpinBox>("shot_width").setValue(48);
            editor.find<QSpinBox>("shot_frames").setValue(frames);
            const QString path = editor.folder.path(QString("%1.webp").arg(frames));
            const QPointer dialog = &editor.find<ScreenshotDialog>("screenshot_dialog");
            dialog->take(path);
            if (frames > 3)
                dialog->reject();
            QTRY_VERIFY_WITH_TIMEOUT(!dialog, patienceMs);
            QCOMPARE(QFile::exists(path) ? contentsOf(path).count("ANMF") : 0, frames > 3 ? 0 : 3);
        }
    }

    void thePickerTakesRgbHsvAndSwatches() {
        ColorPicker picker(Qt::black, nullptr);
        picker.setAttribute(Qt::WA_DeleteOnClose, false);
        const QSignalSpy picked(&picker, &ColorPicker::picked);
        const auto last = [&] { return picked.last().front().value<QColor>().name(); };
        const QList<QDoubleSpinBox*> fields = picker.findChildren<QDoubleSpinBox*>();
        fields[0]->setValue(255);
        QCOMPARE(last(), "#ff0000");
        fields[3]->setValue(120);
        QCOMPARE(last(), "#00ff00");
        QCOMPARE(fields[1]->value(), 255);
        picker.findChildren<QToolButton*>().at(9)->click();
        QCOMPARE(last(), "#ffe29b");
    }
};

RELIEVO_TEST(PictureTest)
#include "PictureTest.moc"
