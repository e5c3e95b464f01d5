#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

#include <map>
#include <set>

namespace relievo::test {
namespace {

using Includes = std::map<QString, std::set<QString>>;

Includes includedFolders() {
    static const QRegularExpression include("#include .((materials|viewport|editor)[a-z/]*)/[A-Z]");
    const QDir root(sourcePath({}));
    Includes includes;
    for (const char* layer : {"materials", "viewport", "editor"}) {
        for (QDirIterator files(root.filePath(layer), {"*.cpp", "*.h"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            const QString folder = root.relativeFilePath(file.path());
            for (const auto& match : include.globalMatch(QString::fromUtf8(contentsOf(file.filePath()))))
                if (match.captured(1) != folder)
                    includes[folder].insert(match.captured(1));
        }
    }
    return includes;
}

} // namespace

/// The direction of dependencies that docs/architecture.md promises.
class LayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void layersUseOnlyThoseBelow() {
        const QStringList layers{"materials", "viewport", "editor"};
        const Includes includes = includedFolders();
        QVERIFY(includes.at("editor/window").contains("editor/document"));
        for (const auto& [folder, others] : includes)
            for (const QString& other : others)
                QVERIFY2(layers.indexOf(other.section('/', 0, 0)) <=
                             layers.indexOf(folder.section('/', 0, 0)),
                         qPrintable(folder + " includes " + other));
    }

    void noFoldersIncludeEachOther() {
        Includes left = includedFolders();
        const auto standsAlone = [&](const auto& folder) {
            return std::ranges::none_of(folder.second,
                                        [&](const QString& other) { return left.contains(other); });
        };
        while (std::erase_if(left, standsAlone) > 0) {
        }
        QStringList names;
        for (const auto& [folder, others] : left)
            names << folder;
        QVERIFY2(names.isEmpty(), qPrintable("A ring is among " + names.join(", ")));
    }
};

RELIEVO_TEST(LayersTest)

} // namespace relievo::test

#include "LayersTest.moc"
