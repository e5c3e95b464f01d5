#include "materials/core/FileBatch.h"
#include "materials/core/Files.h"
#include "materials/core/Parallel.h"
#include "materials/core/Scratch.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"

#include <QTest>

#include <atomic>

namespace relievo::test {

class CoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nestedParallelWorkCoversEachItemOnce() {
        constexpr std::size_t side = 201;
        std::vector<std::atomic<int>> visits(side * side);
        parallelRanges(side, 1, [&](std::size_t row, std::size_t) {
            parallelRanges(side, 7, [&](std::size_t begin, std::size_t end) {
                for (std::size_t column = begin; column < end; ++column)
                    ++visits[row * side + column];
            });
        });
        parallelRanges(0, 1, [&](std::size_t, std::size_t) { ++visits[0]; });
        QVERIFY(std::all_of(visits.begin(), visits.end(), [](const auto& count) { return count == 1; }));
    }

    void parallelWorkPassesOnExceptions() {
        const auto failOnce = [](std::size_t begin, std::size_t) {
            if (begin == 40)
                throw std::bad_alloc();
        };
        const auto nested = [&](std::size_t, std::size_t) { parallelRanges(64, 1, failOnce); };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, parallelRanges(8, 1, nested));
    }

    void batchChangesNothingUntilCommitted() {
        TestFolder folder;
        const QString existing = folder.write("old.txt", "old");
        for (const bool commits : {false, true}) {
            {
                FileBatch batch;
                QVERIFY(batch.makeFolder(folder.path("a/b")));
                QVERIFY(batch.add(folder.path("a/b/new.txt"), "new"));
                QVERIFY(batch.add(existing, "replaced"));
                QVERIFY(!batch.add(folder.path("absent/x.txt"), "x"));
                QVERIFY(!commits || batch.commit());
            }
            QCOMPARE(contentsOf(existing), commits ? "replaced" : "old");
            QCOMPARE(QFile::exists(folder.path("a/b/new.txt")), commits);
            const auto everything = QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot;
            QCOMPARE(QDir(folder.path()).entryList(everything).size(), commits ? 2 : 1);
        }
    }

    void batchWritesThroughALink() {
#ifdef Q_OS_WIN
        QSKIP("Qt makes shortcuts here, not links.");
#endif
        TestFolder folder;
        const QString target = folder.write("real/a.txt", "old");
        QVERIFY(QFile::link(target, folder.path("link.txt")));
        FileBatch batch;
        QVERIFY(batch.add(folder.path("link.txt"), "new") && batch.commit());
        QCOMPARE(contentsOf(target), "new");
    }

    void unreadableFilesAreRefusedByCause() {
        TestFolder folder;
        QVERIFY(readFile(folder.path("absent"), 9).error().cause.contains("missing"));
        QVERIFY(readFile(folder.path(), 9).error().cause.contains("not an ordinary file"));
        QVERIFY(readFile(folder.write("a", ""), 9).error().cause.contains("empty"));
        QVERIFY(readFile(folder.write("a", "0123456789"), 9).error().cause.contains("limit"));
    }

    void scratchKeepsFilesApartAndLeavesNothing() {
        QString path;
        {
            Scratch scratch;
            path = require(scratch.store("../a.png", "one"));
            QVERIFY(scratch.holds(absolutePath(path)));
            QCOMPARE(require(scratch.store("../a.png", "one")), path);
            QCOMPARE(contentsOf(require(scratch.store("../a.png", "two"))), "two");
            QCOMPARE(contentsOf(path), "one");
        }
        QVERIFY(!QFile::exists(path));
    }
};

RELIEVO_TEST(CoreTest)

} // namespace relievo::test

#include "CoreTest.moc"
