#include "materials/core/Files.h"
#include "materials/image/ImageFile.h"
#include "materials/platform/Platform.h"
#include "materials/project/ProjectSettings.h"
#include "tests/normalmap/Maps.h"
#include "tests/support/CliRun.h"
#include "tests/support/TestRunner.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace relievo::test {

namespace {

QByteArray unityMeta(const char* guid, int type, const char* more = "") {
    return QByteArray("fileFormatVersion: 2\r\nguid: ") + guid +
           "\r\nTextureImporter:\r\n  mipmaps:\r\n    sRGBTexture: 1\r\n" + "  bumpmap:\r\n    " + more +
           "\r\n  textureType: " + QByteArray::number(type) + "\r\n";
}

Image woodColors() {
    return changed(convertImage(roughHeight(128, 128), 3, Depth::Bits8), [](Rgba t) {
        return Rgba{0.44F * t.r, 0.33F * t.r, 0.12F * t.r, 1};
    });
}

Image brightenedNormals() {
    return changed(roughNormals(), damages[0].apply);
}

} // namespace

class ProjectCommandTest : public QObject {
    Q_OBJECT

    std::optional<TestFolder> m_folder;
    CliRun m_run;

    int run(const QString& line) {
        m_run = runCli(QProcess::splitCommand(line), {.workingFolder = m_folder->path()});
        return m_run.status;
    }

    /// Each map that `check` reports, with the codes of its errors.
    QStringList checked(const QString& arguments = "p") {
        run("check --json " + arguments);
        QStringList lines;
        for (const QJsonValue map : QJsonDocument::fromJson(m_run.output)["maps"].toArray()) {
            lines << map["file"].toString().mid(2);
            for (const QJsonValue finding : map["findings"].toArray())
                if (finding["severity"] == "error")
                    lines.last() += ' ' + finding["code"].toString();
        }
        return lines;
    }

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void allTheEvidenceSaysWhatAnImageIs() {
        m_folder->write("p/a_n.png", brightenedNormals());
        m_folder->write("p/ripples.png", roughNormals());
        m_folder->write("p/wood.png", woodColors());
        m_folder->write("p/wood_n.png", woodColors());
        m_folder->write("p/x_albedo.png", "never decoded");
        m_folder->write("p/ui/ok_normal.png", woodColors());
        m_folder->write("p/ui/ok_pressed.png", woodColors());
        m_folder->write("p/used/one.png", woodColors());
        m_folder->write("p/used/one.png.meta", unityMeta("aa", 0));
        m_folder->write("p/used/two.png", woodColors());
        m_folder->write("p/used/two.png.meta", unityMeta("bb", 1, "convertToNormalMap: 1"));
        m_folder->write("p/used/three.png", roughHeight(64, 64));
        m_folder->write(
            "p/m.mat",
            "%YAML 1.1\n--- !u!21 &1\nMaterial:\n  m_SavedProperties:\n    m_TexEnvs:\n    - _BumpMap:\n"
            "        m_Texture: {fileID: 1, guid: aa}\n");
        m_folder->write("p/m.tres", "[gd_resource type=\"StandardMaterial3D\"]\n[ext_resource "
                                    "path=\"res://used/three.png\" id=\"1\"]\n"
                                    "[resource]\nnormal_texture = ExtResource(\"1\")\n");
        QCOMPARE(checked(),
                 QStringList({"a_n.png gamma_encoded", "ripples.png", "used/one.png not_a_normal_map",
                              "used/three.png height_map", "used/two.png"}));
        QCOMPARE(m_run.status, 1);
        QCOMPARE(run("fix p/wood.png -o out.png"), 2);
        QCOMPARE(run("export p/a_n.png -o a.mat"), 0);
        QVERIFY(contentsOf(m_folder->path("a.mat")).contains(R"("normal_map": "p/a_n.png")"));
    }

    void presetsAndMeshesHideNothing() {
        m_folder->write("p/t/bad_normal.png", brightenedNormals());
        m_folder->write("p/a.mat", R"({"format": "relievo-material", "version": 1})");
        m_folder->write("p/t/good.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        m_folder->write("p/t/broken.glb", "x");
        QCOMPARE(run("check p"), 1);
        QVERIFY(m_run.output.contains("good.obj") && m_run.messages.contains("broken.glb"));
        QVERIFY(m_run.output.endsWith(
            "1 normal map: 1 with errors, 0 with warnings, 0 fine. Meshes: 1. Unreadable: 0.\n"));
        m_folder->write("p/t/cut_normal.png", "x");
        QCOMPARE(run("check p"), 2);
    }

    void theEngineAndTheProjectSetTheConvention() {
        for (const char* name : {"a", "b", "c"})
            m_folder->write(QString("p/%1_n.png").arg(name), withGreenFlipped(roughNormals()));
        m_folder->write("p/a_n.png.meta", unityMeta("aa", 1));
        m_folder->write("p/b_n.png.meta", unityMeta("bb", 1, "flipGreenChannel: 1"));
        m_folder->write("p/c_n.png.import", "[remap]\n[params]\nprocess/normal_map_invert_y=true\n");
        const QStringList oneWrong{"a_n.png convention_mismatch", "b_n.png", "c_n.png"};
        QCOMPARE(checked(), oneWrong);
        m_folder->write("p/relievo.json", R"({"convention": "directx"})");
        QCOMPARE(checked(), QStringList({"a_n.png", "b_n.png", "c_n.png"}));
        QCOMPARE(checked("p --expect opengl"), oneWrong);
        m_folder->write("p/relievo.json",
                        R"({"ignore": ["c_*"], "accepted": {"a_n.png": ["convention_mismatch"]}})");
        QCOMPARE(checked(), QStringList({"a_n.png", "b_n.png"}));
        m_folder->write("p/relievo.json",
                        R"({"ignore": ["c_*"], "accepted": {"A_N.png": ["convention_mismatch"]}})");
        QCOMPARE(checked().front() == "a_n.png", platform::pathCase == Qt::CaseInsensitive);
        m_folder->write("p/relievo.json", R"({"ignore": "c_*"})");
        QCOMPARE(run("fix p --in-place --to opengl"), 2);
        QVERIFY(m_run.messages.contains("relievo.json") &&
                !QFile::exists(m_folder->path("p/.relievo-backups")));
    }

    void patternsMatchAsInGit() {
        m_folder->write("relievo.json", R"({"ignore": ["UI/", "*.psd", "/old", "art/**/wip", "a+b"]})");
        Warnings warnings;
        const ProjectSettings settings = require(ProjectSettings::read(m_folder->path(), warnings));
        for (const char* path : {"x/ui/a.png", "x/a.psd", "old/a.png", "art/wip/a.png", "art/x/y/wip", "a+b"})
            QVERIFY2(settings.ignores(m_folder->path(path)), path);
        for (const char* path : {"gui/a.png", "a.psd.png", "x/old/a.png", "x/art/wip", "aab"})
            QVERIFY2(!settings.ignores(m_folder->path(path)), path);
    }

    void aBatchGoesToAFolderOrInPlaceAndBack() {
        const QString bad =
            m_folder->write("p/sub/bad_n.png", changed(withGreenFlipped(roughNormals()), damages[0].apply));
        const QString meta = m_folder->write("p/good_n.png.meta", unityMeta("aa", 0));
        m_folder->write("p/good_n.png", roughNormals());
        const QByteArray original = contentsOf(bad);
        QCOMPARE(run("fix p --in-place --dry-run --json"), 0);
        QVERIFY(m_run.output.contains("gamma_encoded") && contentsOf(bad) == original);
        QCOMPARE(run("fix p -o p"), 2);
        QCOMPARE(run("fix p -o out"), 0);
        QCOMPARE(QDir(m_folder->path("out")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList({"good_n.png.meta", "sub"}));
        QCOMPARE(contentsOf(m_folder->path("out/good_n.png.meta")),
                 unityMeta("aa", 1).replace("Texture: 1", "Texture: 0"));

        QCOMPARE(run("fix p p/sub/bad_n.png --in-place --to opengl --json"), 0);
        const QString backup = QJsonDocument::fromJson(m_run.output)["backup"].toString();
        VERIFY_AT_MOST(medianAngle(require(readImage(bad)), roughNormals()), 1);
        QCOMPARE(checked(), QStringList({"good_n.png", "sub/bad_n.png"}));
        QCOMPARE(runCli({"fix", "--restore", backup}).status, 0);
        QVERIFY(contentsOf(bad) == original && contentsOf(meta) == unityMeta("aa", 0));
        m_folder->write("p/photo_normal.png", woodColors());
        QCOMPARE(run("fix p --in-place"), 1);
    }

    void aBatchHarmsNothingThatIsRight() {
        m_folder->write(
            "p/grade.png", paint(256, [](float u, float v) {
                return Rgba{std::fmod(16 * u, 1.0F), std::fmod(16 * v, 1.0F), std::floor(16 * u) / 15, 1};
            }));
        m_folder->write("p/right_n.png", roughNormals());
        m_folder->write("p/right_depth.png", roughHeight(128, 128));
        m_folder->write("p/repaired_n.png", changed(withGreenFlipped(roughNormals()), damages[0].apply));
        m_folder->write("p/a.mat",
                        R"({"format": "relievo-material", "version": 1, "normal_map": "repaired_n.png",
                                       "normal_undo_gamma": "brightened", "normal_convention": "directx"})");
        QCOMPARE(run("fix p --in-place --from directx --to opengl"), 1);
        QVERIFY2(m_run.output.contains("0 of 2 normal maps changed"), m_run.output);

        const QString outer = m_folder->write("q/t/a_n.png", brightenedNormals());
        m_folder->write("q/t/t/a_n.png", brightenedNormals());
        const QByteArray original = contentsOf(outer);
        QCOMPARE(run("fix q/t -o q"), 2);
        QCOMPARE(contentsOf(outer), original);
    }

    void noFileChangesWithoutItsBackup() {
        const QString bad = m_folder->write("p/bad_n.png", brightenedNormals());
        m_folder->write("p/.relievo-backups", "a file in the folder's way");
        const QByteArray original = contentsOf(bad);
        QCOMPARE(run("fix p --in-place"), 2);
        QCOMPARE(contentsOf(bad), original);
    }

    void theReportIsOnePageInWhichNamesStayText() {
        m_folder->write("p/a&amp;%1_n.png", brightenedNormals());
        QCOMPARE(run("check p --report page.html"), 1);
        const QByteArray page = contentsOf(m_folder->path("page.html"));
        QVERIFY(page.contains("a&amp;amp;%1_n.png") && page.count("src=") == 2 &&
                page.count("src=\"data:") == 2);
    }

    void theDetailMapHasItsOwnConvention() {
        m_folder->write("p/a_normal_gl.png", roughNormals());
        m_folder->write("p/a_detailnormal.png", withGreenFlipped(roughNormals()));
        QCOMPARE(run("export p -o a.mat"), 0);
        QVERIFY(contentsOf(m_folder->path("a.mat")).contains(R"("detail_normal_convention": "directx")"));
        QCOMPARE(run("check a.mat"), 0);
    }
};

RELIEVO_TEST(ProjectCommandTest)

} // namespace relievo::test

#include "ProjectCommandTest.moc"
