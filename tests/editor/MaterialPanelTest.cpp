#include "editor/controls/ValueEditor.h"
#include "editor/document/Document.h"
#include "materials/model/Tiling.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/TestMeshes.h"
#include "tests/support/TestRunner.h"

#include <QComboBox>
#include <QTest>
#include <QToolButton>
#include <QUndoStack>

namespace relievo::test {

class MaterialPanelTest : public QObject {
    Q_OBJECT

    static void choose(QComboBox& box, const QString& text) {
        box.setCurrentIndex(box.findText(text, Qt::MatchStartsWith));
        Q_EMIT box.activated(box.currentIndex());
    }

private Q_SLOTS:
    void layersStayFoldedUntilTheyAreUsed() {
        EditorDriver editor;
        editor.set("shading", QString("pbr"));
        QVERIFY(!editor.window.findChild<QWidget*>("clearcoat") &&
                !editor.window.findChild<QWidget*>("clearcoat_normal_map"));
        editor.drop({editor.folder.write("paint_clearcoat_normal.png", hillNormals())});
        QCOMPARE(editor.material().clearcoat, 1);
        QVERIFY(editor.find("clearcoat_normal_map").isVisible() && editor.find("sheen").isVisible());
        editor.type("clearcoat_roughness", "0.25");
        QCOMPARE(editor.material().clearcoatRoughness, 0.25);
    }

    void oneMapGetsATilingOfItsOwnAndLosesItAgain() {
        EditorDriver editor;
        editor.set("uv_rotation", 10.0);
        choose(editor.find<QComboBox>("tiling_map"), "Normal");
        QVERIFY(!editor.find("uv_rotation").isVisible());
        editor.type("normal_uv_rotation", "45");
        QVERIFY(tilingOf(editor.material(), Slot::Normal).rotation == 45 &&
                tilingOf(editor.material(), Slot::Base).rotation == 10);
        editor.find<QToolButton>("reset_normal_uv_rotation").click();
        QVERIFY(editor.material().ownTilings.empty());
    }

    void aVariantIsChosenUndoneAndSaved() {
        TestGltf gltf;
        gltf.addSquare({{"name", "Seat"}});
        gltf.set("materials", "[{'name': 'Seat'}, {'emissiveFactor': [0, 0, 1]}]");
        gltf.edit(
            "primitives", 0,
            "{'extensions': {'KHR_materials_variants': {'mappings': [{'material': 1, 'variants': [0]}]}}}");
        gltf.set("extensions", "{'KHR_materials_variants': {'variants': [{'name': 'Night'}]}}");
        EditorDriver editor;
        editor.drop({editor.folder.write("a.glb", gltf.glb())});
        choose(editor.find<QComboBox>("variant"), "Night");
        QVERIFY(editor.material().emissive == (Color{0, 0, 1}) &&
                !editor.document().state().parts[0].isEdited());
        editor.document().history().undo();
        QCOMPARE(editor.material().emissive, Color());
        editor.document().history().redo();
        editor.willChoose(editor.folder.path("a.mat"));
        editor.trigger("save");
        editor.drop({editor.folder.path("a.mat")});
        QVERIFY(editor.preview().variant == "Night" && editor.material().emissive == (Color{0, 0, 1}));
    }

    void compareSplitsBetweenTwoEngines() {
        EditorDriver editor;
        editor.set("normal_strength", 4.0);
        const Image alone = editor.picture();
        editor.trigger("compare_unity-builtin");
        QVERIFY(editor.preview().engine == Engine::Reference &&
                meanDifference(alone, editor.picture()) > 0.2);
    }
};

RELIEVO_TEST(MaterialPanelTest)

} // namespace relievo::test

#include "MaterialPanelTest.moc"
