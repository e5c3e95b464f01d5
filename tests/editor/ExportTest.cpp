#include "editor/document/Exporting.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/TestRunner.h"

#include <QDir>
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
        const QByteArray first = exportAgain(false);
        QVERIFY(!first.isEmpty() && shown.isEmpty()); // nothing is lost or replaced, so nothing is asked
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
        QVERIFY(!editor.answerExport().isEmpty() && !editor.answerExport().isEmpty());
        QVERIFY(contentsOf(editor.folder.path("wall.mtl")).contains("Ns 321"));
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
