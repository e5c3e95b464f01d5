#include "editor/controls/ColorPicker.h"
#include "editor/picture/TextureCanvas.h"
#include "editor/picture/ViewportPanel.h"
#include "materials/image/ImageFile.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/TestRunner.h"
#include "viewport/widget/ViewportWidget.h"

#include <QApplication>
#include <QClipboard>
#include <QDoubleSpinBox>
#include <QProcess>
#include <QSignalSpy>
#include <QSlider>
#include <QTest>
#include <QToolButton>
#include <QUndoStack>
#include <QWindow>

using namespace relievo;
using namespace relievo::test;

/// The controls, the mouse and the ways of looking, in the real window.
class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void dropEditUndoSaveAndReopen() {
        EditorDriver editor;
        QCOMPARE(editor.material().name, "Red brick");
        QVERIFY(!editor.window.isWindowModified());
        // The names say nothing, so the pixels decide.
        const QString color =
            editor.folder.write("a 50% #1 \u00E4\u77F3.png", paint(32, [](float u, float v) {
                                    return Rgba{u, v, 0.2F, 1};
                                }));
        const QString normal = editor.folder.write("second.png", hillNormals());
        editor.drop({normal, color});
        QCOMPARE(editor.material().maps[Slot::Base].path, color);
        QCOMPARE(editor.material().maps[Slot::Normal].path, normal);
        QCOMPARE(editor.document().history().count(), 1);
        QCOMPARE(editor.preview().lightIntensity, Preview().lightIntensity); // no longer the sample's
        QVERIFY(editor.window.isWindowModified());
        const Image dropped = editor.picture();

        editor.type("diffuse", "0,5");
        QVERIFY(editor.material().diffuse == grey(0.5));
        const Image edited = editor.picture();
        QVERIFY(meanDifference(edited, dropped) > 3);
        editor.trigger("undo");
        QCOMPARE(meanDifference(editor.picture(), dropped), 0.0);
        editor.trigger("redo");
        QCOMPARE(meanDifference(editor.picture(), edited), 0.0);

        const QString preset = editor.folder.path("saved.mat");
        editor.willChoose(preset);
        editor.trigger("save");
        QVERIFY(!editor.window.isWindowModified());
        QCOMPARE(editor.window.recentFiles().paths(), QStringList{preset});
        editor.trigger("new");
        QVERIFY(meanDifference(editor.picture(), edited) > 3);
        editor.willChoose(preset);
        editor.trigger("open");
        QCOMPARE(meanDifference(editor.picture(), edited), 0.0);

        const QString rendered = editor.folder.path("rendered.png");
        QCOMPARE(QProcess::execute(QApplication::applicationDirPath() + "/relievo-cli",
                                   {"render", preset, "-o", rendered, "--size",
                                    QString("%1x%2").arg(edited.width()).arg(edited.height())}),
                 0);
        QVERIFY(meanDifference(require(readImage(rendered)), edited) < 0.05);
    }

    void aDragIsLiveAndOneUndoStep() {
        EditorDriver editor;
        auto* slider = editor.find("specular_power").findChild<QSlider*>();
        for (const int gesture : {1, 2}) {
            slider->setSliderDown(true);
            for (const int position : {100 * gesture, 500 * gesture}) {
                slider->setValue(position);
                QVERIFY(std::abs(std::log2(editor.material().specularPower) - position / 100.0) < 0.02);
            }
            slider->setSliderDown(false);
            QCOMPARE(editor.document().history().count(), gesture);
        }
        editor.type("specular_power", "99999");
        QCOMPARE(editor.material().specularPower, 1024.0);
        editor.find<QToolButton>("reset_specular_power").click();
        QCOMPARE(editor.material().specularPower, Material().specularPower);

        QWheelEvent wheel({5, 5}, {}, {}, {0, 120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(slider, &wheel);
        QCOMPARE(editor.material().specularPower, Material().specularPower);
    }

    void theColourPickerIsLiveAndTheSliderKeepsItsHue() {
        EditorDriver editor;
        editor.find("diffuse").findChild<QToolButton*>()->click();
        auto* picker = editor.window.findChild<ColorPicker*>();
        QTest::keyClicks(picker->focusWidget(), "#ff0000");
        QVERIFY((editor.material().diffuse == Color{1, 0, 0}));
        QTest::mouseClick(picker, Qt::LeftButton, {}, {128, 10});
        QVERIFY((editor.material().diffuse == Color{1, 0.5, 0.5}));
        picker->close();
        QCOMPARE(editor.document().history().count(), 1);
        editor.type("diffuse", "0");
        editor.type("diffuse", "0.5");
        QVERIFY((editor.material().diffuse == Color{0.5, 0.25, 0.25}));
    }

    void escapeInThePickerBringsTheColourBack() {
        EditorDriver editor;
        const Color before = editor.material().diffuse;
        editor.find("diffuse").findChild<QToolButton*>()->click();
        QWidget* hex = editor.window.findChild<ColorPicker*>()->focusWidget();
        QTest::keyClicks(hex, "#ff0000");
        QTest::keyClick(hex, Qt::Key_Escape);
        QVERIFY(editor.material().diffuse == before && !editor.document().isModified());
    }

    void aNumberTypedWithoutEnterIsSaved() {
        EditorDriver editor;
        auto* field = editor.find("specular_power").findChild<QDoubleSpinBox*>();
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, "200");
        editor.willChoose(editor.folder.path("typed.mat"));
        editor.trigger("save");
        QVERIFY(contentsOf(editor.folder.path("typed.mat")).contains(R"("specular_power": 200)"));
    }

    void controlsThatTheModelDoesNotUseAreHidden() {
        EditorDriver editor;
        QVERIFY(editor.find("specular").isVisible() && !editor.find("roughness").isVisible());
        editor.set("shading", QString("lambert"));
        QVERIFY(!editor.find("specular").isVisible() && editor.find("ambient").isVisible());
    }

    void slotsTakeDropsPastesSwapsAndClears() {
        EditorDriver editor;
        const QString image = editor.folder.write("wall_normal.png", hillNormals());
        editor.drop({image}, "base_map");
        QCOMPARE(editor.material().maps[Slot::Base].path, image);
        editor.trigger("swap");
        QCOMPARE(editor.material().maps[Slot::Normal].path, image);
        QCOMPARE(fileName(editor.material().maps[Slot::Base].path), "brick_normal.png");
        QTest::keyClick(&editor.find("base_map"), Qt::Key_Delete);
        QCOMPARE(editor.material().maps[Slot::Base].path, QString());

        QImage copied(8, 8, QImage::Format_RGB32);
        copied.fill(Qt::red);
        QApplication::clipboard()->setImage(copied);
        editor.trigger("paste");
        editor.willChoose(editor.folder.path("kept.mat"));
        editor.trigger("save_as");
        QCOMPARE(editor.material().maps[Slot::Base].path, editor.folder.path("kept_textures/pasted.png"));
        QCOMPARE(meanDifference(require(readImage(editor.material().maps[Slot::Base].path)),
                                solidImage({1, 0, 0, 1})),
                 0.0);
        editor.trigger("undo");
        editor.trigger("redo");
        QVERIFY(!editor.window.isWindowModified());
    }

    void theMouseMovesTheViewpointWithoutModifying() {
        EditorDriver editor;
        editor.set("quality", QString("draft"));
        editor.document().reset(DocumentState(editor.document().state()), {});
        const Preview before = editor.preview();
        editor.drag(Qt::LeftButton, Qt::ControlModifier, {50, 0});
        QVERIFY(editor.preview().cameraTargetX < -0.1);
        editor.drag(Qt::LeftButton, {}, {50, 20});
        QVERIFY(editor.preview().cameraYaw < before.cameraYaw &&
                editor.preview().cameraPitch > before.cameraPitch);
        editor.drag(Qt::RightButton, {}, {50, 20});
        QVERIFY(editor.preview().lightYaw > before.lightYaw &&
                editor.preview().lightPitch < before.lightPitch);
        editor.drag(Qt::RightButton, Qt::AltModifier, {90, 0});
        QVERIFY(editor.preview().cameraDistance < before.cameraDistance - 1);
        editor.drag(Qt::RightButton, Qt::ControlModifier, {50, 0});
        QVERIFY(editor.preview().meshYaw > 10);
        editor.trigger("frame");
        QVERIFY(editor.preview().cameraTargetX == 0 && editor.preview().cameraDistance > 4);

        for (const auto& [action, angle] :
             {std::pair("sweep_light", &Preview::lightYaw), std::pair("turntable", &Preview::meshYaw)}) {
            const auto member = angle;
            const double start = editor.preview().*member;
            editor.find<QAction>(action).trigger();
            QTRY_VERIFY(editor.preview().*member != start);
            editor.trigger(action);
        }
        QVERIFY(!editor.window.isWindowModified());
        QCOMPARE(editor.document().history().count(), 0);
    }

    void nothingIsDrawnWhileNothingChanges() {
        EditorDriver editor;
        const QSignalSpy frames(&editor.viewport(), &ViewportWidget::frameDrawn);
        editor.pointAt(editor.viewport(), editor.viewport().rect().center());
        editor.window.repaint();
        QTest::qWait(400);
        QCOMPARE(frames.count(), 0);
        QTest::keyClick(&editor.viewport(), Qt::Key_B);
        editor.settle();
        QVERIFY(!editor.preview().bloom && !frames.isEmpty());
    }

    void holdingNAndComparingShowTheOtherSurface() {
        EditorDriver editor;
        const Image relief = editor.picture();
        QTest::keyPress(&editor.viewport(), Qt::Key_N);
        const Image flat = editor.picture();
        QTest::keyRelease(&editor.viewport(), Qt::Key_N);
        QTRY_COMPARE(meanDifference(editor.picture(), relief), 0.0);
        editor.trigger("flip_green");
        const Image flipped = editor.picture();
        editor.trigger("undo");

        const auto showsOnTheRight = [&](const Image& other) {
            const Image shown = editor.picture();
            int wrong = 0;
            for (int y = 0; y < shown.height(); ++y)
                for (int x = 0; x < shown.width(); ++x)
                    wrong += shown.pixel(x, y).r != (2 * x < shown.width() ? relief : other).pixel(x, y).r;
            return wrong == 0 && meanDifference(shown, relief) > 0.1;
        };
        editor.trigger("compare_flat");
        QVERIFY(showsOnTheRight(flat));
        editor.trigger("compare_convention");
        QVERIFY(showsOnTheRight(flipped));

        const QString preset = editor.folder.path("flipped.mat");
        editor.trigger("flip_green");
        editor.willChoose(preset);
        editor.trigger("save");
        editor.trigger("flip_green");
        editor.trigger("compare_saved");
        QVERIFY(showsOnTheRight(flipped));
        editor.trigger("compare_off");
        QCOMPARE(meanDifference(editor.picture(), relief), 0.0);
        editor.willChoose(preset);
        editor.trigger("compare_preset");
        QVERIFY(showsOnTheRight(flipped));
    }

    void bothViewsReadOutTheTexelUnderThePointer() {
        EditorDriver editor;
        editor.trigger("new");
        editor.trigger("mesh_plane");
        editor.drop(
            {editor.folder.write(
                "q.png", paint(2,
                               [](float u, float v) {
                                   return Rgba{u < 0.5F ? 0.2F : 0.8F, v < 0.5F ? 0.2F : 0.8F, 0.8F, 1};
                               }))},
            "normal_map");
        const QSignalSpy readouts(&editor.window.view(), &ViewportPanel::pointed);
        editor.pointAt(editor.viewport(), editor.viewport().rect().center() + QPoint(60, -60));
        QVERIFY(readouts.last().front().toString().startsWith("Normal at 1, 0:  204 204 204"));

        editor.trigger("texture_view");
        auto* canvas = editor.window.findChild<TextureCanvas*>();
        const QPoint lowerLeft = canvas->rect().center() + QPoint(-60, 60);
        editor.pointAt(*canvas, lowerLeft);
        QVERIFY(readouts.last().front().toString().startsWith("Normal at 0, 1:  51 51 204"));
        QCOMPARE(canvas->grab().toImage().pixelColor(lowerLeft * canvas->devicePixelRatio()),
                 QColor(51, 51, 204));
    }

    void thePictureFillsTheViewAndSurvivesANewContext() {
        EditorDriver editor;
        const Image before = editor.picture();
        const QSize pixels = editor.viewport().size() * editor.viewport().devicePixelRatio();
        QCOMPARE(QSize(before.width(), before.height()), pixels);
        QVERIFY(meanDifference(editor.copiedRender(), before) < 0.05);
        QCOMPARE(QApplication::clipboard()->image().size(), pixels);

        QWidget other;
        QWidget* stage = editor.window.takeCentralWidget();
        stage->setParent(&other);
        other.show();
        editor.window.setCentralWidget(stage);
        stage->show();
        QCOMPARE(meanDifference(editor.picture(), before), 0.0);
    }

    void compactModeKeepsOnlyThePicture() {
        EditorDriver editor;
        editor.trigger("compact");
        QVERIFY(!editor.find("diffuse").isVisible());
        QVERIFY(editor.window.windowHandle()->flags().testFlag(Qt::WindowStaysOnTopHint));
        editor.trigger("compact");
        QVERIFY(editor.find("diffuse").isVisible() && !editor.find("review_dock").isVisible());
        QVERIFY(!editor.window.windowHandle()->flags().testFlag(Qt::WindowStaysOnTopHint));
    }
};

RELIEVO_TEST(EditingTest)
#include "EditingTest.moc"
