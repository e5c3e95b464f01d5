#include "editor/document/MeshProcess.h"
#include "editor/document/UserFolders.h"
#include "materials/image/ImageEncoder.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/TestRunner.h"

#include <QClipboard>
#include <QDirIterator>
#include <QGuiApplication>
#include <QMimeData>
#include <QTest>
#include <QUndoStack>

using namespace relievo;
using namespace relievo::test;

namespace {

QStringList filesNamed(const QString& name, const QString& folder) {
    QStringList files;
    for (QDirIterator found(folder, {name}, QDir::Files, QDirIterator::Subdirectories); found.hasNext();)
        files << found.next();
    return files;
}

bool hasKept(EditorDriver& editor, const QByteArray& text) {
    const QString folder = editor.window.recoveryFolder().path();
    return QFile::exists(folder + "/index.json") && contentsOf(folder + "/document.mat").contains(text);
}

/// Ends the editor, and leaves its recovery folder as a crash would: whole, and without a living owner.
void crash(std::optional<EditorDriver>& editor) {
    const QString folder = editor ? editor->window.recoveryFolder().path() : QString();
    QVERIFY(QDir().rename(folder, folder + "-aside"));
    editor.reset();
    QVERIFY(QDir().rename(folder + "-aside", folder));
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editsAndPastedMapsOutliveACrashBesideARunningEditor() {
        TestFolder home;
        const QString root = home.path("recovery");
        const QString preset = home.write("wall.mat", presetWith(R"("specular_power": 11)"));
        EditorDriver running({}, root);
        running.set("specular_power", 77.0);
        QTRY_VERIFY_WITH_TIMEOUT(hasKept(running, "77"), patienceMs);

        std::optional<EditorDriver> crashing(std::in_place, QStringList{preset}, root);
        QCOMPARE(crashing->notices(), QString());
        auto* pasted = new QMimeData;
        pasted->setData("image/png", require(encodeImage(hillNormals(), "a.png")));
        QGuiApplication::clipboard()->setMimeData(pasted);
        crashing->trigger("paste");
        crashing->set("camera_yaw", 40.0);
        crashing->set("specular_power", 333.0);
        const Image picture = crashing->picture();
        QTRY_VERIFY_WITH_TIMEOUT(hasKept(*crashing, "333"), patienceMs);
        crash(crashing);

        EditorDriver next({}, root);
        QCOMPARE(next.notices().count("without saving"), 1);
        QVERIFY(next.notices().contains("wall.mat") && next.press("Restore"));
        QCOMPARE(meanDifference(next.picture(), picture), 0.0);
        QVERIFY(next.document().isModified() && next.document().path() == preset);
        QVERIFY(
            !next.document().history().canUndo()); // or one Ctrl+Z would drop it all, and quitting not ask
        QTRY_COMPARE_WITH_TIMEOUT(filesNamed("index.json", root).size(), 2, patienceMs);
        next.trigger("save");
        QVERIFY(QFile::exists(home.path("wall_textures/pasted.png")));
        QTRY_COMPARE_WITH_TIMEOUT(filesNamed("index.json", root).size(), 1, patienceMs);
        QVERIFY(hasKept(running, "77"));
    }

    void aBuiltInMapThatWasAPngIsFoundAgain() {
        TestFolder home;
        const QString map = installedPath("share/relievo/presets/textures/lava_color.");
        std::optional<EditorDriver> crashing(std::in_place, QStringList(), home.path("recovery"));
        crashing->set("base_map", map + "png");
        QTRY_VERIFY_WITH_TIMEOUT(hasKept(*crashing, "lava_color.png"), patienceMs);
        crash(crashing);
        EditorDriver next({}, home.path("recovery"));
        QVERIFY(next.press("Restore"));
        QTRY_COMPARE_WITH_TIMEOUT(next.material().maps[Slot::Base].path, map + "webp", patienceMs);
    }

    void everyPartComesBackEvenIfTheMeshNoLongerOpens_data() {
        QTest::addColumn<bool>("isMeshBroken");
        QTest::newRow("whole") << false;
        QTest::newRow("broken") << true;
    }

    void everyPartComesBackEvenIfTheMeshNoLongerOpens() {
        QFETCH(bool, isMeshBroken);
        TestFolder home;
        std::optional<EditorDriver> crashing(std::in_place, QStringList{writeTwoPartMesh(home)},
                                             home.path("recovery"));
        crashing->set("part", QString("left"));
        crashing->set("specular_power", 111.0);
        crashing->set("part", QString("right"));
        crashing->set("specular_power", 222.0);
        const DocumentState state = crashing->document().state();
        QTRY_VERIFY_WITH_TIMEOUT(hasKept(*crashing, "222"), patienceMs);
        crash(crashing);
        if (isMeshBroken)
            home.write("two.obj", "nonsense");

        EditorDriver next({}, home.path("recovery"));
        QVERIFY(next.press("Restore"));
        QVERIFY(next.preview() == state.preview);
        for (const PartMaterial& part : state.parts)
            QVERIFY(next.document().state().findPart(part.part)->material == part.material);
        QCOMPARE(next.notices().contains("two.obj"), isMeshBroken);
    }

    void whatIsSavedStaysSavedAndTheCameraComesBack() {
        TestFolder home;
        std::optional<EditorDriver> crashing(std::in_place, QStringList{writeTwoPartMesh(home)},
                                             home.path("recovery"));
        crashing->set("part", QString("left"));
        crashing->set("specular_power", 111.0);
        crashing->willChoose(home.path("both.mat"));
        crashing->trigger("save");
        crashing->set("part", QString("right"));
        crashing->set("specular_power", 222.0);
        QTRY_VERIFY_WITH_TIMEOUT(hasKept(*crashing, "222"), patienceMs);
        crashing->set("camera_yaw", 43.21);
        const Snapshot before = crashing->document().snapshot();
        QTRY_VERIFY_WITH_TIMEOUT(hasKept(*crashing, "43.21"), patienceMs);
        crash(crashing);

        EditorDriver next({}, home.path("recovery"));
        QVERIFY(next.press("Restore"));
        QVERIFY(next.document().snapshot() == before);
        QCOMPARE(next.document().unsavedParts(), QStringList{"right"});
    }

    void aPresetThatChangedSinceTheCrashIsNamedAndNotReplacedUnasked() {
        TestFolder home;
        const QString preset = home.write("wall.mat", presetWith(R"("specular_power": 11)"));
        std::optional<EditorDriver> crashing(std::in_place, QStringList{preset}, home.path("recovery"));
        crashing->set("specular_power", 333.0);
        QTRY_VERIFY_WITH_TIMEOUT(hasKept(*crashing, "333"), patienceMs);
        crash(crashing);
        const QByteArray theirs = presetWith(R"("specular_power": 12.5)");
        home.write("wall.mat", theirs);

        EditorDriver next({preset}, home.path("recovery"));
        QVERIFY(next.press("Restore"));
        QVERIFY2(next.notices().contains("wall.mat has changed on disk"), qPrintable(next.notices()));
        next.willAnswer(QMessageBox::Cancel);
        next.trigger("save");
        QCOMPARE(next.unusedAnswers(), 0);
        QCOMPARE(contentsOf(preset), theirs);
    }

    void allAbandonedWorkIsOfferedInTurnEvenWithOnlyItsEditsAndAnEmptyLock() {
        TestFolder home;
        for (const char* digit : {"1", "2", "3", "4"}) {
            const QString folder = "recovery/00000000-0000-4000-8000-00000000000" + QString(digit);
            home.write(folder + "/index.json", R"({"parts": 1})");
            home.write(folder + "/part_1.mat", presetWith(R"("name": "Rescued")"));
            home.write(folder + ".lock", "");
        }
        EditorDriver editor({}, home.path("recovery"));
        QCOMPARE(editor.notices().count("Rescued"), 3);
        QVERIFY(editor.notices().contains("1 more") && editor.press("Restore"));
        QVERIFY(editor.material().name == "Rescued" && editor.document().isModified());
        QCOMPARE(editor.notices().count("Rescued"), 3);
        QVERIFY(!editor.notices().contains("more"));
    }

    void anOfferLastsUntilItIsDiscardedAndACleanEndLeavesNothing() {
        TestFolder home;
        const QString root = home.path("recovery");
        std::optional<EditorDriver> editor(std::in_place, QStringList(), root);
        editor->set("specular_power", 333.0);
        QTRY_VERIFY_WITH_TIMEOUT(hasKept(*editor, "333"), patienceMs);
        crash(editor);
        QVERIFY(editor.emplace(QStringList(), root).notices().contains("Red brick"));
        editor.emplace(QStringList(), root).willAnswer(QMessageBox::Cancel);
        QVERIFY(editor->press("Discard"));
        editor->willAnswer(QMessageBox::Yes);
        QVERIFY(editor->press("Discard"));
        QCOMPARE(editor->notices(), QString());
        editor->set("specular_power", 444.0);
        QTRY_VERIFY_WITH_TIMEOUT(hasKept(*editor, "444"), patienceMs);
        editor.reset();
        QVERIFY(QDir(root).isEmpty());
    }

    void saysSoWhileWorkCannotBeKeptAndTriesAgain() {
        TestFolder home;
        EditorDriver editor({}, home.write("a file", "x") + "/recovery");
        editor.drop(
            {home.writeZip("set.zip", {{"a_normal.png", require(encodeImage(hillNormals(), "a.png"))}})});
        QCOMPARE(fileName(editor.material().maps[Slot::Normal].path), "a_normal.png");
        QTRY_VERIFY_WITH_TIMEOUT(editor.notices().contains("cannot be kept safe"), patienceMs);
        QVERIFY(QFile::remove(home.path("a file")));
        QTRY_VERIFY_WITH_TIMEOUT(!editor.notices().contains("cannot be kept safe"), patienceMs);
        QVERIFY(hasKept(editor, "a_normal.png"));
    }

    void aRecoveryFolderThatIsDeletedComesBack() {
#ifdef Q_OS_WIN
        QSKIP("The lock file cannot be deleted here while the editor runs.");
#endif
        TestFolder home;
        EditorDriver editor({}, home.path("data/recovery"));
        editor.set("specular_power", 222.0);
        QTRY_VERIFY_WITH_TIMEOUT(hasKept(editor, "222"), patienceMs);
        QVERIFY(QDir(home.path("data")).removeRecursively());
        editor.set("specular_power", 333.0);
        QTRY_VERIFY_WITH_TIMEOUT(hasKept(editor, "333"), patienceMs);
        QVERIFY(!RecoveryFolder::claim(editor.window.recoveryFolder().path()));
    }

    void damagedSettingsFallBackToDefaults() {
        EditorDriver healthy;
        QSettings settings(
            healthy.folder.write("damaged.ini",
                                 "[General]\ngeometry=@ByteArray(\\x1\\xd9\\xd0\\xcb\\0\\x3junk)\nlayout=@"
                                 "ByteArray(\\0\\0\\0\\xff\\0\\0\\0\\0\\xfd\\x7f\\xff)\n"
                                 "recentFiles=@Variant(\\xff\\xff)\naddedLibraryFolders=., "
                                 "..\nlibraryFolder=\n\x01\x02 no equals sign\n[unclosed\n"),
            QSettings::IniFormat);
        QVERIFY(userFolder(settings, UserFolder::Library).endsWith("/library"));
        for (const char* key : {"libraryFolder", "thumbnailFolder", "recoveryFolder"})
            settings.setValue(key, healthy.settings.value(key));
        MainWindow window(settings);
        window.show();
        for (const char* dock : {"material_dock", "library_dock", "toolbar"})
            QVERIFY(window.findChild<QWidget*>(dock)->isVisible());
        QCOMPARE(window.size(), QSize(1280, 720));
        QCOMPARE(window.recentFiles().paths(), QStringList());
        window.recentFiles().add("/a.mat");
        settings.sync();
        QVERIFY(contentsOf(settings.fileName()).contains("/a.mat"));
    }

    void aMeshReaderThatDiesIsOnlyAFileThatDoesNotOpen() {
        TestFolder folder;
        Scratch scratch;
        Progress progress;
        const QString mesh = writeTwoPartMesh(folder);
        const Model direct = require(readMeshFile(mesh, scratch, progress));
        const Model served = require(readMeshIsolated(mesh, scratch, progress));
        QVERIFY(served.materials == direct.materials && served.mesh.indices == direct.mesh.indices);
        QVERIFY(served.files == direct.files &&
                served.mesh.vertices.back().tangent == direct.mesh.vertices.back().tangent);
#ifdef Q_OS_UNIX
        const QString dying = folder.write("dying", "#!/bin/sh\nkill -KILL $$\n");
        const QString hanging = folder.write("hanging", "#!/bin/sh\nexec sleep 100000\n");
        for (const QString& script : {dying, hanging})
            QFile::setPermissions(script, QFile::ReadOwner | QFile::ExeOwner);
        const Result<Model> crashed = readMeshIsolated(mesh, scratch, progress, {dying});
        QVERIFY(!crashed && crashed.error().file == mesh && crashed.error().cause.contains("crashed"));
        const Error stalled = readMeshIsolated(mesh, scratch, progress, {hanging, 100}).error();
        QVERIFY(stalled.file == mesh && stalled.cause.contains("stalled"));
        progress.abandoned = true;
        QVERIFY(!readMeshIsolated(mesh, scratch, progress, {hanging}));
#endif
    }

    void aMeshReaderGetsTimeByWhatItReads() {
        Progress progress;
        QCOMPARE(meshReaderSeconds(progress), 30.0);
        progress.bytes = 100 << 20;
        QCOMPARE(meshReaderSeconds(progress), 230.0);
        progress.fraction = parsingFraction;
        QVERIFY(meshReaderSeconds(progress) > 1000);
    }

    void aJobThatRunsOutOfMemorySaysSo() {
        BackgroundJob job;
        QStringList causes;
        connect(&job, &BackgroundJob::failed, this, [&](const Error& error) { causes << error.cause; });
        job.start([](Progress&) -> int { throw std::bad_alloc(); }, [&](int) { causes << "a result"; });
        QTRY_COMPARE(causes.size(), 1);
        job.start([](Progress&) -> Status { throw std::bad_alloc(); },
                  [&](const Status& status) { causes << status.error().cause; });
        QTRY_COMPARE(causes, QStringList(2, outOfMemory().cause));
        QVERIFY(!job.isRunning());
    }
};

RELIEVO_TEST(RecoveryTest)
#include "RecoveryTest.moc"
