#include "editor/library/PresetGrid.h"
#include "editor/library/PresetList.h"
#include "editor/library/ThumbnailMaker.h"
#include "editor/picture/ViewportPanel.h"
#include "materials/model/MatFile.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/TestRunner.h"
#include "viewport/widget/BackgroundRenderer.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMimeData>
#include <QSemaphore>
#include <QTest>
#include <QToolButton>
#include <QUndoStack>

using namespace relievo;
using namespace relievo::test;

namespace {

/// The window with its library open on the artist's own folder.
struct LibraryDriver : EditorDriver {
    LibraryDriver() {
        find<QComboBox>("preset_folders").setCurrentText("Mine");
        window.resize(1100, 620);
        trigger("library_dock_action");
    }

    PresetGrid& grid() { return find<PresetGrid>("presets"); }
    QStringList titles() {
        QStringList titles;
        for (int row = 0; row < grid().model()->rowCount(); ++row)
            titles << grid().model()->index(row, 0).data().toString();
        return titles;
    }
    QRect tile(const QString& title) {
        return grid().visualRect(grid().model()->index(int(titles().indexOf(title)), 0));
    }
    QColor colorOfTile(const QString& title) {
        return grid().viewport()->grab().toImage().pixelColor(tile(title).center() - QPoint(0, 10));
    }
    void click(const QString& title) {
        QTest::mouseClick(grid().viewport(), Qt::LeftButton, {}, tile(title).center());
        settle();
    }
    void typeName(const QString& name) {
        settle();
        auto* field = qobject_cast<QLineEdit*>(window.focusWidget());
        QVERIFY(field && grid().isAncestorOf(field));
        field->setText(name);
        QTest::keyClick(field, Qt::Key_Return);
        QTest::qWait(1);
        settle();
    }
};

bool isRed(const QColor& color) {
    return color.red() > color.blue() + 60;
}

bool isBlue(const QColor& color) {
    return color.blue() > color.red() + 60;
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void followsTheDiskAndSearches() {
        LibraryDriver editor;
        editor.folder.write("mine/._rock 10.mat", "from a Mac");
        editor.folder.write("mine/rock 10.mat",
                            presetWith(R"("base_map": "paint.png", "specular": [0, 0, 0])"));
        editor.folder.write("mine/paint.png", solidImage({1, 0, 0, 1}));
        editor.folder.write("mine/outdoors/Rock 9.MAT",
                            presetWith(R"("name": "Mossy", "shading": "lambert")"));
        QTRY_COMPARE_WITH_TIMEOUT(editor.titles(), QStringList({"Rock 9", "rock 10"}), patienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(isRed(editor.colorOfTile("rock 10")), patienceMs);
        editor.folder.write("mine/paint.png", solidImage({0, 0, 1, 1}));
        QTRY_VERIFY_WITH_TIMEOUT(isBlue(editor.colorOfTile("rock 10")), patienceMs);

        for (const char* search : {"moss", "OUTDOORS rock", " lambert "}) {
            editor.find<QLineEdit>("preset_search").setText(search);
            QCOMPARE(editor.titles(), QStringList{"Rock 9"});
        }
        editor.find<QLineEdit>("preset_search").clear();
        QVERIFY(QDir(editor.folder.path("mine/outdoors")).removeRecursively());
        QTRY_COMPARE_WITH_TIMEOUT(editor.titles(), QStringList{"rock 10"}, patienceMs);
    }

    void anAddedFolderIsRememberedAndItsFilesOutliveIt() {
        LibraryDriver editor;
        const QString path = editor.folder.write("studio/shared.mat", presetWith(R"("name": "x")"));
        editor.willChoose(editor.folder.path("studio"));
        editor.trigger("add_library_folder");
        QCOMPARE(editor.titles(), QStringList{"shared"});
        QCOMPARE(editor.settings.value("addedLibraryFolders").toStringList(),
                 QStringList{editor.folder.path("studio")});
        editor.find("library_dock").hide();
        editor.find<QToolButton>("remove_preset_folder").click();
        editor.settle();
        QVERIFY(!editor.titles().contains("shared") && editor.titles().contains("Red brick"));
        QVERIFY(QFile::exists(path));
    }

    void aClickAppliesTheMaterialAloneAsOneUndoStep() {
        LibraryDriver editor;
        editor.trigger("new");
        editor.set("mesh", QString("cube"));
        const DocumentState before = editor.document().state();
        editor.folder.write(
            "mine/shiny.mat",
            presetWith(R"("specular_power": 500, "preview": {"mesh": "torus", "exposure": 2})"));
        editor.folder.write("mine/torn.mat", presetWith(R"("diffuse": "reddish")"));
        QTRY_COMPARE_WITH_TIMEOUT(editor.titles().size(), 2, patienceMs);
        editor.click("shiny");
        QCOMPARE(editor.material().specularPower, 500.0);
        QVERIFY(editor.preview() == before.preview && editor.document().path().isEmpty());
        editor.trigger("undo");
        QVERIFY(editor.document().state() == before);
        editor.click("torn");
        QVERIFY(editor.notices().contains("torn.mat") && editor.notices().contains("diffuse"));
        QVERIFY(editor.document().state() == before);
    }

    void aDraggedPresetGoesOnThePartUnderThePointer() {
        EditorDriver editor;
        editor.drop({writeTwoPartMesh(editor.folder)});
        QMimeData data;
        data.setData(presetMimeType,
                     editor.folder.write("shiny.mat", presetWith(R"("specular_power": 500)")).toUtf8());
        const QPoint onTheRight = editor.window.view().geometry().center() + QPoint(40, 0);
        QDragEnterEvent enter(onTheRight, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(onTheRight, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&editor.window, &enter);
        QCoreApplication::sendEvent(&editor.window, &drop);
        editor.settle();
        const DocumentState& state = editor.document().state();
        QCOMPARE(state.findPart("right")->material.specularPower, 500.0);
        QVERIFY(state.findPart("left")->material == state.findPart("left")->own);
    }

    void savesRenamesAndDuplicates() {
        LibraryDriver editor;
        editor.set("specular_power", 9.0);
        editor.trigger("save_to_library");
        editor.typeName("<b>Wall & more");
        QVERIFY(editor.notices().contains("cannot be a file's name"));
        editor.trigger("rename_preset");
        editor.typeName("Wall");
        QCOMPARE(editor.titles(), QStringList{"Wall"});
        QCOMPARE(editor.document().path(), editor.folder.path("mine/Wall.mat"));
        QVERIFY(!editor.document().isModified() && !editor.document().hasFileChanged());

        editor.trigger("duplicate_preset");
        editor.typeName("Wall");
        QVERIFY(editor.notices().contains("already has"));
        QCOMPARE(editor.titles(), QStringList({"Wall", "Wall copy"}));
        QCOMPARE(contentsOf(editor.folder.path("mine/Wall copy.mat")), contentsOf(editor.document().path()));
    }

    void aTrashedPresetLeavesItsMaps() {
        LibraryDriver editor;
        const QByteArray dataHome = qgetenv("XDG_DATA_HOME");
        qputenv("XDG_DATA_HOME", editor.folder.path().toUtf8()); // where the trash is
        const auto restore = qScopeGuard([&] { qputenv("XDG_DATA_HOME", dataHome); });
#ifdef Q_OS_WIN
        if (!QFile::moveToTrash(editor.folder.write("probe.txt", "x")))
            QSKIP("Wine has no recycle bin that Qt can use.");
#endif
        editor.trigger("save_to_library");
        editor.typeName("Wall");
        editor.trigger("duplicate_preset");
        editor.typeName("Copy");
        editor.trigger("trash_preset");
        QCOMPARE(editor.titles(), QStringList{"Wall"});
        QVERIFY(QFile::exists(editor.material().maps[Slot::Base].path));
    }

    void thumbnailsAreCachedByContent() {
        TestFolder folder;
        BackgroundRenderer renderer;
        ThumbnailMaker maker(folder.path("cache"));
        const auto make = [&](const QString& name) {
            Thumbnail thumbnail;
            QSemaphore done;
            renderer.start([&] {
                thumbnail = maker.make(folder.path(name), renderer);
                done.release();
            });
            done.acquire();
            return thumbnail;
        };
        for (const QString place : {"a", "b"}) {
            folder.write(place + "/p.mat",
                         presetWith("\"base_map\": \"paint.png\", \"name\": \"" + place.toUtf8() + '"'));
            folder.write(place + "/paint.png", solidImage({1, 0, 0, 1}));
        }
        const QImage drawn = make("a/p.mat").picture;
        QVERIFY(isRed(drawn.pixelColor(80, 80)) && drawn.pixelColor(0, 0).alpha() == 0);
        for (const QString& name : QDir(folder.path("cache")).entryList(QDir::Files))
            folder.write("cache/" + name, solidImage({0, 1, 0, 1}));
        QCOMPARE(make("b/p.mat").picture.pixelColor(0, 0), QColor(Qt::green));
        folder.write("b/paint.png", solidImage({0, 0, 1, 1}, 4));
        QVERIFY(isBlue(make("b/p.mat").picture.pixelColor(80, 80)));

        QVERIFY(QFile::remove(folder.path("a/paint.png")));
        const Thumbnail lacking = make("a/p.mat");
        QVERIFY(!lacking.picture.isNull());
        QCOMPARE(lacking.problems.value(0).file, folder.path("a/paint.png"));
    }

    void aCollectedPresetOpensAnywhere_data() {
        QTest::addColumn<bool>("intoZip");
        QTest::newRow("zip") << true;
        QTest::newRow("folder") << false;
    }

    void aCollectedPresetOpensAnywhere() {
        QFETCH(bool, intoZip);
        EditorDriver editor;
        TestFolder elsewhere;
        const QString mesh = writeTwoPartMesh(elsewhere);
        elsewhere.write("two.mtl", "newmtl left\nmap_Kd maps/own.png\nnewmtl right\nKd 0 0 1\n");
        elsewhere.write("maps/own.png", solidImage({0, 1, 0, 1}));
        editor.drop({mesh});
        editor.set("part", QString("right"));
        editor.set("name", QString("../Wäll \"1\""));
        editor.drop({elsewhere.write("a/map.png", solidImage({1, 0.5, 0, 1}))}, "base_map");
        editor.drop({elsewhere.write("b/map.png", hillNormals())}, "normal_map");
        const Image before = editor.picture();

        QDir().mkpath(editor.folder.path("out"));
        editor.willChoose(editor.folder.path(intoZip ? "out/wall.zip" : "out"));
        editor.trigger(intoZip ? "collect_zip" : "collect_folder");
        const QFileInfoList written =
            QDir(editor.folder.path("out")).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot);
        QCOMPARE(written.size(), 1);
        QVERIFY(QDir().rename(written.front().filePath(), editor.folder.path(written.front().fileName())));
        editor.willAnswer(QMessageBox::Discard);
        editor.trigger("new");
        QVERIFY(QDir(elsewhere.path()).removeRecursively());
        editor.drop({editor.folder.path(written.front().fileName())});
        QCOMPARE(editor.notices(), QString());
        QCOMPARE(meanDifference(editor.picture(), before), 0.0);
    }

    void collectingRefusesAMissingMapAndWritesNothing() {
        EditorDriver editor;
        editor.drop({editor.folder.write("p.mat", presetWith(R"("base_map": "gone.png")"))});
        editor.willChoose(editor.folder.path("p.zip"));
        editor.trigger("collect_zip");
        QVERIFY(editor.notices().contains("nothing was collected"));
        QVERIFY(!QFile::exists(editor.folder.path("p.zip")));
    }
};

RELIEVO_TEST(LibraryTest)
#include "LibraryTest.moc"
