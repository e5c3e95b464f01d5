#include "editor/document/Exporting.h"
#include "editor/files/TemplateDialog.h"
#include "editor/picture/ViewportPanel.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/TestRunner.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QTableWidget>
#include <QTest>

using namespace relievo;
using namespace relievo::test;

class ExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTargetIsInTheMenuAndShowsItsLossesBeforeWriting() {
        EditorDriver editor;
        editor.drop({editor.folder.write("wall_normal.png", hillNormals())});
        editor.set("uv_rotation", 30.0);
        for (const Format& target : exportFormats()) {
            const QDir folder(editor.folder.path(target.key));
            QVERIFY(folder.mkpath("."));
            editor.willChoose(folder.filePath(target.extension.isEmpty() ? "" : "wall v1.2"));
            editor.trigger("export_" + target.key);
            QVERIFY(folder.isEmpty());
            QVERIFY(editor.answerExport().contains("will be lost"));
            QVERIFY2(!folder.isEmpty() && editor.notices().contains("Exported"),
                     qPrintable(editor.notices()));
            QVERIFY(target.extension.isEmpty() || folder.exists("wall v1.2." + target.extension));
        }
        QVERIFY(editor.document().isModified());
    }

    void anExportIntoAFolderAsksBeforeReplacingAnother() {
        EditorDriver editor;
        editor.drop({editor.folder.write("moss.mat", presetWith(R"("specular_power": 9)"))});
        QString shown;
        const auto exportAgain = [&](bool isAccepted) {
            editor.willChoose(editor.folder.path("unity"));
            editor.trigger("export_unity-urp");
            shown = editor.answerExport(isAccepted);
            return contentsOf(editor.folder.path("unity/moss.mat"));
        };
        QVERIFY(QDir(editor.folder.path()).mkdir("unity"));
        editor.set("shading", QString("pbr"));
        const QByteArray first = exportAgain(true);
        QVERIFY(!first.isEmpty() && !shown.contains("replacing"));
        editor.set("roughness", 0.1);
        QCOMPARE(exportAgain(false), first);
        QVERIFY(shown.contains("replacing"));
        QVERIFY(exportAgain(true) != first);
    }

    void anEditWhileTheLossesShowIsExportedToo() {
        EditorDriver editor;
        editor.willChoose(editor.folder.path("wall.mtl"));
        editor.set("uv_rotation", 30.0);
        editor.trigger("export_mtl");
        editor.set("specular_power", 321.0);
        QVERIFY(!editor.answerExport().isEmpty());
        QVERIFY(contentsOf(editor.folder.path("wall.mtl")).contains("Ns 321"));
    }

    void theDialogShowsWhatShipsAndTheExportRepeats() {
        EditorDriver editor;
        editor.drop({editor.folder.write("wall_normal.png", hillNormals(256))});
        QVERIFY(QDir(editor.folder.path()).mkdir("out"));
        editor.willChoose(editor.folder.path("out"));
        editor.trigger("export_unreal");
        for (const auto& [name, text] : {std::pair("export_size", "128"), {"export_encoding", "DDS"}}) {
            auto& box = editor.find<QComboBox>(name);
            box.setCurrentIndex(box.findText(text, Qt::MatchStartsWith));
            Q_EMIT box.activated(box.currentIndex());
        }
        const Image before = editor.picture();
        editor.find<QCheckBox>("export_on_save").click();
        editor.trigger("compare_shipped");
        QVERIFY(editor.find<QLabel>("export_figures").text().contains("Normals are"));
        QVERIFY(meanDifference(before, editor.picture()) > 0.1);
        QVERIFY(editor.answerExport().contains("128 \u00D7 128, BC5: RGB Normal (green down)"));
        QCOMPARE(editor.window.view().comparison(), Comparison::Off);

        const QString normals =
            QDir(editor.folder.path("out")).entryInfoList({"*_N.dds"}).value(0).filePath();
        QByteArray last = contentsOf(normals);
        editor.set("normal_strength", 2.0);
        editor.trigger("export_again");
        QVERIFY(std::exchange(last, contentsOf(normals)) != contentsOf(normals));
        editor.set("normal_strength", 3.0);
        editor.willChoose(editor.folder.path("wall.mat"));
        editor.trigger("save");
        QVERIFY(last != contentsOf(normals));
    }

    void aRepeatKeepsToThePartsThatWereExported() {
        EditorDriver editor;
        editor.drop({writeTwoPartMesh(editor.folder)});
        editor.willChoose(editor.folder.path("both.mat"));
        editor.trigger("save");
        editor.document().pick({"left"});
        const QString path = editor.folder.path("one.mtl");
        editor.willChoose(path);
        editor.trigger("export_mtl");
        editor.find<QCheckBox>("export_limit").click();
        editor.settle();
        editor.answerExport();
        const QByteArray first = contentsOf(path);
        QCOMPARE(first.count("newmtl"), 1);
        QVERIFY(QFile::remove(path));
        editor.document().pick({"right"});
        editor.trigger("export_again");
        QCOMPARE(contentsOf(path), first);
    }

    void aTemplateIsEditedInATableAndSavedAsTheArtistsOwn() {
        EditorDriver editor;
        TemplateDialog dialog(editor.window, "unreal", editor.folder.path("templates"));
        auto* blue = static_cast<QComboBox*>(dialog.findChild<QTableWidget*>()->cellWidget(2, 3));
        blue->setCurrentText("heigth");
        dialog.accept();
        QVERIFY(dialog.savedName().isEmpty());
        QVERIFY(std::ranges::any_of(dialog.findChildren<QLabel*>(), [](const QLabel* label) {
            return label->text().contains("Blue in row 3");
        }));
        blue->setCurrentText("1-height");
        dialog.accept();
        QCOMPARE(require(readTemplate(dialog.savedName(), editor.folder.path("templates")))
                     .files[2]
                     .channels[2]
                     .text(),
                 "1-height");
        QCOMPARE(require(readTemplate("unreal", editor.folder.path("templates"))).files[2].channels[2].text(),
                 "metallic");
    }

    void aFailureIsShown() {
        EditorDriver editor;
        editor.folder.write("wall_mtl", "a file where the images' folder should go");
        editor.willChoose(editor.folder.path("wall.mtl"));
        editor.trigger("export_mtl");
        editor.answerExport();
        QVERIFY2(editor.notices().contains("wall_mtl"), qPrintable(editor.notices()));
        QVERIFY(!QFile::exists(editor.folder.path("wall.mtl")));
    }
};

RELIEVO_TEST(ExportTest)
#include "ExportTest.moc"
