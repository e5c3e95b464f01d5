#include "tests/editor/EditorDriver.h"
#include "tests/support/TestRunner.h"

#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>

using namespace relievo;
using namespace relievo::test;

namespace {

QList<QTextCharFormat> formatsOf(const QTextDocument& page) {
    QList<QTextCharFormat> formats;
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next())
        for (const QTextLayout::FormatRange& range : block.textFormats())
            formats << range.format;
    return formats;
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLinkAndPictureInTheShippedManualLeadsSomewhere() {
        EditorDriver editor;
        editor.trigger("manual");
        auto& page = *editor.find("manual_dialog").findChild<QTextBrowser*>();
        QList<QUrl> links{page.source()};
        for (qsizetype next = 0; next < links.size(); ++next) {
            const QUrl url = links[next];
            QVERIFY2(QFile::exists(url.toLocalFile()), qPrintable(url.toString()));
            page.setSource(url);
            int pictures = 0;
            QStringList anchors{QString()};
            for (const QTextCharFormat& format : formatsOf(*page.document())) {
                anchors << format.anchorNames();
                if (const QUrl link = url.resolved(format.anchorHref());
                    !format.anchorHref().isEmpty() && link.isLocalFile() && !links.contains(link))
                    links << link;
                if (const QString name = format.toImageFormat().name(); !name.isEmpty()) {
                    QVERIFY2(QFile::exists(url.resolved(name).toLocalFile()), qPrintable(name));
                    ++pictures;
                }
            }
            // Qt drops a picture that has no description.
            QCOMPARE(pictures, contentsOf(url.toLocalFile()).count("!["));
            QVERIFY2(anchors.contains(url.fragment()), qPrintable(url.toString()));
        }
        const QDir docs(installedPath("share/relievo/manual/docs"));
        for (const QFileInfo& file : docs.entryInfoList(QDir::Files))
            QVERIFY2(links.contains(QUrl::fromLocalFile(file.filePath())), qPrintable(file.fileName()));
    }
};

RELIEVO_TEST(ManualTest)
#include "ManualTest.moc"
