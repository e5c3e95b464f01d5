#include "editor/document/ModelParts.h"
#include "editor/document/OpenPlan.h"
#include "editor/document/PresetState.h"
#include "materials/image/ImageFile.h"
#include "materials/model/MatFile.h"
#include "tests/support/CliRun.h"
#include "tests/support/RandomValues.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"
#include "viewport/meshfile/MeshFile.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>
#include <QUndoStack>

namespace relievo::test {

/// Presets with several parts, and the command line that makes them.
class WholeModelTest : public QObject {
    Q_OBJECT

    TestFolder m_folder;
    CliRun m_run;

    int run(const QString& arguments) {
        m_run = runCli(QProcess::splitCommand(arguments), {.workingFolder = m_folder.path()});
        return m_run.status;
    }

    QJsonValue saved(const QString& arguments) {
        if (run("export -o saved.mat " + arguments) != 0)
            qFatal("%s", m_run.messages.constData());
        return QJsonDocument::fromJson(contentsOf(m_folder.path("saved.mat"))).object();
    }

private Q_SLOTS:
    void init() {
        m_folder = {};
        m_folder.write("stool.mtl",
                       "newmtl Seat\nKd 1 0 0\nnewmtl a:Legs\nKd 0 1 0\nnewmtl Foot\nKd 0 0 1\n");
        QByteArray obj = "mtllib stool.mtl\nvt 0 0\nvt 1 0\nvt 1 1\n";
        int x = 0;
        for (const char* part : {"Seat", "a:Legs", "Foot"}) {
            obj += QString("v %1 0 0\nv %2 0 0\nv %2 1 0\nusemtl %3\nf -3/1 -2/2 -1/3\n")
                       .arg(x)
                       .arg(x + 1)
                       .arg(part)
                       .toUtf8();
            ++x;
        }
        m_folder.write("stool.obj", obj);
    }

    void anyStateSurvivesItsPreset() {
        std::mt19937 random(5);
        const Model model{.materials = {{.name = "a"}, {.name = "b"}, {.name = "c"}},
                          .hasOwnMaterials = true};
        for (int round = 0; round < 300; ++round) {
            DocumentState state{ownParts(model), {.mesh = m_folder.path("stool.obj")}};
            if (random() % 4 == 0)
                state.parts.push_back({"lost", {.roughness = 0.25}});
            for (auto edits = random() % 4; edits > 0; --edits) {
                state.pick(random() % 3 == 0 ? QStringList()
                                             : QStringList{state.parts[random() % state.parts.size()].part});
                state.set(parameter("roughness"), double(random() % 3) / 2);
                if (random() % 4 == 0)
                    state.editMaterials([](Material& material) { material = {.name = "paint"}; });
            }
            const Preset preset = presetOf(state);
            QVERIFY2(stateOf(preset, &model).parts == state.parts, matFileBytes(preset, {}));
            // Saved again while the mesh is missing, and then located.
            DocumentState located = stateOf(presetOf(stateOf(preset, nullptr)), nullptr);
            followModel(located, model);
            QVERIFY2(located.parts == state.parts, matFileBytes(preset, {}));
        }
    }

    void partsAreListedOnlyWhereTheTopLevelWouldLoseThem() {
        QCOMPARE(saved("stool.obj")["preview"]["part"], "Seat");
        QVERIFY(saved("stool.obj")["parts"].isUndefined());
        QVERIFY(saved("stool.obj --set part=Foot --set metallic=1")["parts"].isUndefined());
        const QJsonValue two = saved("stool.obj --set Seat:opacity=0.5 --set a:Legs:metallic=1");
        QCOMPARE(two["parts"].toObject().keys(), QStringList{"a:Legs"});
        QVERIFY(two["opacity"] == 0.5 && two["parts"]["a:Legs"]["metallic"] == 1 &&
                two["preview"]["part"] == "Seat" && two["preview"]["part_picked"] == false);
        // Picking a part does not move the top level's material to it.
        const QJsonValue again = saved("saved.mat --set part=Foot --set roughness=0.1");
        QVERIFY(again["name"] == "Foot" && again["roughness"] == 0.1 && again["opacity"] == 1);
        QVERIFY(again["parts"]["Seat"]["opacity"] == 0.5 && again["parts"]["a:Legs"]["metallic"] == 1);
    }

    void editsStayOnTheirPartsWhenTheMeshIsReordered() {
        const QJsonValue edited = saved("stool.obj --set Foot:metallic=1");
        QVERIFY(edited["preview"]["part"] == "Foot" && edited["parts"].isUndefined());
        saved("stool.obj --set Seat:opacity=0.5 --set Foot:metallic=1");
        QByteArray obj = contentsOf(m_folder.path("stool.obj"));
        m_folder.write("stool.obj",
                       obj.replace("Seat", "x").replace("a:Legs", "Seat").replace("l x", "l a:Legs"));
        m_folder.write("stool.mtl",
                       "newmtl a:Legs\nKd 0 1 0\nnewmtl Seat\nKd 1 0 0\nnewmtl Foot\nKd 0 0 1\n");
        const QJsonValue again = saved("saved.mat");
        QVERIFY(again["name"] == "Seat" && again["opacity"] == 0.5);
        QCOMPARE(again["parts"].toObject().keys(), QStringList{"Foot"});
        // Nothing was picked, so a set still finds its part by name, and a plain key reaches every part.
        m_folder.write("Foot_color.png", solidImage({1, 0.5, 0, 1}));
        const QJsonValue all = saved("saved.mat Foot_color.png --set roughness=0.2");
        QVERIFY(all["base_map"] == "" && all["parts"]["Foot"]["base_map"] == "Foot_color.png");
        QVERIFY(all["roughness"] == 0.2 && all["parts"]["Foot"]["roughness"] == 0.2);
    }

    void theNamedFileGetsThePresetsOwnPart() {
        saved("stool.obj --set part=Foot --set roughness=0.1");
        QCOMPARE(run("export saved.mat -o a.tres"), 0);
        QVERIFY(contentsOf(m_folder.path("a.tres")).contains("\"Foot\""));
    }

    void aPartThatIsNotListedFollowsTheMesh() {
        m_folder.write("a.mat", R"({"format": "relievo-material", "version": 1, "diffuse": [1, 1, 0],
            "parts": {"Foot": {"shading": "pbr"}, "Gone": {"metallic": 0.75, "shine": 2}}, "preview": {"mesh": "stool.obj"}})");
        const QJsonValue again = saved("a.mat");
        QVERIFY2(m_run.messages.contains("Gone") && m_run.messages.contains("shine"), m_run.messages);
        QCOMPARE(again["parts"].toObject().keys(), (QStringList{"Foot", "Gone"}));
        QVERIFY(again["parts"]["Gone"]["metallic"] == 0.75 && again["parts"]["Gone"]["shine"] == 2);
        QCOMPARE(run("export a.mat -o a.mtl"), 0);
        const QByteArray mtl = contentsOf(m_folder.path("a.mtl"));
        QVERIFY2(mtl.contains("Kd 1 1 0") && mtl.contains("Kd 0 1 0") && !mtl.contains("Kd 1 0 0"), mtl);
    }

    void badPartsAreRefusedByName() {
        for (const auto& [arguments, hint] :
             {std::pair{"stool.obj --set Back:metallic=1", "\"Seat\", \"a:Legs\""},
              {"stool.obj --set Seat:exposure=1", "belongs to the scene"},
              {"--set Seat:metallic=1", "no part \"Seat\""}}) {
            QCOMPARE(run(QString("export -o a.mat ") + arguments), 2);
            QVERIFY2(m_run.messages.contains(hint), m_run.messages);
        }
        for (const char* parts : {"[]", R"({"Seat": 1})", R"({"Seat": {"metallic": 7}})"}) {
            m_folder.write("bad.mat",
                           QByteArray(R"({"format": "relievo-material", "version": 1, "parts": )") + parts +
                               '}');
            QCOMPARE(run("export bad.mat -o a.mat"), 2);
            QVERIFY2(m_run.messages.contains("part") && m_run.messages.contains("bad.mat"), m_run.messages);
        }
    }

    void setsGoToThePartsThatTheyAreNamedAfter() {
        for (const char* name : {"stool_Seat_BaseColor", "stool_a_Legs_BaseColor", "T_Foot_D"})
            m_folder.write(QString("t/%1.png").arg(name), solidImage({1, 0.5, 0, 1}));
        const QJsonValue all = saved("stool.obj t");
        QCOMPARE(all["base_map"], "t/stool_Seat_BaseColor.png");
        QCOMPARE(all["parts"]["a:Legs"]["base_map"], "t/stool_a_Legs_BaseColor.png");
        QCOMPARE(all["parts"]["Foot"]["base_map"], "t/T_Foot_D.png");
        QCOMPARE(saved("stool.obj t/T_Foot_D.png")["preview"]["part"], "Foot");
        QCOMPARE(saved("stool.obj t/T_Foot_D.png --set part=Seat")["base_map"], "t/T_Foot_D.png");
    }

    void aVariantChangesItsOwnValuesAndLeavesTheEdits() {
        const Material red{.name = "Seat", .diffuse = {1, 0, 0}};
        const Model model{.materials = {red},
                          .variants = {{"Blue", {{.name = "Seat", .diffuse = {0, 0, 1}}}}}};
        DocumentState state{ownParts(model, {})};
        state.editMaterials([](Material& material) { material.roughness = 0.9; });
        switchVariant(state, model, "Blue");
        QVERIFY(state.material().diffuse == Color({0, 0, 1}) && state.material().roughness == 0.9);
    }

    void anExportLooksAsItDidUnderTheChosenEngine() {
        m_folder.write("hill_n.png", hillNormals(64));
        const QString view = " --size 64x64 --set mesh=plane --set view=world_normal --set engine=godot";
        const QString material = "hill_n.png --set uv_scale=-1,1 --set normal_strength=2";
        QCOMPARE(run("render -o before.png " + material + view), 0);
        QCOMPARE(run("export -o hill.tres --set engine=godot " + material), 0);
        QCOMPARE(run("render -o after.png hill.tres" + view), 0);
        VERIFY_AT_MOST(meanDifference(require(readImage(m_folder.path("before.png"))),
                                      require(readImage(m_folder.path("after.png")))),
                       1);
    }

    void aMeshAmongImagesIsNamed() {
        m_folder.write("Seat_color.png", solidImage({1, 0.5, 0, 1}));
        QCOMPARE(saved(".")["preview"]["mesh"], "sphere");
        QVERIFY2(m_run.messages.contains("stool.obj"), m_run.messages);
    }

    void hiddenPartsAreNotDrawn() {
        const auto showsRed = [&](const QString& settings) {
            if (run("render stool.obj -o a.png --size 64x32 " + settings) != 0)
                qFatal("%s", m_run.messages.constData());
            const Image picture = require(readImage(m_folder.path("a.png")));
            bool isRed = false;
            for (int x = 0; x < picture.width(); ++x)
                isRed = isRed || picture.pixel(x, 17).r > picture.pixel(x, 17).g + 0.3;
            return isRed;
        };
        QVERIFY(showsRed("--set hidden_parts=Foot,Sat") && m_run.messages.contains("Sat"));
        QVERIFY(!showsRed("--set hidden_parts=Foot,Seat") && m_run.messages.isEmpty());
    }

    void aMissingMapThatOnlyTheMeshNamesDoesNotStopAnExport() {
        m_folder.write("stool.mtl", "newmtl Seat\nmap_Kd gone.png\nnewmtl Foot\nmap_Kd lost.png\n");
        QCOMPARE(run("export stool.obj -o a.glb"), 0);
        QVERIFY2(m_run.messages.contains("gone.png") && m_run.messages.contains("lost.png"), m_run.messages);
    }

    void checkReachesEveryPart() {
        m_folder.write("n.png", hillNormals());
        saved("stool.obj --set Foot:normal_map=n.png");
        run("check saved.mat");
        QVERIFY2(m_run.output.contains("n.png"), m_run.output + m_run.messages);
    }

    void thePlanForOpeningAsksOnlyBeforeWorkIsLeft() {
        AssetCache cache;
        Progress progress;
        const Sources stool = require(readSources({{m_folder.path("stool.obj")}}, cache, progress));
        Document document;
        const auto plan = [&] { return require(planOpen(stool, document, {cache.scratch()})); };
        document.set(parameter("roughness"), 0.1);
        QVERIFY(!plan().asksToDiscard && !plan().baseline); // it stays unsaved, and one undo away
        document.history().undo();
        carryOut(plan(), document);
        QVERIFY(document.state().parts.size() == 3 && !document.isModified() && !plan().asksToDiscard);
        document.set(parameter("roughness"), 0.1);
        QVERIFY(plan().asksToDiscard);
        QVERIFY(std::ranges::any_of(plan().notices,
                                    [](const OpenNotice& notice) { return !notice.offers.empty(); }));
    }
};

RELIEVO_TEST(WholeModelTest)

} // namespace relievo::test

#include "WholeModelTest.moc"
