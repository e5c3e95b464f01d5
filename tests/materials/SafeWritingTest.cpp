#include "materials/core/FileBatch.h"
#include "materials/core/Files.h"
#include "materials/textureset/ZipFile.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"

#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace relievo::test {

/// Whatever stops a write, the old file stays whole.
class SafeWritingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oldFileSurvives_data() {
        QTest::addColumn<QString>("mishap");
        QTest::addColumn<int>("size");
        for (const char* mishap : {"full disk", "kill", "read-only folder"})
            for (const int size : {2'000, 300'000}) // within Qt's buffer, and beyond it
                QTest::addRow("%s, %d bytes", mishap, size) << mishap << size;
    }

    void oldFileSurvives() {
#ifdef Q_OS_UNIX
        QFETCH(QString, mishap);
        QFETCH(int, size);
        TestFolder folder;
        const QByteArray bytes(size, 'n');
        const QString path = folder.write("target/old.zip", "old");
        folder.write("content/new.txt", bytes);
        const std::function<Status()> writers[] = {[&] { return writeFile(path, bytes); },
                                                   [&] { return writeZip(folder.path("content"), path); },
                                                   [&] {
                                                       FileBatch batch;
                                                       const Status added = batch.add(path, bytes);
                                                       return added ? batch.commit() : added;
                                                   }};
        const bool isReadOnly = mishap == "read-only folder";
        chmod(QFile::encodeName(folder.path()), 0755);
        chmod(QFile::encodeName(path), 0666);
        chmod(QFile::encodeName(folder.path("target")), isReadOnly ? 0555 : 0755);
        for (const auto& write : writers) {
            const pid_t child = fork();
            if (child == 0) {
                // Past the size limit a write fails as on a full disk, and raises a signal.
                const rlimit limit{1000, 1000};
                constexpr uid_t nobody = 65534; // root may write anywhere
                std::signal(SIGXFSZ, mishap == "kill" ? +[](int) { raise(SIGKILL); } : SIG_IGN);
                const bool isSetUp =
                    isReadOnly ? geteuid() != 0 || setuid(nobody) == 0 : setrlimit(RLIMIT_FSIZE, &limit) == 0;
                const Status written = write();
                const bool saysWhy =
                    written.error().cause.contains(qt_error_string(isReadOnly ? EACCES : EFBIG));
                _exit(isSetUp && !written && written.error().file == path && saysWhy ? 0 : 1);
            }
            int ending = 0;
            QCOMPARE(waitpid(child, &ending, 0), child);
            QVERIFY(mishap == "kill" ? WIFSIGNALED(ending) : WIFEXITED(ending) && WEXITSTATUS(ending) == 0);
            QCOMPARE(contentsOf(path), "old");
            if (mishap != "kill")
                QCOMPARE(QDir(folder.path("target")).entryList(QDir::Files | QDir::Hidden),
                         QStringList{"old.zip"});
        }
        chmod(QFile::encodeName(folder.path("target")), 0755);
#else
        QSKIP("It needs fork and resource limits.");
#endif
    }
};

RELIEVO_TEST(SafeWritingTest)

} // namespace relievo::test

#include "SafeWritingTest.moc"
