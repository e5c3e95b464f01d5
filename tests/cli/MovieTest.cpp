#include "materials/image/MovieEncoder.h"
#include "tests/support/CliRun.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"

#include <QDir>
#include <QProcess>
#include <QTest>

using namespace relievo;
using namespace relievo::test;

class MovieTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTurntableOrSweepBecomesALoopingWebp() {
        TestFolder folder;
        for (const QString motion : {"--turntable", "--sweep"}) {
            const QString path = folder.path(motion.mid(2) + ".webp");
            QCOMPARE(runCli({"render", "-o", path, motion, "5", "--fps", "10", "--size", "33x21",
                             "--transparent", "--set", "mesh=torus"})
                         .status,
                     0);
            const QByteArray webp = contentsOf(path);
            QCOMPARE(webp.count("ANMF"), 5);
            QCOMPARE(int(webp[webp.indexOf("ANMF") + 20]), 100); // its milliseconds
        }
        QVERIFY(contentsOf(folder.path("sweep.webp")) != contentsOf(folder.path("turntable.webp")));
    }

    void anMp4KeepsItsFramesAndColours() {
        if (!MovieEncoder::hasFfmpeg())
            QSKIP("ffmpeg is not installed");
        TestFolder folder;
        const QString path = folder.path("-a b.mp4");
        QCOMPARE(runCli({"render", "-o", path, "--turntable", "4", "--size", "65x47", "--set",
                         "background=#3380cc"})
                     .status,
                 0);
        QProcess decoder;
        decoder.start("ffmpeg", {"-i", path, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"});
        QVERIFY(decoder.waitForFinished());
        const QByteArray frames = decoder.readAllStandardOutput();
        QCOMPARE(frames.size(), 4 * 64 * 46 * 3);
        const std::array background{0x33, 0x80, 0xcc};
        for (int channel = 0; channel < 3; ++channel)
            VERIFY_AT_MOST(std::abs(quint8(frames[channel]) - background[channel]), 4);
    }

    void whatCannotBeAMovieIsRefusedAndLeavesNothing() {
        TestFolder folder;
        for (const QString words :
             {"a.webp", "a.mp4 --sweep 2 --transparent", "a.webp --sweep 2 --turntable 2", "a.png --fps 5",
              "a.webp --sweep 2 --fps 0", "a.webp --sweep 2 --size 16384x2",
              "none/a.webp --sweep 2 --size 8x8"})
            QVERIFY2(runCli(("render -o " + words).split(' '), {folder.path()}).status == 2,
                     qPrintable(words));
        QVERIFY(QDir(folder.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    }
};

RELIEVO_TEST(MovieTest)
#include "MovieTest.moc"
