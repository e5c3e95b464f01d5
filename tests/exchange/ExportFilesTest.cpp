#include "tests/exchange/ExportStage.h"

#include <QProcess>

namespace relievo::test {

/// Where exports land, and what they leave alone.
class ExportFilesTest : public QObject {
    Q_OBJECT

    std::optional<ExportStage> m_made;
    DocumentState m_state;
    QString m_output;
    QString m_messages;

    ExportStage& stage() { return m_made.value(); }

    int run(const QString& arguments) {
        QProcess process;
        process.setWorkingDirectory(stage().folder.path());
        process.start(installedPath("bin/relievo-cli"), QProcess::splitCommand("export " + arguments));
        const bool hasEnded =
            process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        m_output = process.readAllStandardOutput();
        m_messages = process.readAllStandardError();
        return hasEnded ? process.exitCode() : -1;
    }

private Q_SLOTS:
    void init() {
        m_made.emplace();
        m_state = stage().state("name=wall shading=pbr base_map=base.png normal_map=normal.png");
    }

    void aFailedExportLeavesThePreviousOneWhole_data() { addTargetRows(); }
    void aFailedExportLeavesThePreviousOneWhole() {
        QFETCH(QString, key);
        const QString last = require(stage().exportTo(key, m_state)).paths().back();
        QVERIFY(QFile::remove(last) && QDir().mkdir(last));
        const auto before = stage().contents("out");
        const DocumentState other =
            stage().state("base_map=emissive.png normal_map=bump.png roughness=1", m_state);
        QCOMPARE(stage().exportTo(key, other).error().file, last);
        QCOMPARE(stage().contents("out"), before);

        const auto missing = stage().exportTo(key, stage().state("base_map=gone.png", m_state), "new/place");
        QCOMPARE(missing.error().file, stage().folder.path("gone.png"));
        QVERIFY(!QFile::exists(stage().folder.path("new")));
    }

    void aSourceIsNeverReplaced_data() { addTargetRows(); }
    void aSourceIsNeverReplaced() {
        QFETCH(QString, key);
        const QStringList files = require(stage().exportTo(key, m_state)).paths();
        const QString source = key == "glb" ? files.front() : files.filter(".png").front();
        const auto before = stage().contents("out");
        DocumentState state = stage().state("base_map=emissive.png", m_state);
        state.set(parameter(key == "glb" ? "mesh" : "specular_map"), source);
        const auto refused = stage().exportTo(key, state);
        QVERIFY(refused.error().cause.contains("is read from this file"));
        QCOMPARE(refused.error().file, source);
        QCOMPARE(stage().contents("out"), before);
    }

    void anArtistsImageOfTheSameNameStays() {
        for (const auto& [key, name] :
             {std::pair{"unity-urp", "wall_Normal.png"}, {"unreal", "T_wall_N.png"}}) {
            const QString path = stage().folder.write(key + QString('/') + name, hillNormals());
            const auto before = stage().contents(key);
            QCOMPARE(stage().exportTo(key, m_state, key).error().file, path);
            QCOMPARE(stage().contents(key), before);
            QVERIFY(QFile::remove(path) && stage().exportTo(key, m_state, key));
            QVERIFY(stage().exportTo(key, stage().state("normal_map=bump.png", m_state), key));
        }
    }

    void namelessMaterialsDoNotReplaceEachOther() {
        for (const QString name : {"oak", "pine"}) {
            stage().folder.write(name + ".mat", R"({"format": "relievo-material", "version": 1})");
            QCOMPARE(run(name + ".mat --to unity-urp -o Assets"), 0);
        }
        QCOMPARE(stage().contents("Assets").keys(),
                 QStringList({"oak.mat", "oak.mat.meta", "pine.mat", "pine.mat.meta"}));
    }

    void aCancelledExportWritesNothing() {
        Progress progress;
        const PreparedExport prepared = require(prepareExport(
            m_state, exportFormats().front(), stage().folder.path("out/a.glb"), {}, stage().cache, progress));
        progress.abandoned = true;
        QVERIFY(!writeExport(prepared, progress));
        QVERIFY(!QFile::exists(stage().folder.path("out")));
    }

    void unitysGuidsSurviveAndDifferBetweenFolders() {
        const auto guidsIn = [&](const QString& place) {
            QByteArrayList guids;
            for (const QByteArray& file : stage().contents(place))
                if (file.startsWith("fileFormatVersion"))
                    guids << file.split('\n')[1].mid(6, 32);
            return guids;
        };
        const QByteArray unitysOwn = "0123456789abcdef0123456789abcdef";
        stage().folder.write("out/wall_Normal.png.meta",
                             "fileFormatVersion: 2\r\nguid: " + unitysOwn + "\r\n");
        QVERIFY(stage().exportTo("unity-standard", m_state));
        const QByteArrayList first = guidsIn("out");
        QVERIFY(first.contains(unitysOwn) && stage().contents("out")["wall.mat"].contains(unitysOwn));
        QVERIFY(stage().exportTo("unity-urp", stage().state("base_map=emissive.png", m_state)));
        QCOMPARE(guidsIn("out"), first);

        QVERIFY(stage().exportTo("unity-urp", m_state, "copy"));
        const QByteArrayList both = first + guidsIn("copy");
        QCOMPARE(QSet(both.begin(), both.end()).size(), 6);
    }

    void aMatThatIsNoEarlierExportStays() {
        for (const char* text : {"%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!21 &2100000\n",
                                 "{\"format\": \"relievo-material\", \"version\": 1}"}) {
            stage().folder.write("out/wall.mat", text);
            QVERIFY(stage().exportTo("unity-urp", m_state).error().cause.contains("not an earlier export"));
            QCOMPARE(stage().contents("out").values(), QByteArrayList{text});
        }
    }

    void hostileNamesStayText_data() { addTargetRows(); }
    void hostileNamesStayText() {
        QFETCH(QString, key);
        int count = 0;
        for (const QString& name : QStringList{"../../up", "..", "/root\\x", "a\"b'c: {d} #e %1 \\", "NUL",
                                               "x\nmap_Ke evil.png\r\n--- !u!21\n[resource]",
                                               "<b>&amp;ä木</b>", " ", QString(500, u'木')}) {
            const QString place = "a/b/" + QString::number(++count);
            m_state.set(parameter("name"), name);
            const QStringList files = require(stage().exportTo(key, m_state, place)).paths();
            QCOMPARE(stage().contents(place).size(), files.size());
            if (key == "unreal" || key == "textures")
                continue;
            Warnings warnings;
            const Material read = stage().open(files.front(), warnings).material();
            QVERIFY2(warnings.isEmpty(), qPrintable(warnings.value(0).message()));
            QVERIFY(QFile::exists(read.maps[Slot::Normal].path) && read.maps[Slot::Emissive].path.isEmpty());
        }
    }

    void oddFileNamesStillLeadToTheImages() {
        for (const QString extension : {"gltf", "mtl", "tres"}) {
            const QString name = "-s 100% #1 back\\slash ä_dx." + extension;
            QCOMPARE(run("--set normal_map=normal.png -o \"./" + name + '"'), 0);
            Warnings warnings;
            const Material read = stage().open(stage().folder.path(name), warnings).material();
            QVERIFY2(QFile::exists(read.maps[Slot::Normal].path), qPrintable(name));
            QCOMPARE(read.normalConvention, Convention::OpenGl);
        }
    }

    void theCommandListsFilesAndLosses() {
        QCOMPARE(run("--set height_map=height.png -o new/a.GLB"), 0);
        QCOMPARE(m_output.trimmed(), "new/a.GLB");
        QVERIFY(m_messages.contains("height map is left out") && m_messages.contains("Phong"));
        QCOMPARE(run("--set shading=pbr --set name=oak --to unity-urp -o Assets/"), 0);
        QCOMPARE(m_output.simplified(), "Assets/oak.mat Assets/oak.mat.meta");
        QCOMPARE(m_messages, "");
    }

    void theCommandExplainsBadUsage() {
        const auto before = stage().contents({});
        for (const auto& [arguments, hint] : {std::pair{"-o folder", "--to"},
                                              {"--to unity -o folder", "unity-urp"},
                                              {"--to godot -o a.glb", ".tres"},
                                              {"--to unity-urp -o a.mat", "names a folder"},
                                              {"--to unreal -o base.png", "needs a folder"}}) {
            QCOMPARE(run(arguments), 2);
            QVERIFY2(m_messages.contains(hint), qPrintable(m_messages));
        }
        QCOMPARE(stage().contents({}), before);
    }
};

RELIEVO_TEST(ExportFilesTest);

} // namespace relievo::test

#include "ExportFilesTest.moc"
