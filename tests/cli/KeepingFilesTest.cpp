#include "materials/core/FileBatch.h"
#include "materials/core/Files.h"
#include "materials/model/MatFile.h"
#include "tests/support/CliRun.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"

#include <QDir>
#include <QProcess>
#include <QTest>

#include <csignal>

namespace relievo::test {

/// What could cost an artist files, or hide a failure.
class KeepingFilesTest : public QObject {
    Q_OBJECT

    TestFolder m_folder;

    CliRun run(const QStringList& arguments) { return runCli(arguments, {.workingFolder = m_folder.path()}); }

private Q_SLOTS:
    void init() { m_folder = {}; }

    void aRenderNeverReplacesWhatItDraws() {
        const QByteArray map = contentsOf(m_folder.write("wall.png", solidImage({1, 0, 0, 1})));
        m_folder.write("turn_2.png", map);
        QCOMPARE(run({"export", "wall.png", "-o", "wall.mat"}).status, 0);
        for (const char* command : {"render wall.mat -o ./wall.png", "thumbnail wall.mat -o wall.png",
                                    "render turn_2.png -o turn_#.png --turntable 2"}) {
            const CliRun refused = run(QProcess::splitCommand(QString(command)));
            QVERIFY2(refused.status == 2 && refused.messages.contains("is read from this file"),
                     refused.messages);
        }
        QVERIFY(contentsOf(m_folder.path("wall.png")) == map &&
                contentsOf(m_folder.path("turn_2.png")) == map);
    }

    void aBatchThatFailsHalfWayPutsEverythingBack() {
        m_folder.write("first", "old");
        {
            FileBatch batch;
            for (const char* name : {"first", "new", "last"})
                require(batch.add(m_folder.path(name), "new"));
            m_folder.write("last/in the way", "x");
            QCOMPARE(batch.commit().error().file, m_folder.path("last"));
        }
        QCOMPARE(contentsOf(m_folder.path("first")), "old");
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"first"});
    }

    void aPresetKeepsItsMapsThroughLinks() {
#ifdef Q_OS_UNIX
        const QString map = m_folder.write("work/t.png", "x");
        m_folder.write("real/deep/a.mat", "");
        QVERIFY(QFile::link(m_folder.path("real/deep"), m_folder.path("work/folder")));
        QVERIFY(QFile::link(m_folder.path("real/deep/a.mat"), m_folder.path("work/file.mat")));
        const auto mapIn = [&](const char* name) {
            Warnings warnings;
            return resolvedPath(
                require(readMatFile(m_folder.path(name), warnings)).material.maps[Slot::Base].path);
        };
        Preset preset;
        preset.material.maps[Slot::Base].path = map;
        const auto names = {"work/folder/a.mat", "work/file.mat", "real/deep/a.mat"};
        for (const char* savedAs : names) {
            m_folder.write("real/deep/a.mat", matFileBytes(preset, m_folder.path(savedAs)));
            for (const char* openedAs : names)
                QCOMPARE(mapIn(openedAs), resolvedPath(map));
        }
        // As the first release wrote it through the linked folder.
        m_folder.write("real/deep/a.mat",
                       R"({"format": "relievo-material", "version": 1, "base_map": "../t.png"})");
        QCOMPARE(mapIn("work/folder/a.mat"), resolvedPath(map));
#else
        QSKIP("It needs symbolic links.");
#endif
    }

    void resultsThatCannotBeWrittenAreAFailure() {
        if (!QFile::exists("/dev/full"))
            QSKIP("It needs /dev/full.");
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        process.start(installedPath("bin/relievo-cli"),
                      {"check", "--json", m_folder.write("n.png", hillNormals())});
        QVERIFY(process.waitForFinished(120'000));
        QVERIFY(process.exitCode() == 2 && process.readAllStandardError().contains("standard output"));
    }

    void anInterruptedCommandLeavesNoTemporaryFiles() {
#ifdef Q_OS_UNIX
        QByteArray obj = "v 0 0 0\nv 1 0 0\n";
        for (int y = 1; y < 400'000; ++y)
            obj += "v 0 " + QByteArray::number(y) + " 0\nf -3 -2 -1\n";
        const QString mesh = m_folder.write("big.obj", obj);
        const QDir temporary(m_folder.path("tmp"));
        QVERIFY(temporary.mkpath("."));
        for (const auto& [command, output] : {std::pair{"export", "a.glb"},
                                              {"render", "a.png"},
                                              { "check",
                                                "" }}) {
            QProcess process;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("TMPDIR", temporary.path());
            process.setProcessEnvironment(environment);
            process.start(installedPath("bin/relievo-cli"),
                          QStringList{command, mesh} +
                              (*output ? QStringList{"-o", m_folder.path(output)} : QStringList()));
            while (temporary.isEmpty() && !process.waitForFinished(1)) {
            }
            QVERIFY(process.state() == QProcess::Running && kill(pid_t(process.processId()), SIGTERM) == 0);
            QVERIFY(process.waitForFinished(120'000) && process.exitStatus() == QProcess::CrashExit);
            QVERIFY2(temporary.isEmpty(), command);
            QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"big.obj"});
        }
#else
        QSKIP("It needs signals.");
#endif
    }

    void theEditorsHelpNeedsNoDisplay() {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "none-such");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(installedPath("bin/relievo"), {"--help"});
        QVERIFY(process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit);
        QCOMPARE(process.exitCode(), 0);
    }
};

RELIEVO_TEST(KeepingFilesTest)

} // namespace relievo::test

#include "KeepingFilesTest.moc"
