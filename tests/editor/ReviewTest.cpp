#include "editor/library/PresetGrid.h"
#include "editor/review/ReviewTable.h"
#include "materials/image/ImageFile.h"
#include "materials/model/Slots.h"
#include "materials/normalmap/Repair.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/TestRunner.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTest>

namespace relievo::test {

namespace {

/// A Godot project with one good map, and one that has green down.
QString writeGodotProject(TestFolder& folder) {
    folder.write("game/project.godot", "config_version=5\n");
    folder.write("game/art/good_n.png", hillNormals(256));
    folder.write("game/art/wall_n.png", withGreenFlipped(hillNormals(256)));
    folder.write("game/art/wall_albedo.png", solidImage({0.8F, 0.3F, 0.2F, 1}));
    return folder.path("game");
}

QString reviewTotals(EditorDriver& editor) {
    return editor.find<QLabel>("review_totals").text();
}

void pressInReview(EditorDriver& editor, const char* name) {
    editor.find<QAbstractButton>(name).click();
    editor.settle();
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aProjectIsReviewedFixedAndRestored() {
        EditorDriver editor;
        editor.drop({writeGodotProject(editor.folder)});
        const QString wall = editor.folder.path("game/art/wall_n.png");
        const QByteArray original = contentsOf(wall);
        QCOMPARE(reviewTotals(editor), "2 normal maps: 1 with errors, 0 with warnings, 1 fine.");
        QTest::keyClick(&editor.find("review_table"), Qt::Key_End);
        QTest::keyClick(&editor.find("review_table"), Qt::Key_Up);
        editor.settle();
        QCOMPARE(editor.material().maps[Slot::Normal].path, wall);
        QVERIFY(editor.material().maps[Slot::Base].path.endsWith("wall_albedo.png") &&
                !editor.document().isModified());
        const Image before = editor.picture();
        pressInReview(editor, "review_compare");
        QVERIFY(meanDifference(editor.picture(), before) > 0.2);
        pressInReview(editor, "review_compare");

        QTest::keyClick(&editor.find("review_table"), Qt::Key_Space);
        editor.willAnswer(QMessageBox::Yes);
        pressInReview(editor, "review_fix");
        QVERIFY(reviewTotals(editor).contains("0 with errors"));
        VERIFY_AT_MOST(meanDifference(require(readImage(wall)), hillNormals(256)), 0.01);
        editor.willAnswer(QMessageBox::Yes);
        pressInReview(editor, "review_restore");
        QVERIFY(contentsOf(wall) == original && reviewTotals(editor).contains("1 with errors"));
        QVERIFY(editor.find("review_restore").isHidden());
    }

    void theProjectsWordsAndFilesAreFollowed() {
        EditorDriver editor;
        editor.drop({writeGodotProject(editor.folder)});
        auto& table = editor.find<ReviewTable>("review_table");
        editor.find<QComboBox>("review_filter").setCurrentIndex(int(ReviewTable::Filter::Errors));
        const auto listed = [&] {
            return table.model()->rowCount() == 1 ? table.model()->index(0, 0).data().toString() : QString();
        };
        QCOMPARE(listed(), "wall_n.png");
        Q_EMIT editor.find<QComboBox>("project_convention").activated(2);
        editor.settle();
        QCOMPARE(listed(), "good_n.png");

        table.setCurrentIndex(table.model()->index(0, 0));
        QMenu& accept = *editor.find<QPushButton>("review_accept").menu();
        Q_EMIT accept.aboutToShow();
        accept.actions().front()->trigger();
        editor.settle();
        QCOMPARE(table.model()->rowCount(), 0);
        const QByteArray settings = contentsOf(editor.folder.path("game/relievo.json"));
        QVERIFY(settings.contains("directx") && settings.contains("art/good_n.png"));

        editor.folder.write("game/art/wall_n.png", hillNormals(256));
        QTRY_COMPARE_WITH_TIMEOUT(listed(), "wall_n.png", patienceMs);
        QVERIFY(QFile::remove(editor.folder.path("game/art/wall_n.png")));
        QTRY_VERIFY_WITH_TIMEOUT(reviewTotals(editor).startsWith("1 normal map"), patienceMs);
    }

    void greenChangesByItselfOnlyUntilTheArtistChooses() {
        EditorDriver editor;
        editor.drop({editor.folder.write("a_n.png", withGreenFlipped(hillNormals(256)))});
        QVERIFY(editor.material().normalConvention == Convention::DirectX);
        QVERIFY(findFault(editor.window.doctor().diagnosis().value_or(Diagnosis()).findings,
                          Fault::ConventionMismatch));
        QVERIFY(!editor.find<QLabel>("verdict").text().contains("Nothing is wrong"));
        QVERIFY(editor.find<QLabel>("copy_repairs").text().contains("Flip green to OpenGL"));
        editor.set("normal_convention", QString("opengl"));
        editor.drop({editor.folder.write("b_n.png", withGreenFlipped(hillNormals(256)))});
        QVERIFY(editor.material().normalConvention == Convention::OpenGl);
    }

    void theLibraryShowsSetsZipsAndEnginesMaterials() {
        EditorDriver editor;
        const QString color = editor.folder.write("own/sets/Moss_Color.png", solidImage({0, 1, 0, 1}));
        editor.folder.write("own/sets/Moss_Normal.png", hillNormals(64));
        editor.folder.write("own/icons/logo.png", solidImage({1, 0, 0, 1}));
        editor.folder.writeZip("own/Rust.zip", {{"rust_color.png", contentsOf(color)}});
        editor.folder.write(
            "own/Paint.tres",
            "[gd_resource type=\"StandardMaterial3D\" format=3]\n[resource]\nmetallic = 0.5\n");
        editor.trigger("library_dock_action");
        editor.willChoose(editor.folder.path("own"));
        editor.trigger("add_library_folder");
        auto& grid = editor.find<PresetGrid>("presets");
        QStringList names;
        for (int row = 0; row < grid.model()->rowCount(); ++row) {
            grid.setCurrentIndex(grid.model()->index(row, 0));
            QVERIFY(!editor.find<QAction>("trash_preset").isEnabled());
            QTest::keyClick(&grid, Qt::Key_Return);
            editor.settle();
            names << editor.material().name + QString::number(mapPaths(editor.material()).size());
        }
        QCOMPARE(names, QStringList({"Moss2", "Paint0", "Rust1"}));
    }
};

RELIEVO_TEST(ReviewTest)

} // namespace relievo::test

#include "ReviewTest.moc"
