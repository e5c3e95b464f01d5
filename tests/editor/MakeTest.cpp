#include "tests/editor/EditorDriver.h"
#include "tests/support/TestRunner.h"

#include <QPushButton>
#include <QTest>
#include <QUndoStack>

using namespace relievo;
using namespace relievo::test;

namespace {

QString writePhotograph(EditorDriver& editor, float waves) {
    return editor.folder.write("wall_color.png", paint(600, [&](float u, float v) {
                                   const float level =
                                       0.5F + 0.3F * std::sin(10 * waves * u) * std::sin(70 * v);
                                   return Rgba{level, 0.6F * level, 0.3F * level, 1};
                               }));
}

} // namespace

class MakeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPhotographBecomesReliefThatFollowsItsSlidersAndItsFile() {
        EditorDriver editor;
        editor.trigger("new");
        editor.drop({writePhotograph(editor, 9)});
        editor.trigger("make_maps");
        QVERIFY(editor.find("make_large").isVisible());
        const auto normals = [&] {
            return editor.window.live().assets().texture(editor.material(), Slot::Normal).value->source;
        };
        const SharedImage first = normals();
        QCOMPARE(first->width(), 600);

        editor.document().set(parameter("make_medium"), 3.0);
        QTRY_VERIFY_WITH_TIMEOUT(editor.window.live().isCurrent(), patienceMs);
        editor.settle();
        QCOMPARE(normals()->width(), 600);
        QVERIFY(meanDifference(*normals(), *first) > 1);
        editor.trigger("undo");
        QCOMPARE(meanDifference(*normals(), *first), 0);
        writePhotograph(editor, 14);
        QTRY_VERIFY_WITH_TIMEOUT(meanDifference(*normals(), *first) > 1, patienceMs);
    }

    void theDoctorOffersToMakeMapsOfAPhotographInTheNormalSlot() {
        EditorDriver editor;
        editor.drop({writePhotograph(editor, 9)}, "normal_map");
        editor.find<QPushButton>("fix_not_a_normal_map").click();
        editor.settle();
        QCOMPARE(editor.material().makeFrom, PhotoSlot::Normal);
        QVERIFY(!editor.window.doctor().diagnosis());
        editor.drop({editor.folder.write("real_normal.png", hillNormals())}, "normal_map");
        QCOMPARE(editor.material().makeFrom, PhotoSlot::None);
    }
};

RELIEVO_TEST(MakeTest)
#include "MakeTest.moc"
