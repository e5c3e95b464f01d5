#include "materials/image/ImageFile.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/ObjShapes.h"
#include "tests/support/TestRunner.h"
#include "viewport/widget/ViewportWidget.h"

#include <QCheckBox>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QTest>
#include <QUndoStack>

using namespace relievo;
using namespace relievo::test;

namespace {

QString writeSculpt(EditorDriver& editor, float rise) {
    return editor.folder.write("lid_high.obj", ObjShapes().floater({}, 0.8F, rise).text());
}

/// The size is set as soon as the recipe is there, since a small bake is quicker.
void dropPair(EditorDriver& editor) {
    editor.window.open(
        {writeSculpt(editor, 0.2F), editor.folder.write("lid_low.obj", ObjShapes().square({}, 1).text())});
    QVERIFY(QTest::qWaitFor([&] { return editor.preview().bake.isOn; }, patienceMs));
    editor.set("bake_size", Pair{128, 128});
}

} // namespace

class BakeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoDroppedMeshesBakeAsOneUndoStep() {
        EditorDriver editor;
        const QString before = editor.material().maps[Slot::Normal].path;
        dropPair(editor);
        QCOMPARE(editor.preview().mesh, editor.folder.path("lid_low.obj"));
        QVERIFY(editor.find("bake_pairs").isVisible());
        QVERIFY(editor.viewport().shownScene().shell);
        QCOMPARE(require(readImage(editor.material().maps[Slot::Normal].path)).width(), 128);
        QCOMPARE(QDir(editor.folder.path()).entryList({"*.png"}), QStringList());
        QVERIFY(editor.document().isModified());

        editor.find<QCheckBox>("bake_occlusion").click();
        editor.settle();
        QVERIFY(QFile::exists(editor.material().maps[Slot::Occlusion].path));
        editor.trigger("undo");
        QVERIFY(editor.material().maps[Slot::Occlusion].path.isEmpty() &&
                !editor.preview().bake.wants(BakeMap::Occlusion));
        editor.document().history().setIndex(0);
        editor.settle();
        QCOMPARE(editor.material().maps[Slot::Normal].path, before);
        QVERIFY(!editor.viewport().shownScene().shell);
    }

    void savedMapsLieBesideThePresetAndFollowTheSculpt() {
        EditorDriver editor;
        dropPair(editor);
        editor.find<QCheckBox>("bake_curvature").click();
        editor.settle();
        editor.willChoose(editor.folder.path("lid.mat"));
        editor.trigger("save");
        const QString normals = editor.folder.path("lid_normal.png");
        QCOMPARE(editor.material().maps[Slot::Normal].path, normals);
        QVERIFY(QFile::exists(editor.folder.path("lid_curvature.png")));
        const QByteArray first = contentsOf(normals);
        writeSculpt(editor, 0.1F);
        QTRY_VERIFY_WITH_TIMEOUT(contentsOf(normals) != first, patienceMs);
        editor.settle();
        QVERIFY(!editor.document().isModified());

        const QByteArray painted = contentsOf(editor.folder.write("lid_normal.png", hillNormals()));
        editor.willAnswer(QMessageBox::Cancel);
        writeSculpt(editor, 0.3F);
        QTRY_COMPARE_WITH_TIMEOUT(editor.unusedAnswers(), 0, patienceMs);
        editor.settle();
        QCOMPARE(contentsOf(normals), painted);

        // Opening writes nothing, and says that the maps are behind.
        editor.trigger("new");
        editor.drop({editor.folder.path("lid.mat")});
        QVERIFY(editor.notices().contains("older than"));
        QCOMPARE(contentsOf(normals), painted);
        editor.willAnswer(QMessageBox::Yes);
        QVERIFY(editor.press("Bake again"));
        QTRY_VERIFY_WITH_TIMEOUT(contentsOf(normals) != painted, patienceMs);
    }

    void missesAreMarkedAndTheSculptCompares() {
        EditorDriver editor;
        dropPair(editor);
        const auto middle = [&] {
            const Image picture = editor.picture();
            return picture.pixel(picture.width() / 2 + 9, picture.height() / 2);
        };
        VERIFY_AT_MOST(middle().r - middle().g, 0.05);
        editor.set("bake_distance", 0.05);
        QVERIFY(middle().r > middle().g + 0.1);
        QVERIFY(editor.find<QLabel>("bake_findings").text().contains("missed"));
        editor.trigger("compare_sculpt");
        QVERIFY(editor.find<QCheckBox>("bake_compare").isChecked());
        VERIFY_AT_MOST(middle().r - middle().g, 0.05);
    }
};

RELIEVO_TEST(BakeTest)
#include "BakeTest.moc"
