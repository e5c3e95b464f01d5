#include "editor/library/LibraryScan.h"
#include "materials/core/Limits.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"

#include <QTest>

using namespace relievo;
using namespace relievo::test;

class LibraryLimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFolderThatLiesTooDeepIsNamed() {
        TestFolder folder;
        Progress progress;
        const QString deepest = "a" + QString("/a").repeated(limits::libraryDepth - 2);
        const QString found = folder.write(deepest + "/found.mat", "{}");
        QVERIFY(scanLibrary({folder.path()}, {}, progress).warnings.isEmpty());
        folder.write(deepest + "/beyond/missed.mat", "{}");
        const LibraryScan scan = scanLibrary({folder.path()}, {}, progress);
        QCOMPARE(scan.entries.size(), 1U);
        QCOMPARE(scan.entries.front().path, found);
        QCOMPARE(scan.warnings.value(0).file, folder.path(deepest + "/beyond"));
        QVERIFY(scan.warnings.front().cause.contains("8 levels"));
    }

    void aFolderWithTooManyFilesIsShownInPart() {
#ifdef Q_OS_WIN
        QSKIP("Wine is too slow to put 100,000 files in one folder.");
#endif
        TestFolder folder;
        Progress progress;
        folder.write("found.mat", "{}");
        folder.writeEmptyFiles("many", limits::libraryEntries - 1);
        const LibraryScan scan = scanLibrary({folder.path()}, {}, progress);
        QCOMPARE(scan.entries.size(), 1U);
        QCOMPARE(scan.warnings.value(0).file, folder.path());
        QVERIFY(scan.warnings.front().cause.contains("100000 files"));
    }
};

RELIEVO_TEST(LibraryLimitsTest)
#include "LibraryLimitsTest.moc"
