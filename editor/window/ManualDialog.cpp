#include "editor/window/ManualDialog.h"

#include "editor/controls/ReadingDialog.h"
#include "materials/core/Files.h"

#include <QDialog>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

namespace relievo {
namespace {

/// As links name a heading: "Your work is kept" is "your-work-is-kept".
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

/// Qt's Markdown has no anchors, and draws pictures and tables as they come.
class ManualPage : public QTextBrowser {
public:
    ManualPage() {
        setOpenExternalLinks(true);
        connect(this, &QTextBrowser::sourceChanged, this, &ManualPage::layOut);
    }

private:
    void layOut(const QUrl& url) {
        if (!url.path().endsWith(".md")) {
            setCurrentCharFormat({}); // or the text takes that of the link that led here
            setPlainText(QString::fromUtf8(loadResource(QTextDocument::UnknownResource, url).toByteArray()));
        }
        document()->setDocumentMargin(18);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0)
                makeAnchor(block);
            fitPictures(block);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames())
            if (auto* table = qobject_cast<QTextTable*>(frame))
                loosen(*table);
        scrollToAnchor(url.fragment());
    }

    static void makeAnchor(const QTextBlock& heading) {
        QTextCursor cursor(heading);
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOf(heading.text())});
        cursor.mergeCharFormat(anchor);
        QTextBlockFormat spacing;
        spacing.setTopMargin(16);
        cursor.mergeBlockFormat(spacing);
    }

    void fitPictures(const QTextBlock& block) {
        constexpr int marginsAndScrollBar = 80;
        const QTextTable* table = QTextCursor(block).currentTable();
        const int room = (viewport()->width() - marginsAndScrollBar) / (table ? table->columns() : 1);
        for (qsizetype at = -1;
             (at = block.text().indexOf(QChar::ObjectReplacementCharacter, at + 1)) >= 0;) {
            QTextCursor cursor(block);
            cursor.setPosition(block.position() + int(at));
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            QTextImageFormat format = cursor.charFormat().toImageFormat();
            const QVariant bytes = loadResource(QTextDocument::ImageResource, format.name());
            QImage picture = QImage::fromData(bytes.toByteArray());
            if (picture.width() <= room)
                continue;
            picture = picture.scaledToWidth(qRound(room * devicePixelRatio()), Qt::SmoothTransformation);
            document()->addResource(QTextDocument::ImageResource, format.name(), picture);
            format.setWidth(room);
            cursor.setCharFormat(format);
        }
    }

    void loosen(QTextTable& table) const {
        QTextTableFormat format = table.format();
        format.setCellPadding(4);
        format.setBorderCollapse(true);
        format.setBorder(1);
        format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setBorderBrush(palette().highlight());
        table.setFormat(format);
    }
};

} // namespace

void showManual(QWidget& window) {
    QDialog* dialog = makeReadingDialog(window, "manual_dialog", tr("Relievo manual"));
    if (!dialog)
        return;
    auto* page = new ManualPage;
    page->setAccessibleName(dialog->windowTitle());
    const auto showContents = [page] {
        page->setSource(
            QUrl::fromLocalFile(installedPath("share/relievo/manual/README.md")).resolved({"#manual"}));
    };
    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        QObject::connect(button, &QPushButton::clicked, page, run);
        buttons->addWidget(button);
    };
    addButton(tr("&Back"), [page] { page->backward(); });
    addButton(tr("&Contents"), showContents);
    buttons->addStretch();
    auto* layout = new QVBoxLayout(dialog);
    layout->addLayout(buttons);
    layout->addWidget(page);
    dialog->show();
    page->setFocus();
    showContents();
}

} // namespace relievo
