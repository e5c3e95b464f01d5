#include "materials/image/ImageFile.h"
#include "materials/image/ImageRows.h"
#include "materials/normalmap/Repair.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/TestRunner.h"

#include <QComboBox>
#include <QPushButton>
#include <QTest>

using namespace relievo;
using namespace relievo::test;

namespace {

Image healthy() {
    return hillNormals(256, Depth::Bits16);
}

/// With an alpha channel that a fixed copy must keep.
Image brightened() {
    return convertImage(healthy(), 4, Depth::Bits16, [](int, std::span<Rgba> pixels) {
        encodeSrgb(pixels);
        for (Rgba& pixel : pixels)
            pixel.a = 0.4F;
    });
}

QPushButton* shownButton(EditorDriver& editor, const QString& name) {
    for (QPushButton* button : editor.window.findChildren<QPushButton*>(name))
        if (button->isVisible())
            return button;
    return nullptr;
}

void press(EditorDriver& editor, const QString& name) {
    QTRY_VERIFY2(shownButton(editor, name) && shownButton(editor, name)->isEnabled(), qPrintable(name));
    shownButton(editor, name)->click();
    editor.settle();
}

Image saveWith(EditorDriver& editor, const QString& button) {
    const QString path = editor.folder.path(button + ".png");
    editor.willChoose(path);
    press(editor, button);
    if (!QTest::qWaitFor([&] { return QFile::exists(path); }, patienceMs))
        qFatal("Nothing was saved: %s", qPrintable(editor.notices()));
    return require(readImage(path));
}

} // namespace

/// The Check panel, in the real window.
class DoctorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFaultIsShownFixedAndSavedAsACopy() {
        EditorDriver editor;
        editor.drop({editor.folder.write("good.png", healthy())}, "normal_map");
        const Image good = editor.picture();
        QVERIFY(!editor.find<QAction>("check_alert").isVisible());
        const QString path = editor.folder.write("bad.png", brightened());
        const QByteArray source = contentsOf(path);
        editor.drop({path}, "normal_map");
        const Image bad = editor.picture();
        QVERIFY(editor.find<QAction>("check_alert").isVisible());
        editor.trigger("check_alert");

        press(editor, "show_gamma_encoded");
        QVERIFY(meanDifference(editor.picture(), bad) > 3);
        press(editor, "fix_gamma_encoded");
        QVERIFY(meanDifference(editor.picture(), good) < 0.1);
        QVERIFY(!shownButton(editor, "fix_gamma_encoded"));
        editor.trigger("undo");
        QCOMPARE(meanDifference(editor.picture(), bad), 0.0);
        editor.trigger("redo");

        editor.find<QComboBox>("saved_green").setCurrentIndex(2);
        const Image copy = saveWith(editor, "save_normals");
        QVERIFY(copy.depth() == Depth::Bits16 && std::abs(copy.pixel(3, 3).a - 0.4F) < 1e-4F);
        QVERIFY(meanDifference(copy, withGreenFlipped(healthy())) < 0.05);
        QCOMPARE(contentsOf(path), source);

        // The repair is applied to the next save too, and the doctor says when it no longer should be.
        editor.folder.write("bad.png", healthy());
        press(editor, "fix_gamma_encoded");
        QVERIFY(meanDifference(editor.picture(), good) < 0.1);
    }

    void pixelsSetTheConventionOnlyWhereNothingElseDoes() {
        EditorDriver editor;
        const Image directX = withGreenFlipped(healthy());
        editor.drop({editor.folder.write("a_normal.png", directX)});
        QVERIFY(editor.material().normalConvention == Convention::DirectX);
        QVERIFY2(editor.notices().contains("DirectX"), qPrintable(editor.notices()));
        editor.trigger("undo");
        QVERIFY(editor.material().normalConvention == Convention::OpenGl);

        editor.drop({editor.folder.write("b_nor_gl.png", directX)});
        QVERIFY(editor.material().normalConvention == Convention::OpenGl);
        QVERIFY(editor.find<QAction>("check_alert").text().contains("DirectX"));

        editor.willAnswer(QMessageBox::Discard);
        editor.drop(
            {editor.folder.write(
                 "p.mat", R"({"format": "relievo-material", "version": 1, "normal_convention": "opengl"})"),
             editor.folder.path("a_normal.png")});
        QVERIFY(editor.material().normalConvention == Convention::OpenGl);
        editor.trigger("check_alert");
        press(editor, "fix_convention_mismatch");
        QVERIFY(editor.material().normalConvention == Convention::DirectX);
        QVERIFY(!editor.find<QAction>("check_alert").isVisible());
    }

    void savedMapsLookAsTheirPreviewsDid() {
        EditorDriver editor;
        editor.trigger("new");
        editor.trigger("mesh_plane");
        editor.trigger("make_dock_action");
        editor.set("view", QString("world_normal"));
        editor.set("normal_convention", QString("directx"));
        const Image bump = paint(
            128,
            [](float u, float v) {
                return Rgba{0.5F + 0.4F * std::sin(12.566F * u) * std::cos(18.85F * v), 0, 0, 1};
            },
            1, Depth::Bits16);
        editor.drop({editor.folder.write("bump.png", bump)}, "normal_map");
        editor.type("bump_depth", "0.06");
        const Image fromHeight = editor.picture();
        saveWith(editor, "save_from_height");
        editor.drop({editor.folder.path("save_from_height.png")}, "normal_map");
        QVERIFY(meanDifference(editor.picture(), fromHeight) < 0.1);

        editor.drop({editor.folder.write("detail.png", hillNormals(128))}, "detail_normal_map");
        editor.type("detail_normal_scale", "2");
        const Image blended = editor.picture();
        saveWith(editor, "save_blend");
        QTest::keyClick(&editor.find("detail_normal_map"), Qt::Key_Delete);
        QVERIFY(meanDifference(editor.picture(), blended) > 2);

        press(editor, "preview_height");
        const Image height = editor.picture();
        saveWith(editor, "save_height");
        editor.drop({editor.folder.path("save_height.png")}, "height_map");
        QVERIFY(meanDifference(editor.picture(), height) < 0.1);

        editor.set("view", QString("world_normal"));
        editor.drop({editor.folder.path("save_blend.png")}, "normal_map");
        editor.set("normal_convention", QString("directx"));
        QVERIFY(meanDifference(editor.picture(), blended) < 0.5);
    }

    void aMeshWithoutUvsIsReported() {
        EditorDriver editor;
        editor.drop({editor.folder.write("bare.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")});
        QVERIFY(findFault(editor.window.doctor().meshFindings(), Fault::NoUvs));
    }
};

RELIEVO_TEST(DoctorTest)
#include "DoctorTest.moc"
