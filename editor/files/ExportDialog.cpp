#include "editor/files/ExportDialog.h"

#include "editor/controls/Widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QPushButton>
#include <QSet>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace relievo {
namespace {

QString listUnder(const QString& heading, const QStringList& items) {
    constexpr qsizetype maxItems = 2000;
    QString html = "<p style='margin-top:10px; margin-bottom:2px'><b>" + heading.toHtmlEscaped() +
                   "</b></p><ul style='margin-top:0; margin-left:-22px'>";
    for (const QString& item : items.mid(0, maxItems))
        html += "<li style='margin-top:3px'>" + item.toHtmlEscaped() + "</li>";
    if (items.size() > maxItems)
        html += "<li>" + tr("and %1 more").arg(items.size() - maxItems) + "</li>";
    return html + "</ul>";
}

QString summaryOf(const PreparedExport& prepared) {
    const QDir folder = QFileInfo(prepared.files.front().name).dir();
    const QSet<QString> replaced(prepared.replacedFiles.begin(), prepared.replacedFiles.end());
    QStringList files;
    for (const ExportFiles::File& file : prepared.files)
        files << (replaced.contains(file.name) ? tr("%1 (%2), replacing the one that is there")
                                               : tr("%1 (%2)"))
                     .arg(folder.relativeFilePath(file.name),
                          QLocale::c().formattedDataSize(file.bytes.size(), 1, QLocale::DataSizeSIFormat));
    return (prepared.losses.isEmpty() ? QString()
                                      : listUnder(tr("What will be lost or changed"), prepared.losses)) +
           listUnder(tr("Files in %1").arg(QDir::toNativeSeparators(folder.path())), files);
}

} // namespace

ExportDialog::ExportDialog(QWidget& window, const QString& title, const PreparedExport& prepared,
                           const QStringList& pickedParts, bool isLimited)
    : QDialog(&window) {
    setObjectName("export_dialog");
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 12, 12, 12);

    auto* summary = new QTextBrowser;
    summary->setAccessibleName(title);
    summary->setFrameShape(QFrame::NoFrame);
    summary->document()->setDocumentMargin(12);
    summary->setHtml(summaryOf(prepared));
    layout->addWidget(summary);

    if (!pickedParts.isEmpty()) {
        auto* limit = new QCheckBox(
            pickedParts.size() == 1 ? tr("Only the part %1").arg(plainMenuText(inQuotes(pickedParts.front())))
                                    : tr("Only the %1 picked parts").arg(pickedParts.size()));
        limit->setChecked(isLimited);
        connect(limit, &QCheckBox::toggled, this, &ExportDialog::limitChanged);
        layout->addWidget(limit);
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* confirm =
        buttons->addButton(prepared.replacedFiles.isEmpty() ? tr("&Export") : tr("&Export and Replace"),
                           QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout->addWidget(buttons);
    confirm->setDefault(true);
    confirm->setFocus();
    constexpr int width = 560;
    const std::unique_ptr<QTextDocument> measured(summary->document()->clone());
    measured->setTextWidth(width - 50);
    resize(width, std::min(int(measured->size().height()) + 125, 560));
}

} // namespace relievo
