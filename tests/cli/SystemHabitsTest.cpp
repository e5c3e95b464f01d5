#include "materials/core/FileBatch.h"
#include "materials/core/Files.h"
#include "materials/image/ImageFile.h"
#include "materials/platform/Platform.h"
#include "materials/textureset/ZipFile.h"
#include "tests/support/CliRun.h"
#include "tests/support/HeldFile.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"

#include <QDir>
#include <QTest>

namespace relievo::test {

/// Where Windows differs from the rest.
class SystemHabitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pathsOfOver260LettersWorkInEveryLibrary() {
        TestFolder folder;
        const QString deep = QString("\uBCBD\uB3CC and a rather long name/").repeated(12);
        const QString map = folder.write(deep + "wall_normal.png", hillNormals());
        const QString tiff = folder.path(deep + "wall_normal.tif");
        const QString zip = folder.path(deep + "wall.zip");
        for (const QStringList& arguments :
             {QStringList{"convert", map, "-o", tiff},
              {"convert", tiff, "-o", map},
              {"convert", map, "-o", tiff + ".exr"},
              {"convert", tiff + ".exr", "-o", tiff},
              {"export", map, "-o", zip + ".glb"},
              {"render", zip + ".glb", "--size", "8x8", "-o", folder.path("a.jpg")}}) {
            const CliRun run = runCli(arguments);
            QVERIFY2(run.status == 0, run.messages);
        }
        QVERIFY(runCli({"check", folder.path(), "--json"}).output.contains(QString("\uBCBD\uB3CC").toUtf8()));
        QVERIFY(runCli({"render", map, "-o", map}).status == 2 && !firstAmong({map}, {tiff, map}).isEmpty());
        require(writeZip(folder.path(deep), folder.path("all.zip")));
        QVERIFY(QFile::rename(folder.path("all.zip"), zip));
        Progress progress;
        require(extractZip(zip, folder.path("unpacked"), progress));
        QCOMPARE(contentsOf(folder.path("unpacked/wall_normal.png")), contentsOf(map));
    }

    void aFolderHoldsItsFilesInAnyCaseThatTheSystemTakes() {
        QVERIFY(isInsideFolder("C:/art/a.png", "C:/") && isInsideFolder("/a.png", "/"));
        QVERIFY(!isInsideFolder("/", "/") && !isInsideFolder("/artist/a.png", "/art"));
        QCOMPARE(isInsideFolder("C:/Art/a.png", "C:/art"), platform::pathCase == Qt::CaseInsensitive);
    }

    void namesThatDifferByCaseNeverReplaceEachOther() {
        TestFolder folder;
        FileBatch batch;
        require(batch.add(folder.path("Wood.txt"), "one"));
        require(batch.add(folder.path("wood.txt"), "other"));
        if (const Status committed = batch.commit())
            QCOMPARE(contentsOf(folder.path("Wood.txt")), "one");
        else
            QVERIFY(committed.error().cause.contains("only by case") &&
                    !QFile::exists(folder.path("wood.txt")));
    }

    void wildcardsNameTheFilesThatMatch() {
        if (QSysInfo::productType() != "windows")
            QSKIP("The shell expands them here.");
        TestFolder folder;
        for (const char* name :
             {"a/[1]_normal.png", "b/[2]_NORMAL.png", "b/other.png", "b/._other_normal.png"})
            folder.write(name, hillNormals());
        const CliRun run =
            runCli({"check", QDir::toNativeSeparators(folder.path("?/[*_normal.png")), "--json"});
        QVERIFY(run.output.contains("a/[1]_normal") && run.output.contains("b/[2]_NORMAL"));
        QVERIFY(!run.output.contains("other.png") && !run.output.contains('\r'));
        QCOMPARE(runCli({"check", folder.path("b/*_normal.png")}).status, 0);
        QCOMPARE(runCli({"/?"}).output, runCli({"--help"}).output);
    }

    void aMeshThatThisBuildCannotReadIsKnownAsAMesh() {
        TestFolder folder;
        const auto messagesOn = [&](const char* name) {
            return runCli({"render", folder.write(name, "nothing"), "-o", folder.path("a.png")}).messages;
        };
        QVERIFY(messagesOn("a.blend").contains("In Blender"));
        QVERIFY(messagesOn("a.lwo").contains(
            QSysInfo::productType() == "windows" ? "lacks the reader for .lwo" : "cannot be read"));
    }

    void aFileThatIsHeldOpenIsNamedAsSuchAndStaysWhole() {
        TestFolder folder;
        const QString path = folder.write("wall_normal.png", hillNormals());
        const QByteArray before = contentsOf(path);
        std::shared_ptr<void> held = holdFile(path);
        if (!held)
            QSKIP("This system does not lock files.");
        QVERIFY(readImage(path).error().cause.contains("Another program"));
        QVERIFY(writeFile(path, "new").error().cause.contains("Another program"));
        held.reset();
        QCOMPARE(contentsOf(path), before);
    }
};

RELIEVO_TEST(SystemHabitsTest)

} // namespace relievo::test

#include "SystemHabitsTest.moc"
