#include "editor/library/Library.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/TestRunner.h"

#include <QDirIterator>
#include <QScreen>
#include <QTest>

using namespace relievo;
using namespace relievo::test;

namespace {

/// A copy of what an artist stored with the release that wrote format version 1. Never change those files.
struct ReleasedHome : TestFolder {
    ReleasedHome() {
        const QDir stored(sourcePath("tests/released/version_1"));
        for (QDirIterator files(stored.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString file = files.next();
            write(stored.relativeFilePath(file),
                  contentsOf(file).replace("/tmp/artist", QDir::cleanPath(path()).toUtf8()));
        }
    }

    /// Leaves the recovery folder whose name starts so, and removes the other.
    [[nodiscard]] QString recoveryWith(const QString& start) const {
        for (const QFileInfo& folder :
             QDir(path("recovery")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            if (!folder.fileName().startsWith(start))
                QDir(folder.filePath()).removeRecursively();
        return path("recovery");
    }
};

} // namespace

class ReleasedFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPresetForOnePartLeavesTheOthersToTheMesh() {
        const ReleasedHome home;
        EditorDriver editor({home.path("presets/one_part.mat")});
        QCOMPARE(editor.notices(), QString());
        QVERIFY(editor.materialOf("Legs") == (Material{.name = "Legs",
                                                       .shading = Shading::Pbr,
                                                       .ambient = {0, 0, 0.35},
                                                       .diffuse = {0, 0, 1},
                                                       .metallic = 1}));
        QVERIFY(editor.materialOf("Seat") ==
                (Material{.name = "Seat", .ambient = {0.35, 0, 0}, .diffuse = {1, 0, 0}}));
        QVERIFY(editor.preview().part == "Legs" && editor.preview().lightIntensity == 2 &&
                editor.preview().cameraYaw == 25);
        QVERIFY(!editor.document().isModified());
    }

    void aPresetForAllPartsIsOnEach() {
        const ReleasedHome home;
        EditorDriver editor({home.path("presets/all_parts.mat")});
        QCOMPARE(editor.notices(), QString());
        Material paint{.name = "Paint",
                       .diffuse = grey(1),
                       .specularPower = 90,
                       .normalConvention = Convention::DirectX,
                       .uvScale = {2, 3}};
        paint.maps[Slot::Base].path = home.path("presets/paint_color.png");
        QVERIFY(editor.materialOf("Seat") == paint && editor.materialOf("Legs") == paint);
        QVERIFY(
            editor.preview() ==
            (Preview{.mesh = home.path("presets/stool.obj"), .cameraPitch = 15, .toneMap = ToneMap::Aces}));
    }

    void settingsAndTheLibraryComeBack() {
        const ReleasedHome home;
        QSettings settings(home.path("settings.ini"), QSettings::IniFormat);
        MainWindow window(settings, {home.path("library/Moss.mat")});
        window.show();
        QTRY_VERIFY_WITH_TIMEOUT(window.isSettled(), 4 * patienceMs);
        if (window.screen()->geometry().width() == 2560) // Qt drops a size from a screen of another width
            QCOMPARE(window.size(), QSize(1000, 640));
        QVERIFY(window.findChild<QWidget*>("material_dock")->isVisible());
        QVERIFY(!window.findChild<QWidget*>("library_dock")->isVisible());
        QCOMPARE(window.recentFiles().paths(),
                 (QStringList{home.path("library/Moss.mat"), home.path("presets/one_part.mat")}));
        const Material& moss = window.document().state().material();
        QVERIFY(moss.name == "Moss" && moss.specularPower == 12);
        QCOMPARE(moss.maps[Slot::Base].path, home.path("library/Moss_textures/pasted.png"));

        const Library library(settings);
        QTRY_VERIFY_WITH_TIMEOUT(!library.isBusy(), patienceMs);
        for (const char* name : {"library/Moss.mat", "presets/one_part.mat", "presets/all_parts.mat"})
            QVERIFY2(std::ranges::count(library.entries(), home.path(name), &LibraryEntry::path) == 1, name);
    }

    void recoveredEditsToAPresetComeBack() {
        const ReleasedHome home;
        EditorDriver editor({}, home.recoveryWith("a911"));
        QVERIFY(editor.notices().contains("Moss.mat") && editor.press("Restore"));
        QVERIFY(editor.material().name == "Moss" && editor.material().specularPower == 333);
        QVERIFY(editor.document().isModified());
        QCOMPARE(editor.document().path(), home.path("library/Moss.mat"));
    }

    void recoveredPartsComeBackWithTheirPastedMapAndScene() {
        const ReleasedHome home;
        const QByteArray pasted =
            contentsOf(home.path("recovery/3afb81e2-4c8d-4c5a-923b-611b0d46e3c1/"
                                 "relievo-DEnMXN/f6165f1af2ffa4b1b80d97d071923dab/pasted.png"));
        EditorDriver editor({}, home.recoveryWith("3afb"));
        QVERIFY(editor.press("Restore"));
        QCOMPARE(editor.materialOf("Seat").specularPower, 78.0);
        QVERIFY(!pasted.isEmpty() && contentsOf(editor.materialOf("Seat").maps[Slot::Base].path) == pasted);
        QCOMPARE(editor.materialOf("Legs").metallic, 1.0);
        const Preview& preview = editor.preview();
        QVERIFY(preview.mesh == home.path("presets/stool.obj") && preview.part == "Seat");
        QVERIFY(preview.exposure == 1 && preview.lightIntensity == 2 && preview.cameraYaw == 50);
        QVERIFY(editor.document().isModified());
    }
};

RELIEVO_TEST(ReleasedFilesTest)
#include "ReleasedFilesTest.moc"
