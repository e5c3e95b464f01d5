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
    void everyTargetIsInTheMenuAndReportsItsLosses() {
        EditorDriver editor;
        editor.drop({editor.folder.write("wall_normal.png", hillNormals())});
        editor.set("uv_rotation", 30.0);
        for (const ExportTarget& target : exportTargets()) {
            const QDir folder(editor.folder.path(target.key));
            QVERIFY(folder.mkpath("."));
            editor.willChoose(folder.filePath(target.extension.isEmpty() ? "" : "wall v1.2"));
            editor.trigger("export_" + target.key);
            QVERIFY2(!folder.isEmpty() && editor.notices().contains("It differs"),
                     qPrintable(editor.notices()));
            QVERIFY(target.extension.isEmpty() || folder.exists("wall v1.2." + target.extension));
        }
        QVERIFY(editor.document().isModified());
    }

    void anExportIntoAFolderAsksBeforeReplacingAnother() {
        EditorDriver editor;
        editor.drop({editor.folder.write("moss.mat", presetWith(R"("specular_power": 9)"))});
        const auto exportAgain = [&](std::optional<QMessageBox::StandardButton> answer) {
            editor.willChoose(editor.folder.path("unity"));
            if (answer)
                editor.willAnswer(*answer);
            editor.trigger("export_unity-urp");
            return contentsOf(editor.folder.path("unity/moss.mat"));
        };
        QVERIFY(QDir(editor.folder.path()).mkdir("unity"));
        const QByteArray first = exportAgain({});
        editor.set("specular_power", 200.0);
        QCOMPARE(exportAgain(QMessageBox::Cancel), first);
        QVERIFY(exportAgain(QMessageBox::Yes) != first);
        QCOMPARE(editor.unusedAnswers(), 0U);
    }

    void aFailureIsShown() {
        EditorDriver editor;
        editor.folder.write("wall_mtl", "a file where the images' folder should go");
        editor.willChoose(editor.folder.path("wall.mtl"));
        editor.trigger("export_mtl");
        QVERIFY2(editor.notices().contains("wall_mtl"), qPrintable(editor.notices()));
        QVERIFY(!QFile::exists(editor.folder.path("wall.mtl")));
    }
};

RELIEVO_TEST(ExportTest)
#include "ExportTest.moc"
