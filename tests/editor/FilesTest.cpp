#include "editor/picture/ViewportPanel.h"
#include "materials/image/ImageEncoder.h"
#include "materials/model/MatFile.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/HeldFile.h"
#include "tests/support/TestRunner.h"
#include "viewport/mesh/Mesh.h"
#include "viewport/widget/ViewportWidget.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QStatusBar>
#include <QTest>
#include <QUndoStack>

using namespace relievo;
using namespace relievo::test;

namespace {

QByteArray redPng(int level) {
    return require(encodeImage(solidImage({float(level) / 255, 0, 0, 1}), "red.png"));
}

void writeInPlace(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    QCOMPARE(file.write(bytes), bytes.size());
}

int redAtCentre(EditorDriver& editor) {
    const Image picture = editor.picture();
    return qRound(255 * picture.pixel(picture.width() / 2, picture.height() / 2).r);
}

/// On Windows it goes only once the editor has let go of it.
void removeWatchedFolder(const QString& path) {
    QTRY_VERIFY(QDir(path).removeRecursively() && !QFileInfo::exists(path));
}

/// Shows a base map as it is, and gives its path.
QString dropUnlitRed(EditorDriver& editor, const QString& name, int level) {
    editor.trigger("new");
    editor.set("view", QString("base"));
    const QString path = editor.folder.write(name, redPng(level));
    editor.drop({path});
    return path;
}

} // namespace

/// Opening, saving and following files, in the real window.
class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void badInputGetsAMessageAndChangesNothing() {
        EditorDriver editor;
        const DocumentState before = editor.document().state();
        const std::tuple<const char*, QByteArray, const char*> cases[] = {
            {QSysInfo::productType() == "windows" ? "&lt;b half.png" : "<b>half.png", redPng(9).left(50),
             "damaged"},
            {"broken.glb", "glTF but not really", "mesh"},
            {"range.mat", presetWith(R"("specular_power": 0)"), "specular_power"},
            {"unity.mat", "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!21 &2100000\n", "Unity"}};
        for (const auto& [name, bytes, cause] : cases) {
            editor.drop({editor.folder.write(name, bytes)});
            QVERIFY2(editor.notices().contains(name) && editor.notices().contains(cause),
                     qPrintable(editor.notices()));
            QVERIFY(editor.document().state() == before);
        }
    }

    void unsavedWorkIsNeverDroppedUnasked() {
        EditorDriver editor;
        editor.type("specular_power", "7");
        const QString other = editor.folder.write("other.mat", presetWith(R"("name": "Other")"));
        editor.willAnswer(QMessageBox::Cancel);
        editor.drop({other});
        editor.willAnswer(QMessageBox::Cancel);
        QVERIFY(!editor.window.close());
        QCOMPARE(editor.material().specularPower, 7.0);

        editor.willAnswer(QMessageBox::Save);
        editor.willChoose(editor.folder.path("mine"));
        editor.drop({other});
        QCOMPARE(editor.material().name, "Other");
        Warnings warnings;
        const Material saved = require(readMatFile(editor.folder.path("mine.mat"), warnings)).material;
        QCOMPARE(saved.specularPower, 7.0);
        QCOMPARE(saved.maps[Slot::Base].path, editor.folder.path("mine_textures/brick_color.png"));
        QCOMPARE(editor.unusedAnswers(), 0U);
    }

    void aFailedSaveSaysWhyAndKeepsTheWork() {
        EditorDriver editor;
        editor.drop({editor.folder.write("gone/a.mat", presetWith(R"("name": "A")"))});
        editor.type("specular_power", "7");
        removeWatchedFolder(editor.folder.path("gone"));
        editor.trigger("save");
        QVERIFY2(editor.notices().contains("a.mat") && editor.notices().contains("folder"),
                 qPrintable(editor.notices()));
        QVERIFY(editor.window.isWindowModified());
    }

    void mapsWhoseSavedCopiesHaveGoneAreCopiedAgain() {
        EditorDriver editor;
        editor.drop({editor.folder.writeZip("set.zip", {{"a_albedo.png", redPng(90)}})});
        for (const QString name : {"first", "second", "third"}) {
            QVERIFY(QDir().mkpath(editor.folder.path(name)));
            editor.willChoose(editor.folder.path(name + "/a.mat"));
            editor.trigger("save_as");
            Warnings warnings;
            const Preset saved = require(readMatFile(editor.folder.path(name + "/a.mat"), warnings));
            const QString copy = editor.folder.path(name + "/a_textures/a_albedo.png");
            QCOMPARE(saved.material.maps[Slot::Base].path, copy);
            QCOMPARE(contentsOf(copy), redPng(90));
            QCOMPARE(editor.notices().contains("have gone"), name != "first");
            QVERIFY(!editor.document().isModified());

            editor.type("specular_power", QString::number(name.size()));
            editor.trigger("undo");
            QCOMPARE(editor.material().maps[Slot::Base].path, copy);
            removeWatchedFolder(editor.folder.path(name + "/a_textures"));
            QVERIFY(QFile::remove(editor.folder.path(name + "/a.mat")));
        }
    }

    void troubleWithOneFileOutlastsTheFilesQueuedBehindIt() {
        EditorDriver editor;
        editor.window.open({editor.folder.write("odd.mat", presetWith(R"("shinyness": 1)"))});
        editor.window.open({editor.folder.write("first.glb", "nonsense")});
        editor.window.open({editor.folder.write("second.png", "nonsense")});
        editor.window.open({editor.folder.write("a_albedo.png", redPng(90))});
        editor.settle();
        QCOMPARE(fileName(editor.material().maps[Slot::Base].path), "a_albedo.png");
        for (const char* trouble : {"shinyness", "first.glb", "second.png"})
            QVERIFY2(editor.notices().contains(trouble), qPrintable(editor.notices()));
        editor.drop({editor.folder.write("b_albedo.png", redPng(10))});
        QCOMPARE(editor.notices(), QString());
    }

    void aMissingTextureIsMarkedKeptAndLocated() {
        EditorDriver editor;
        const QString preset = editor.folder.write(
            "wall.mat",
            presetWith(R"("base_map": "t/a.png", "normal_map": "t/n.png", "diffuse": [0.5, 0.5, 0.5])"));
        editor.drop({preset});
        QCOMPARE(editor.find("base_map").property("state").toString(), "problem");
        QTRY_VERIFY(editor.notices().contains("a.png"));
        editor.trigger("save");
        QVERIFY(contentsOf(preset).contains(R"("base_map": "t/a.png")"));

        const QString normal = editor.folder.write("moved/n.png", hillNormals());
        editor.willChoose(editor.folder.write("moved/a.png", redPng(200)));
        QVERIFY(editor.press("Locate"));
        QCOMPARE(editor.material().maps[Slot::Normal].path, normal);
        QVERIFY(editor.material().diffuse == grey(0.5));
        QCOMPARE(editor.find("base_map").property("state").toString(), "");
        QTRY_COMPARE(editor.notices(), QString());
    }

    void anUnreadableSaveKeepsNoRoomOnTheGpu() {
        EditorDriver editor;
        const QString path = editor.folder.write("paint.png", redPng(200));
        editor.drop({path}, "base_map");
        const auto textureCount = [&] {
            editor.viewport().makeCurrent();
            int count = 0;
            for (GLuint name = 1; name < 10'000; ++name)
                count += editor.viewport().context()->functions()->glIsTexture(name) ? 1 : 0;
            return count;
        };
        const int before = textureCount();
        int whileReading = 0;
        const QObject listener;
        connect(&editor.window.live(), &LiveAssets::reloading, &listener,
                [&] { whileReading = textureCount(); });
        writeInPlace(path, redPng(100).left(50));
        QTRY_COMPARE_WITH_TIMEOUT(editor.find("base_map").property("state").toString(), "problem",
                                  patienceMs);
        QCOMPARE(whileReading, before + 1);
        QCOMPARE(textureCount(), before);
    }

    void siblingsAreOfferedAndSeveralSetsAsk() {
        EditorDriver editor;
        for (const QString set : {"oak", "pine"}) {
            editor.folder.write("woods/" + set + "_color.png", redPng(100));
            editor.folder.write("woods/" + set + "_nor_dx.png", hillNormals());
        }
        editor.drop({editor.folder.path("woods/oak_color.png")});
        QVERIFY(editor.press("Load the whole set"));
        QCOMPARE(fileName(editor.material().maps[Slot::Normal].path), "oak_nor_dx.png");
        QVERIFY(editor.material().normalConvention == Convention::DirectX);
        QCOMPARE(editor.window.statusBar()->currentMessage(), "Loaded 2 maps: Base, Normal (DirectX)");

        editor.drop({editor.folder.path("woods")});
        QCOMPARE(editor.material().name, "oak");
        QVERIFY(editor.press("pine"));
        QCOMPARE(fileName(editor.material().maps[Slot::Base].path), "pine_color.png");
        editor.trigger("undo");
        QCOMPARE(fileName(editor.material().maps[Slot::Base].path), "oak_color.png");
    }

    void aNewSetDoesNotReplaceTheOldPresetAndALostFileIsUnsaved() {
        EditorDriver editor;
        const QString brick = editor.folder.path("brick.mat");
        editor.willChoose(brick);
        editor.trigger("save");
        const QByteArray saved = contentsOf(brick);
        editor.drop({editor.folder.write("oak_color.png", redPng(9)),
                     editor.folder.write("oak_normal.png", hillNormals())});
        QCOMPARE(editor.preview().bloomIntensity, Preview().bloomIntensity);
        editor.willChoose(editor.folder.path("oak.mat"));
        editor.trigger("save");
        QCOMPARE(contentsOf(brick), saved);
        QVERIFY(QFile::remove(editor.folder.path("oak.mat")));
        QTRY_VERIFY_WITH_TIMEOUT(editor.window.isWindowModified(), patienceMs);
    }

    void aPlainMeshUsesTheArtistsMaps() {
        EditorDriver editor;
        const QString color = editor.folder.write("mine_color.png", redPng(100));
        editor.drop({color});
        editor.drop({writeTwoPartMesh(editor.folder)});
        QCOMPARE(editor.document().state().findPart("right")->material.maps[Slot::Base].path, color);
        QVERIFY(editor.press("Use its own materials"));
        QVERIFY((editor.material().diffuse == Color{1, 0, 0}));
    }

    void aTextureFollowsEveryWayOfSaving() {
        EditorDriver editor;
        const QString path = dropUnlitRed(editor, "maps/wall_color.png", 10);
        editor.set("camera_yaw", 33.0);

        writeInPlace(path, redPng(20));
        QTRY_COMPARE_WITH_TIMEOUT(redAtCentre(editor), 20, patienceMs);
        for (const int level : {30, 40}) { // by rename
            editor.folder.write("maps/wall_color.png", redPng(level));
            QTRY_COMPARE_WITH_TIMEOUT(redAtCentre(editor), level, patienceMs);
        }
        int level = 40;
        const std::function<void()> mishaps[] = {
            [&] { writeInPlace(path, redPng(99).left(50)); }, [&] { QFile::remove(path); },
            [&] { QDir(editor.folder.path("maps")).removeRecursively(); }};
        for (const auto& mishap : mishaps) {
            mishap();
            QTRY_COMPARE_WITH_TIMEOUT(editor.find("base_map").property("state").toString(), "problem",
                                      patienceMs);
            QCOMPARE(redAtCentre(editor), level);
            QDir().mkpath(editor.folder.path("maps"));
            writeInPlace(path, redPng(level += 10));
            QTRY_COMPARE_WITH_TIMEOUT(redAtCentre(editor), level, patienceMs);
        }
        QCOMPARE(editor.preview().cameraYaw, 33.0);
        QCOMPARE(editor.document().history().count(), 1);
    }

    void aTextureThatIsHeldOpenIsReadOnceItIsLetGo() {
        EditorDriver editor;
        const QString path = dropUnlitRed(editor, "wall_color.png", 10);
        writeInPlace(path, redPng(20));
        std::shared_ptr<void> held = holdFile(path);
        if (!held)
            QSKIP("This system does not lock files.");
        QTest::qWait(1000);
        QCOMPARE(redAtCentre(editor), 10);
        held.reset();
        QTRY_COMPARE_WITH_TIMEOUT(redAtCentre(editor), 20, patienceMs);
    }

    void aMeshFollowsItsFilesAndKeepsEdits() {
        EditorDriver editor;
        const QString mesh = writeTwoPartMesh(editor.folder);
        editor.drop({mesh});
        editor.set("part", QString("left"));
        editor.type("specular_power", "11");
        editor.set("camera_distance", 9.0);
        editor.folder.write("two.mtl", "newmtl left\nKd 0 1 0\nnewmtl right\nKd 0 1 0\n");
        QTRY_VERIFY_WITH_TIMEOUT(
            (editor.document().state().findPart("right")->material.diffuse == Color{0, 1, 0}), patienceMs);
        editor.folder.write("two.obj", contentsOf(mesh) + "f 1/1 2/2 6/3\n");
        QTRY_COMPARE_WITH_TIMEOUT(editor.window.live().scene().mesh->triangleCount(), 5U, patienceMs);
        QCOMPARE(editor.material().specularPower, 11.0);
        QCOMPARE(editor.preview().cameraDistance, 9.0);
        editor.trigger("undo");
        QVERIFY((editor.material().diffuse == Color{0, 1, 0}));
    }

    void aMaterialFileThatArrivesAfterItsMeshIsPickedUp() {
        EditorDriver editor;
        const QString mesh = writeTwoPartMesh(editor.folder);
        QVERIFY(QFile::remove(editor.folder.path("two.mtl")));
        editor.trigger("new");
        editor.drop({mesh});
        QVERIFY(editor.notices().contains("two.mtl"));
        editor.folder.write("two.mtl", "newmtl left\nKd 0 1 0\nnewmtl right\nKd 0 1 0\n");
        QTRY_VERIFY_WITH_TIMEOUT((editor.materialOf("right").diffuse == Color{0, 1, 0}), patienceMs);
        QVERIFY(!editor.document().isModified());
    }

    void aMaterialFileThatChangesDuringTheLoadIsPickedUp() {
        EditorDriver editor;
        const QObject listener;
        // Between the reading of the files and their first watch.
        editor.document().onChange(Change::Mesh, &listener, [&] {
            editor.folder.write("two.mtl", "newmtl left\nKd 0 1 0\nnewmtl right\nKd 0 1 0 \n");
        });
        editor.drop({writeTwoPartMesh(editor.folder)});
        QTRY_VERIFY_WITH_TIMEOUT((editor.materialOf("right").diffuse == Color{0, 1, 0}), patienceMs);
    }

    void aPanoramaIsDroppedAndFollowed() {
        EditorDriver editor;
        editor.trigger("new");
        const auto writeSky = [&](float red) {
            Image sky(8, 4, 3, Depth::Float);
            for (int y = 0; y < sky.height(); ++y)
                sky.writeRow(y, std::vector<Rgba>(8, {red, 0.25F, 0, 1}));
            return editor.folder.write("sky.hdr", sky);
        };
        editor.set("light_intensity", 0.0);
        editor.drop({writeSky(1)});
        QVERIFY(editor.press("Switch to PBR"));
        QVERIFY(redAtCentre(editor) > 150);
        writeSky(0);
        QTRY_COMPARE_WITH_TIMEOUT(redAtCentre(editor), 0, patienceMs);
    }

    void aPresetIsFollowedOnlyWhileUnmodified() {
        EditorDriver editor;
        editor.drop({editor.folder.write("p.mat", presetWith(R"("specular_power": 5)"))});
        editor.set("light_yaw", 77.0);
        editor.folder.write("p.mat", presetWith(R"("specular_power": 60)"));
        QTRY_COMPARE_WITH_TIMEOUT(editor.material().specularPower, 60.0, patienceMs);
        QCOMPARE(editor.preview().lightYaw, 77.0);
        QVERIFY(!editor.window.isWindowModified() && editor.document().history().canUndo());

        editor.type("specular_power", "7");
        const QByteArray theirs = presetWith(R"("specular_power": 800)");
        editor.folder.write("p.mat", theirs);
        QTRY_VERIFY_WITH_TIMEOUT(editor.notices().contains("changed on disk"), patienceMs);
        editor.willAnswer(QMessageBox::Cancel);
        editor.trigger("save");
        QCOMPARE(editor.material().specularPower, 7.0);
        QCOMPARE(contentsOf(editor.folder.path("p.mat")), theirs);
        QVERIFY(editor.press("Reload"));
        QTRY_COMPARE_WITH_TIMEOUT(editor.material().specularPower, 800.0, patienceMs);
    }
};

RELIEVO_TEST(FilesTest)
#include "FilesTest.moc"
