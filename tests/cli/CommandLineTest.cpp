#include "materials/core/Files.h"
#include "materials/image/ImageFile.h"
#include "materials/model/MatFile.h"
#include "tests/support/CliRun.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"

#include <QProcess>
#include <QTest>

namespace relievo::test {

/// Runs the real program, without a display, in a folder of its own for each test.
class CommandLineTest : public QObject {
    Q_OBJECT

    TestFolder m_folder;
    QProcessEnvironment m_environment;
    QByteArray m_output;
    QByteArray m_messages;

    /// The exit status; -1 for a crash or a hang. Double quotes keep spaces in an argument.
    int run(const QString& arguments, bool capsMemory = false) {
        const CliRun done =
            runCli(QProcess::splitCommand(arguments), {m_folder.path(), m_environment, capsMemory});
        m_output = done.output;
        m_messages = done.messages;
        return done.status;
    }

    Image image(const QString& name) { return require(readImage(m_folder.path(name))); }

    Preset preset(const QString& name) {
        Warnings warnings;
        return require(readMatFile(m_folder.path(name), warnings));
    }

    QStringList files() {
        return QDir(m_folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private Q_SLOTS:
    void init() {
        m_folder = {};
        m_environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            m_environment.remove(name);
    }

    void helpAndVersionGoToStandardOutput() {
        QCOMPARE(run("--version"), 0);
        QCOMPARE(m_output, "relievo-cli " RELIEVO_VERSION "\n");
        QCOMPARE(run("--help"), 0);
        for (const char* word : {"render", "export", "convert", "--turntable", "--set"})
            QVERIFY2(m_output.contains(word), word);
        QCOMPARE(run("export --help"), 0);
        QVERIFY(m_output.startsWith("relievo-cli export") && m_messages.isEmpty());
    }

    void failuresExitWith2AndChangeNothing() {
        m_folder.write("old.png", "old");
        m_folder.write("half.png", contentsOf(m_folder.write("good.png", hillNormals())).left(200));
        m_folder.write("lost.mat", R"({"format": "relievo-material", "version": 1, "base_map": "gone.png"})");
        const QByteArray unity = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
        m_folder.write("unity.mat", unity);
        m_folder.write("turn_2.png/in the way", "x");
        const QStringList before = files();
        const std::pair<const char*, const char*> cases[] = {
            {"", "Name a command"},
            {"rendre", "\"render\""},
            {"render", "-o"},
            {"render -o old.png --fast", "fast"},
            {"render -o a.gif", ".png"},
            {"render -o old.png --size 0x9", "--size"},
            {"render -o old.png --size 64", "--size"},
            {"render -o old.png --size 16385x9", "16384"},
            {"render -o old.png --turntable 3", "#"},
            {"render -o t#.png --turntable 0", "--turntable"},
            {"render -o turn_#.png --turntable 3 --size 8x8", "turn_2.png"},
            {"render -o absent/a.png --size 8x8", "folder does not exist"},
            {"render -o old.png --set difuse=1,1,1", "\"diffuse\""},
            {"render -o old.png --set specular_power=0", "1 to 1024"},
            {"render -o old.png --set bloom", "KEY=VALUE"},
            {"render -o old.png --set mesh=ball", "shader_ball"},
            {"render -o old.png --set normal_map=gone.png", "gone.png"},
            {"render -o old.png gone.obj", "gone.obj"},
            {"render -o old.png good.png half.png", "half.png"},
            {"render -o old.png lost.mat", "gone.png"},
            {"render -o old.png unity.mat", "Unity"},
            {"thumbnail -o old.png", "one preset"},
            {"thumbnail lost.mat -o unity.mat", "one preset"},
            {"thumbnail lost.mat -o old.png", "gone.png"},
            {"thumbnail lost.mat -o old.png --size 8x8", "--size"},
            {"export -o unity.mat", "Unity"},
            {"export -o a.mat lost.mat", "gone.png"},
            {"export -o a.txt", ".mat"},
            {"convert half.png -o old.png", "half.png"},
            {"convert good.png -o a.tga --depth 16", "16"}};
        for (const auto& [arguments, expected] : cases) {
            QVERIFY2(run(arguments) == 2 && m_messages.contains(expected) && m_output.isEmpty(),
                     arguments + (": " + m_messages));
            QCOMPARE(files(), before);
        }
        QCOMPARE(contentsOf(m_folder.path("old.png")), "old");
        QCOMPARE(contentsOf(m_folder.path("unity.mat")), unity);
    }

    void withoutOpenGlOnlyRenderFails() {
#ifndef Q_OS_LINUX
        QSKIP("The driver is hidden through libglvnd.");
#endif
        m_environment.insert("__EGL_VENDOR_LIBRARY_FILENAMES", m_folder.path("none.json"));
        QCOMPARE(run("render -o a.png"), 3);
        QVERIFY(m_messages.contains("OpenGL 3.3") && files().isEmpty());
        m_folder.write("n.png", hillNormals());
        QCOMPARE(run("export n.png -o a.mat"), 0);
        QCOMPARE(run("convert n.png -o n.tga"), 0);
    }

    void renderWritesEachFormatAndSize() {
        QCOMPARE(run("render -o a.png --set quality=draft --set bloom=false"), 0);
        QCOMPARE(m_output, "a.png\n");
        QCOMPARE(QSize(image("a.png").width(), image("a.png").height()), QSize(1280, 720));
        for (const QString name : {"a.png", "a.TGA", "a.jpg"}) {
            QCOMPARE(run("render --size 61x47 -o " + name), 0);
            QCOMPARE(QSize(image(name).width(), image(name).height()), QSize(61, 47));
            QVERIFY(meanDifference(image(name), image("a.png")) < 1.5);
        }
        QVERIFY(contentsOf(m_folder.path("a.jpg")).startsWith("\xFF\xD8"));
    }

    void thumbnailIsAPngOfTheMaterialOnTransparency() {
        m_folder.write("red.png", solidImage({1, 0, 0, 1}));
        m_folder.write("a.mat", R"({"format": "relievo-material", "version": 1, "base_map": "red.png",
            "shading": "lambert", "preview": {"mesh": "gone.obj", "view": "normal_map"}})");
        for (const QString name : {"bare", "odd.jpg.X1"}) {
            QCOMPARE(run("thumbnail a.mat --size 40 -o " + name), 0);
            const QByteArray bytes = contentsOf(m_folder.path(name));
            QVERIFY(bytes.startsWith("\x89PNG"));
            const Image picture = require(readImage(m_folder.write("copy.png", bytes)));
            QCOMPARE(QSize(picture.width(), picture.height()), QSize(40, 40));
            QCOMPARE(picture.pixel(0, 0).a, 0);
            const Rgba middle = picture.pixel(20, 20);
            QVERIFY(middle.a == 1 && middle.r > 0.5F && middle.b < 0.2F);
        }
    }

    void turntableGoesOnceRoundFromTheGivenYaw() {
        const QString scene = "render --size 48x48 --set mesh=shader_ball ";
        QCOMPARE(run(scene + "--turntable 4 -o t_##.png --set mesh_yaw=10"), 0);
        QCOMPARE(files(), (QStringList{"t_01.png", "t_02.png", "t_03.png", "t_04.png"}));
        QCOMPARE(run(scene + "-o single.png --set mesh_yaw=100"), 0);
        QCOMPARE(meanDifference(image("t_02.png"), image("single.png")), 0);
        QVERIFY(meanDifference(image("t_01.png"), image("single.png")) > 1);
    }

    void stoppedTurntableLeavesNoFiles() {
#ifdef Q_OS_WIN
        QSKIP("A test cannot press Ctrl+C in a console.");
#endif
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(installedPath("bin/relievo-cli"),
                      QProcess::splitCommand(u"render --turntable 3600 -o t#.png"));
        QTRY_VERIFY_WITH_TIMEOUT(!files().isEmpty(), 60'000);
        process.terminate();
        QVERIFY(process.waitForFinished(60'000));
        QCOMPARE(process.exitStatus(), QProcess::CrashExit); // by the signal, as a shell expects
        QCOMPARE(files(), QStringList());
    }

    void exportedPresetRendersLikeItsSourcesAfterAMove() {
        m_folder.write("100% #ä/a/wall 石.png", solidImage({0.8F, 0.3F, 0.1F, 1}));
        m_folder.write("100% #ä/b/wall 石.png", hillNormals());
        const QString sources = R"("100% #ä/a/wall 石.png" "100% #ä/b/wall 石.png" --set uv_scale=1.5,2 )";
        QCOMPARE(run("render " + sources + "--size 48x48 -o direct.png"), 0);
        m_environment.insert("LC_ALL", "de_DE.UTF-8");
        QCOMPARE(run("export " + sources + "-o \"100% #ä/a.mat\""), 0);
        QVERIFY(QDir().rename(m_folder.path("100% #ä"), m_folder.path("moved")));
        QCOMPARE(preset("moved/a.mat").material.maps[Slot::Base].path, m_folder.path("moved/a/wall 石.png"));
        QCOMPARE(preset("moved/a.mat").material.maps[Slot::Normal].path,
                 m_folder.path("moved/b/wall 石.png"));
        QCOMPARE(run("render moved/a.mat --size 48x48 -o saved.png"), 0);
        QCOMPARE(meanDifference(image("saved.png"), image("direct.png")), 0);
    }

    void setChangesItsKeyAlone() {
        Preset expected;
        expected.material.maps[Slot::Base].path = m_folder.write("a=b.png", solidImage({1, 0, 0, 1}));
        QCOMPARE(run("export -o a.mat --set base_map=a=b.png"), 0);
        QVERIFY(preset("a.mat") == expected);
    }

    void firstOfSeveralSetsIsTakenWithAWarning() {
        for (const char* name : {"sets/wood_color.png", "sets/brick_color.png"})
            m_folder.write(name, solidImage({1, 0, 0, 1}));
        QCOMPARE(run("export sets -o a.mat"), 0);
        QVERIFY(m_messages.contains("warning") && m_messages.contains("\"wood\""));
        QCOMPARE(fileName(preset("a.mat").material.maps[Slot::Base].path), "brick_color.png");
    }

    void mapThatOnlyAMeshNamesMayBeMissing() {
        m_folder.write("a.mtl", "newmtl A\nmap_Kd gone.png\n");
        m_folder.write("a.obj", "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl A\nf 1 2 3\n");
        QCOMPARE(run("render a.obj --size 8x8 -o a.png"), 0);
        QVERIFY(m_messages.contains("warning") && m_messages.contains("gone.png"));
    }

    void flippingGreenChangesOnlyGreen() {
        m_folder.write("a.png", solidImage({0.2F, 0.25F, 0.9F, 0}, 4, Depth::Bits16));
        QCOMPARE(run("convert a.png -o b.png --flip-green"), 0);
        const Image before = image("a.png");
        const Image after = image("b.png");
        QCOMPARE(after.pixelBytes(), 8U);
        for (int channel = 0; channel < 4; ++channel) {
            const int sample = before.row<std::uint16_t>(0)[channel];
            QCOMPARE(after.row<std::uint16_t>(0)[channel], channel == 1 ? 65535 - sample : sample);
        }
    }

    void convertKeepsTheSamples() {
        m_folder.write("a.png", hillNormals(16, Depth::Bits16));
        QCOMPARE(run("convert a.png -o b.exr"), 0);
        QCOMPARE(run("convert b.exr -o c.png"), 0);
        QCOMPARE(contentsOf(m_folder.path("c.png")), contentsOf(m_folder.path("a.png")));
        QCOMPARE(run("convert a.png -o d.png --depth 8"), 0);
        QVERIFY(image("d.png").depth() == Depth::Bits8 &&
                meanDifference(image("d.png"), image("a.png")) < 0.5);
    }

    void publishedBrokenImagesAreRefusedUnderAMemoryCap() {
        SKIP_WITHOUT_DATA();
        const QFileInfoList broken = QDir(dataPath("image-forms/broken")).entryInfoList(QDir::Files);
        QCOMPARE(broken.size(), 23);
        for (const QFileInfo& file : broken) {
            QCOMPARE(run("convert \"" + file.filePath() + "\" -o a.png", true), 2);
            QVERIFY2(m_messages.contains(file.fileName().toUtf8()) && !m_messages.contains("memory") &&
                         !m_messages.contains("module"),
                     m_messages);
        }
        QVERIFY(files().isEmpty());
    }
};

RELIEVO_TEST(CommandLineTest)

} // namespace relievo::test

#include "CommandLineTest.moc"
