#include "editor/controls/NumberField.h"
#include "editor/document/ModelParts.h"
#include "editor/material/PartsModel.h"
#include "editor/picture/ViewportPanel.h"
#include "materials/image/ImageEncoder.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/TestRunner.h"
#include "viewport/widget/ViewportWidget.h"

#include <QComboBox>
#include <QDir>
#include <QTest>
#include <QTreeView>
#include <QUndoStack>

namespace relievo::test {
namespace {

/// Leaves "right" picked.
void editBothParts(EditorDriver& editor) {
    editor.clickMesh(-80);
    editor.type("specular_power", "11");
    editor.clickMesh(80);
    editor.type("specular_power", "22");
    editor.set("light_intensity", 1.25);
    editor.set("light_yaw", 10.0);
}

/// The first and last column with the outline's orange.
std::pair<int, int> outlineExtent(EditorDriver& editor) {
    const Image picture = editor.picture();
    std::pair extent(INT_MAX, -1);
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            if (const Rgba pixel = picture.pixel(x, y);
                pixel.r > 0.95 && std::abs(pixel.g - 0.63) < 0.03 && pixel.b < 0.2)
                extent = {std::min(extent.first, x), std::max(extent.second, x)};
    return extent;
}

} // namespace

/// A model with several materials, in the real window.
class PartsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneSaveKeepsEveryPartTheLightsAndTheCamera() {
        EditorDriver editor;
        editor.drop({writeTwoPartMesh(editor.folder)});
        QVERIFY(!editor.window.isWindowModified());
        editBothParts(editor);
        const DocumentState state = editor.document().state();
        const Image picture = editor.picture();
        editor.willChoose(editor.folder.path("both.mat"));
        editor.trigger("save");
        QVERIFY(!editor.window.isWindowModified());
        editor.trigger("new");
        editor.drop({editor.folder.path("both.mat")});
        QVERIFY(editor.document().state() == state && !editor.window.isWindowModified());
        QCOMPARE(meanDifference(editor.picture(), picture), 0.0);
    }

    void anotherModelAsksFirstAndLeavesTheFileAndUndoReturnsToIt() {
        EditorDriver editor;
        const QString mesh = writeTwoPartMesh(editor.folder);
        editor.drop({mesh});
        editBothParts(editor);
        editor.willAnswer(QMessageBox::Cancel);
        editor.drop({mesh});
        QCOMPARE(editor.materialOf("right").specularPower, 22.0);

        editor.willAnswer(QMessageBox::Save);
        editor.willChoose(editor.folder.path("both.mat"));
        editor.drop({editor.folder.write("other.obj", contentsOf(mesh))});
        QVERIFY(editor.document().path().isEmpty() && !editor.document().isModified());
        editor.trigger("undo");
        QCOMPARE(editor.document().path(), editor.folder.path("both.mat"));
        QVERIFY(editor.materialOf("right").specularPower == 22 && !editor.document().isModified());
    }

    void locateKeepsEachPartAndTheCamera_data() {
        QTest::addColumn<bool>("editsBoth");
        QTest::newRow("one part") << false;
        QTest::newRow("both") << true;
    }

    void locateKeepsEachPartAndTheCamera() {
        QFETCH(bool, editsBoth);
        EditorDriver editor;
        editor.drop({writeTwoPartMesh(editor.folder)});
        editor.clickMesh(80);
        editor.type("specular_power", "22");
        if (editsBoth)
            editBothParts(editor);
        editor.clickMesh(270);
        editor.set("camera_distance", 12.0);
        const DocumentState state = editor.document().state();
        editor.willChoose(editor.folder.path("both.mat"));
        editor.trigger("save");
        editor.trigger("new");
        QVERIFY(QDir(editor.folder.path()).mkdir("moved"));
        for (const QString name : {"two.obj", "two.mtl"})
            QVERIFY(QFile::rename(editor.folder.path(name), editor.folder.path("moved/" + name)));

        editor.drop({editor.folder.path("both.mat")});
        QTRY_VERIFY(editor.notices().contains("two.obj"));
        editor.willChoose(editor.folder.path("moved/two.obj"));
        QVERIFY(editor.press("Locate"));
        QVERIFY(editor.document().state().parts == state.parts);
        QCOMPARE(editor.preview().cameraDistance, 12.0);
        editor.trigger("undo");
        editor.trigger("redo");
        QVERIFY(editor.document().state().parts == state.parts);
        QCOMPARE(editor.preview().cameraDistance, 12.0);
    }

    void collectKeepsEveryPartAndOnlyImages() {
        EditorDriver editor;
        const QString mesh = writeTwoPartMesh(editor.folder);
        const QString distant = editor.folder.write("far/away/green.png", solidImage({0, 1, 0, 1}));
        editor.folder.write("two.mtl",
                            "newmtl left\nKd 1 0 0\nnewmtl right\nmap_Kd " + distant.toUtf8() + '\n');
        editor.drop({mesh});
        editor.clickMesh(-80);
        editor.set("base_map", editor.folder.write("secret.png", "no image"));
        editor.willChoose(editor.folder.path("all.zip"));
        editor.trigger("collect_zip");
        QVERIFY(editor.notices().contains("not a readable image") &&
                !QFile::exists(editor.folder.path("all.zip")));

        editor.set("base_map", editor.folder.write("yellow.png", solidImage({1, 1, 0, 1})));
        const Image picture = editor.picture();
        editor.willChoose(editor.folder.path("all.zip"));
        editor.trigger("collect_zip");
        editor.willAnswer(QMessageBox::Discard);
        editor.trigger("new");
        QVERIFY(QFile::remove(distant) && QFile::remove(mesh) &&
                QFile::remove(editor.folder.path("yellow.png")));
        editor.drop({editor.folder.path("all.zip")});
        QCOMPARE(meanDifference(editor.picture(), picture), 0.0);
    }

    void pickedPartsAreOutlinedInTheWindowOnly() {
        EditorDriver editor;
        editor.drop({writeTwoPartMesh(editor.folder)});
        QCOMPARE(outlineExtent(editor), std::pair(INT_MAX, -1));
        const Image plain = editor.picture();
        editor.clickMesh(-80);
        const auto [first, last] = outlineExtent(editor);
        QVERIFY(first < plain.width() / 4 && std::abs(last - plain.width() / 2) < 4);
        QVERIFY(meanDifference(editor.copiedRender(), plain) < 0.01);
        editor.clickMesh(80, Qt::ShiftModifier);
        QCOMPARE(editor.document().state().pickedParts(), (QStringList{"left", "right"}));
        QVERIFY(outlineExtent(editor).second > 3 * plain.width() / 4);
        editor.clickMesh(270);
        QCOMPARE(meanDifference(editor.picture(), plain), 0.0);
    }

    void theListPicksHidesAndIsolates() {
        EditorDriver editor;
        const QString mesh = writeTwoPartMesh(editor.folder);
        editor.drop({editor.folder.write("two.obj", contentsOf(mesh)
                                                        .replace("usemtl left", "o Door\nusemtl left")
                                                        .replace("usemtl right", "o Wall\nusemtl right"))});
        auto& list = editor.find<QTreeView>("parts");
        const auto cell = [&](int row, int column) { return list.model()->index(row, column); };
        const auto click = [&](const QModelIndex& index) {
            QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(index).center());
            editor.settle();
        };
        const auto shows = [&] {
            const Image picture = editor.picture();
            return QString(picture.pixel(picture.width() / 2 - 80, picture.height() / 2).r > 0.3 ? "L" : "") +
                   (picture.pixel(picture.width() / 2 + 80, picture.height() / 2).b > 0.3 ? "R" : "");
        };
        QCOMPARE(cell(2, PartsModel::Objects).data().toString(), "Wall");
        const QColor swatch =
            cell(2, 0).data(Qt::DecorationRole).value<QIcon>().pixmap(16).toImage().pixelColor(7, 7);
        QVERIFY(swatch.blue() > 200 && swatch.red() < 50);
        click(cell(2, PartsModel::Name));
        QCOMPARE(editor.preview().part, "right");

        click(cell(1, PartsModel::Eye));
        QVERIFY(shows() == "R" && editor.preview().part == "right");
        QCOMPARE(editor.window.view().partAt(editor.viewport().rect().center() - QPoint(80, 0)), QString());
        click(cell(1, PartsModel::Alone));
        QCOMPARE(shows(), "L");
        click(cell(1, PartsModel::Alone));
        QCOMPARE(shows(), "LR");

        list.expandAll();
        click(list.model()->index(0, 0, cell(1, 0)));
        editor.trigger("hide_picked");
        QVERIFY(shows() == "R" && editor.preview().hiddenObjects == QStringList{"Door"});
        editor.trigger("frame");
        QCOMPARE(editor.preview().cameraTargetX, 0.5);
        editor.trigger("show_all");
        QVERIFY(editor.preview().hiddenObjects.isEmpty() && !editor.document().isModified());
    }

    void aControlSaysWhenThePickedPartsDiffer() {
        EditorDriver editor;
        editor.drop({writeTwoPartMesh(editor.folder)});
        editBothParts(editor);
        editor.set("shading", QString("pbr"));
        const auto* power = editor.find("specular_power").findChild<QDoubleSpinBox*>();
        const auto* shading = editor.find("shading").findChild<QComboBox*>();
        QCOMPARE(power->text(), "22");
        editor.clickMesh(-80, Qt::ShiftModifier);
        QCOMPARE(power->text(), "Mixed");
        QVERIFY(shading->currentIndex() < 0 && power->isVisible() && editor.find("roughness").isVisible());
        QCOMPARE(editor.find("roughness").findChild<QDoubleSpinBox*>()->text(), "0.5");
        editor.type("specular_power", "22"); // which the first of them has already
        QVERIFY(editor.materialOf("left").specularPower == 22 && power->text() == "22");
        editor.trigger("revert_parts");
        QVERIFY(editor.document().unsavedParts().isEmpty());
    }

    void aDropGoesToThePartUnderThePointer() {
        EditorDriver editor;
        editor.drop({writeTwoPartMesh(editor.folder)});
        const QPoint middle = editor.viewport().rect().center();
        editor.clickMesh(-80);
        const QString color = editor.folder.write("left_color.png", solidImage({0, 1, 0, 1}));
        editor.dropAt({color}, middle + QPoint(80, 0));
        QVERIFY(!hasMaps(editor.materialOf("left")) &&
                mapPaths(editor.materialOf("right")) == QStringList{color});
        editor.dropAt({editor.folder.write("gloss.mat", presetWith(R"("specular_power": 500)"))},
                      middle - QPoint(80, 0));
        QVERIFY(editor.materialOf("left").specularPower == 500 && hasMaps(editor.materialOf("right")));
        QVERIFY(editor.document().path().isEmpty());
    }

    void setsNamedAfterThePartsEachGoToTheirs() {
        EditorDriver editor;
        editor.drop({writeTwoPartMesh(editor.folder)});
        editor.clickMesh(-80);
        for (const char* name :
             {"two_left_BaseColor", "two_right_BaseColor", "two_right_Roughness", "lid_BaseColor"})
            editor.folder.write(QString("painter/%1.png").arg(name), solidImage({0.5, 0.5, 0.5, 1}));
        editor.drop({editor.folder.path("painter")});
        QCOMPARE(mapPaths(editor.materialOf("left")),
                 QStringList{editor.folder.path("painter/two_left_BaseColor.png")});
        QCOMPARE(mapPaths(editor.materialOf("right")).filter("two_right").size(), 2);
        QVERIFY2(editor.notices().contains("Left out: lid_BaseColor.png"), qPrintable(editor.notices()));
    }

    void aDownloadOpensAsItsModelIfThatCanBeRead() {
        EditorDriver editor;
        const QByteArray obj = contentsOf(writeTwoPartMesh(editor.folder));
        const QByteArray png = require(encodeImage(solidImage({0, 1, 0, 1}), "a.png"));
        editor.drop({editor.folder.writeZip(
            "model.zip",
            {{"source/two.obj", obj},
             {"source/two.mtl",
              "newmtl left\nKd 1 0 0\nnewmtl right\nKd 0.5 0.5 0.5\nmap_Kd C:\\art\\right_color.png\n"},
             {"textures/right_color.png", png},
             {"textures/right_normal.png", require(encodeImage(hillNormals(), "a.png"))},
             {"screenshot.png", png}})});
        QCOMPARE(fileName(editor.preview().mesh), "two.obj");
        QVERIFY(!hasMaps(editor.materialOf("left")) && !editor.document().isModified());
        QVERIFY(mapPaths(editor.materialOf("right")).size() == 2 &&
                editor.materialOf("right").diffuse == grey(0.5));
        QVERIFY(editor.notices().contains("screenshot.png"));

        editor.trigger("new");
        editor.drop({editor.folder.writeZip("broken.zip", {{"a.glb", "nonsense"}, {"a_color.png", png}})});
        QVERIFY(editor.preview().mesh == "sphere" && hasMaps(editor.material()) &&
                editor.notices().contains("a.glb"));
    }

    void aPartThatTheMeshLosesKeepsItsEditsUntilItReturns() {
        EditorDriver editor;
        const QString mesh = writeTwoPartMesh(editor.folder);
        const QByteArray whole = contentsOf(mesh);
        editor.drop({mesh});
        editBothParts(editor);
        editor.folder.write("two.obj", whole.left(whole.indexOf("usemtl right")));
        QTRY_COMPARE_WITH_TIMEOUT(lostParts(editor.document().state()), QStringList{"right"}, patienceMs);
        QTRY_VERIFY(editor.notices().contains("right"));
        editor.folder.write("two.obj", whole);
        QTRY_VERIFY_WITH_TIMEOUT(lostParts(editor.document().state()).isEmpty(), patienceMs);
        QCOMPARE(editor.materialOf("right").specularPower, 22.0);
    }
};

RELIEVO_TEST(PartsTest)

} // namespace relievo::test

#include "PartsTest.moc"
