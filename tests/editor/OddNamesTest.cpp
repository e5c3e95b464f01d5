#include "editor/library/PresetGrid.h"
#include "materials/model/ParameterText.h"
#include "materials/textureset/ZipFile.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/TestRunner.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDirIterator>
#include <QJsonValue>
#include <QLabel>
#include <QMenu>
#include <QTest>
#include <QTextDocument>
#include <QToolTip>
#include <QTreeView>
#include <QWindow>

using namespace relievo;
using namespace relievo::test;

namespace {

/// Wherever this word shows, the rest of the name must too.
const QString marker = "Odd";
const QString oddName = "Big<h1>Odd &lt; \"a\" 'b' %1 %2 [*]\n..";

QString asTooltipShows(const QString& text) {
    QTextDocument document;
    document.setHtml(text);
    return Qt::mightBeRichText(text) ? document.toPlainText() : text;
}

QString asLabelShows(const QLabel& label) {
    return label.textFormat() == Qt::PlainText ? label.text() : asTooltipShows(label.text());
}

QString asButtonShows(QString text) {
    return text.replace(QRegularExpression("&(.)"), "\\1");
}

/// What the artist reads, by the kind of place, wherever the marker appears.
QMultiMap<QString, QString> markedTexts(const QWidget& window) {
    QMultiMap<QString, QString> texts;
    const auto add = [&](const char* place, const QString& text) {
        if (text.contains(marker))
            texts.insert(place, text);
    };
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        add("tooltip", asTooltipShows(widget->toolTip()));
        if (const auto* label = qobject_cast<const QLabel*>(widget))
            add("label", asLabelShows(*label));
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
            add("button", asButtonShows(button->text()));
        for (const QAction* action : widget->actions())
            add("menu", asButtonShows(action->text()));
        if (const auto* tree = qobject_cast<const QTreeView*>(widget)) {
            for (QModelIndex row = tree->model()->index(0, 0); row.isValid();
                 row = row.siblingAtRow(row.row() + 1)) {
                add("list", row.data().toString());
                add("list tooltip", asTooltipShows(row.data(Qt::ToolTipRole).toString()));
            }
        }
        const auto* box = qobject_cast<const QComboBox*>(widget);
        for (int item = 0; box && item < box->count(); ++item) {
            add("list", box->itemText(item));
            add("list tooltip", asTooltipShows(box->itemData(item, Qt::ToolTipRole).toString()));
        }
    }
    return texts;
}

/// A line end may show as a space.
bool showsWholeName(const QString& text) {
    return text.simplified().count(oddName.simplified()) == text.count(marker);
}

void verifyShownAsText(const QWidget& window, const QStringList& places) {
    const QMultiMap<QString, QString> texts = markedTexts(window);
    for (const QString& place : places)
        QVERIFY2(texts.contains(place), qPrintable(place));
    for (const QString& text : texts)
        QVERIFY2(showsWholeName(text), qPrintable(text));
}

/// Checks each message box as it opens.
struct QuestionWatcher : QObject {
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (const auto* box = qobject_cast<QMessageBox*>(watched); box && event->type() == QEvent::Show) {
            verifyShownAsText(*box, {"label"});
            ++count;
        }
        return false;
    }
    int count = 0;
};

QStringList filesBeneath(const QString& folder) {
    QStringList files;
    for (QDirIterator entries(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         entries.hasNext();)
        files << entries.next();
    return files;
}

} // namespace

class OddNamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
#ifdef Q_OS_WIN
        QSKIP("Windows does not allow such file names.");
#endif
    }

    void inSlotsNoticesAndMenus() {
        EditorDriver editor;
        editor.drop({editor.folder.write(oddName + "_normal.png", hillNormals())});
        verifyShownAsText(editor.window, {"label", "tooltip"});
        for (const QString& file : {editor.folder.write(oddName + ".png", "damaged"),
                                    editor.folder.write(oddName + ".obj", "damaged"),
                                    editor.folder.write(oddName + ".zip", "damaged"),
                                    editor.folder.write(oddName + ".mat", "damaged")}) {
            editor.drop({file});
            QVERIFY2(editor.notices().contains(QFileInfo(file).fileName()), qPrintable(editor.notices()));
            verifyShownAsText(editor.window, {"label"});
        }
        editor.folder.write("sets/plain_color.png", solidImage({1, 0, 0, 1}));
        editor.folder.write("sets/" + oddName + "x_color.png", solidImage({0, 1, 0, 1}));
        editor.drop({editor.folder.path("sets")});
        verifyShownAsText(editor.window, {"button"});
    }

    void inAPresetsNameKeysAndPaths() {
        EditorDriver editor;
        const QByteArray text = jsonText(oddName).toUtf8();
        editor.drop({editor.folder.write(
            oddName + ".mat",
            presetWith("\"name\": " + text + ", \"base_map\": " + text + ", " + text + ": 1"))});
        QCOMPARE(editor.material().name, oddName);
        QVERIFY(editor.window.windowHandle()->title().contains(oddName.simplified()));
        Q_EMIT qobject_cast<QMenu*>(editor.find("recent").parent())->aboutToShow();
        verifyShownAsText(editor.window, {"label", "tooltip", "menu"});

        QuestionWatcher questions;
        qApp->installEventFilter(&questions);
        editor.set("specular_power", 9.0);
        editor.willAnswer(QMessageBox::Cancel);
        editor.trigger("new");
        QCOMPARE(questions.count, 1);
    }

    void inAMeshsParts() {
        EditorDriver editor;
        const QString mesh = writeTwoPartMesh(editor.folder);
        for (const char* name : {"two.obj", "two.mtl"})
            editor.folder.write(
                name, contentsOf(editor.folder.path(name)).replace("left", oddName.simplified().toUtf8()));
        editor.drop({mesh});
        editor.set("part", oddName.simplified());
        editor.set("specular_power", 9.0);
        verifyShownAsText(editor.window, {"list", "list tooltip"});
        editor.willChoose(editor.folder.path("a.glb"));
        editor.trigger("export_glb");
        verifyShownAsText(editor.window, {"button"});
        QVERIFY(showsWholeName(editor.answerExport()));
    }

    void inTheLibrary() {
        EditorDriver editor;
        editor.folder.write(oddName + '/' + oddName + ".mat", presetWith("\"base_map\": 1"));
        editor.trigger("library_dock_action");
        editor.settings.setValue("lastFolder", editor.folder.path(oddName));
        editor.willChoose({});
        editor.trigger("add_library_folder");
        verifyShownAsText(editor.window, {"list", "list tooltip"});

        auto& grid = editor.find<PresetGrid>("presets");
        const QModelIndex tile = grid.model()->index(0, 0);
        QCOMPARE(tile.data().toString(), oddName);
        const QPoint centre = grid.visualRect(tile).center();
        QHelpEvent hover(QEvent::ToolTip, centre, grid.viewport()->mapToGlobal(centre));
        QCoreApplication::sendEvent(grid.viewport(), &hover);
        const QString tip = asTooltipShows(QToolTip::text());
        QVERIFY2(tip.contains(marker) && showsWholeName(tip), qPrintable(tip));
    }

    void writingStaysInTheChosenFolder() {
        EditorDriver editor;
        TestFolder outer;
        const QString chosen = outer.path("a/b/chosen");
        QDir().mkpath(chosen);
        editor.find<QComboBox>("preset_folders").setCurrentText("Mine");
        // A map from a zip is copied by every kind of saving.
        const QByteArray png = contentsOf(editor.folder.write("a.png", hillNormals()));
        const QString set = editor.folder.writeZip("set.zip", {{oddName + "_normal.png", png}});
        for (const QString& name :
             {oddName, QString(".."), QString("../../up"), QString("..\\..\\back"), outer.path("absolute")}) {
            editor.trigger("new");
            editor.drop({set});
            editor.set("name", name);
            for (const QString action : {"collect_folder", "collect_zip", "save_as"}) {
                const qsizetype countBefore = filesBeneath(chosen).size();
                editor.settings.setValue("lastFolder", chosen);
                editor.willChoose(action == "collect_folder" ? chosen : QString());
                editor.trigger(action);
                QVERIFY2(filesBeneath(chosen).size() > countBefore, qPrintable(action + editor.notices()));
                QCOMPARE(filesBeneath(outer.path()).size(), filesBeneath(chosen).size());
            }
            const qsizetype presetsBefore = QDir(editor.folder.path("mine")).entryList({"*.mat"}).size();
            editor.trigger("save_to_library");
            QCOMPARE(QDir(editor.folder.path("mine")).entryList({"*.mat"}).size(), presetsBefore + 1);
        }
        // Unpacking refuses a zip that names a place outside it.
        for (const QFileInfo& zip : QDir(chosen).entryInfoList({"*.zip"})) {
            Progress progress;
            QVERIFY(extractZip(zip.filePath(), editor.folder.path("unpacked"), progress));
        }
    }
};

RELIEVO_TEST(OddNamesTest)
#include "OddNamesTest.moc"
