#include "editor/document/OpenNotices.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/TestRunner.h"

#include <QTest>
#include <QUndoStack>

using namespace relievo;
using namespace relievo::test;

namespace {

const QByteArray unityRed = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!21 &2100000\nMaterial:\n"
                            "  m_Name: Red\n"
                            "  m_Shader: {fileID: 46, guid: 0000000000000000f000000000000000, type: 0}\n"
                            "  m_SavedProperties:\n    m_Colors:\n    - _Color: {r: 1, g: 0, b: 0, a: 1}\n";

} // namespace

/// Other programs' materials in the real window.
class ImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anImportReplacesTheWholeMaterialAndCanBeUndone() {
        EditorDriver editor;
        editor.set("normal_strength", 3.0);
        const DocumentState before = editor.document().state();
        editor.drop({editor.folder.write("Red.mat", unityRed)});
        QVERIFY(editor.material() ==
                (Material{.name = "Red", .shading = Shading::Pbr, .diffuse = {1, 0, 0}}));
        const Image picture = editor.picture();
        const Rgba centre = picture.pixel(picture.width() / 2, picture.height() / 2);
        QVERIFY(centre.r > 2 * centre.g);
        editor.document().history().undo();
        QVERIFY(editor.document().state() == before);
    }

    void saveReplacesNeitherTheForeignFileNorTheLastPreset() {
        EditorDriver editor;
        const QByteArray preset = presetWith(R"("name": "Mine")");
        const QString mine = editor.folder.write("mine.mat", preset);
        const QString foreign = editor.folder.write("Red.mat", unityRed);
        editor.drop({mine});
        editor.type("specular_power", "7");
        editor.willAnswer(QMessageBox::Cancel);
        editor.drop({foreign});
        QCOMPARE(editor.material().name, "Mine");

        editor.willAnswer(QMessageBox::Discard);
        editor.drop({foreign});
        QVERIFY(editor.document().isModified());
        editor.willChoose(editor.folder.path("saved.mat"));
        editor.trigger("save");
        QCOMPARE(editor.unusedAnswers(), 0U);
        QVERIFY(contentsOf(editor.folder.path("saved.mat")).contains("\"Red\""));
        QCOMPARE(contentsOf(foreign), unityRed);
        QCOMPARE(contentsOf(mine), preset);
    }

    void anotherMaterialOfAnMtlIsOneClickAway() {
        EditorDriver editor;
        editor.drop({editor.folder.write("two.mtl",
                                         "newmtl Wood\nmap_Kd gone.png\ndecal d.png\nnewmtl Steel\nPm 1\n")});
        QCOMPARE(editor.material().name, "Wood");
        QVERIFY2(editor.notices().contains("gone.png") && editor.notices().contains("decal"),
                 qPrintable(editor.notices()));
        QVERIFY(editor.press("Steel"));
        QCOMPARE(editor.material().metallic, 1.0);
        QVERIFY(!editor.notices().contains("gone.png"));
        QVERIFY(editor.press("Wood"));
        QCOMPARE(editor.material().metallic, 0.0);
    }

    void anImportDressesOnlyThePickedPart() {
        EditorDriver editor;
        editor.drop({writeTwoPartMesh(editor.folder)});
        editor.set("part", QString("right"));
        editor.drop({editor.folder.write("Red.mat", unityRed)});
        QCOMPARE(editor.document().state().findPart("left")->material.name, "left");
        QCOMPARE(editor.document().state().findPart("right")->material.name, "Red");
    }

    void aMaterialAmongDroppedTexturesIsOffered() {
        EditorDriver editor;
        editor.folder.write("set/wall_color.png", solidImage({0, 1, 0, 1}));
        editor.folder.write("set/wall.mtl", "newmtl Wall\nNs 9\nmap_Kd wall_color.png\n");
        editor.drop({editor.folder.path("set")});
        QVERIFY(editor.press("Import wall.mtl"));
        QCOMPARE(editor.material().specularPower, 9.0);
    }

    void theDropHintTellsWhoseMatItIs() {
        TestFolder folder;
        const QStringList hints =
            describeDrop({folder.write("a.mat", unityRed), folder.write("b.mat", "MATLAB 5.0 MAT-file"),
                          folder.write("c.mat", presetWith(R"("name": "C")"))});
        QVERIFY(hints.at(0).contains("imported"));
        QVERIFY(hints.at(1).contains("another program"));
        QVERIFY(hints.at(2).contains("preset"));
    }
};

RELIEVO_TEST(ImportTest)
#include "ImportTest.moc"
