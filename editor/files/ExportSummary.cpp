#include "editor/files/ExportSummary.h"

#include <QDir>
#include <QLocale>
#include <QSet>

namespace relievo {
namespace {

constexpr qsizetype maxSummaryItems = 2000;

QString bytesText(qint64 count) {
    return QLocale::c().formattedDataSize(count, 1, QLocale::DataSizeSIFormat);
}

QString summaryHeading(const QString& text) {
    return "<p style='margin-top:8px; margin-bottom:2px'><b>" + text.toHtmlEscaped() + "</b></p>";
}

QString fileRow(const QString& name, qint64 bytes, const ExportFiles::WrittenImage* image, bool replaces) {
    QStringList notes;
    if (image)
        notes << QString("%1 \u00D7 %2, %3")
                     .arg(QString::number(image->shipped.size.width()),
                          QString::number(image->shipped.size.height()), image->shipped.encoding)
              << image->channelText;
    return "<tr><td>" + name.toHtmlEscaped() +
           (replaces ? " <span style='color:#e8b44c'>" + tr("replacing the one that is there") + "</span>"
                     : QString()) +
           (image ? "<br><span style='color:#a0a0a0'>" + notes.join(": ").toHtmlEscaped() + "</span>"
                  : QString()) +
           "</td><td align='right' style='white-space:nowrap'>" + bytesText(bytes) + "</td></tr>";
}

} // namespace

QString exportSummary(const PreparedExport& prepared, const QString& folder) {
    const QSet<QString> replaced(prepared.replacedFiles.begin(), prepared.replacedFiles.end());
    std::map<QString, const ExportFiles::WrittenImage*> images;
    for (const ExportFiles::WrittenImage& image : prepared.images)
        images[image.name] = &image;
    QStringList rows;
    for (const ExportFiles::File& file : prepared.files) {
        const QString name = QDir(folder).relativeFilePath(file.name);
        const auto image = images.extract(name);
        rows << fileRow(name, file.bytes.size(), image ? image.mapped() : nullptr,
                        replaced.contains(file.name));
    }
    for (const auto& [name, image] : images)
        rows << fileRow(tr("Inside it: %1").arg(name), image->fileBytes, image, false);
    const auto firstOf = [](const QStringList& items, const QString& start, const QString& end) {
        return items.mid(0, maxSummaryItems).join(QString()) +
               (items.size() > maxSummaryItems
                    ? start + tr("and %1 more").arg(items.size() - maxSummaryItems) + end
                    : QString());
    };
    QStringList losses;
    for (const QString& loss : prepared.losses)
        losses << "<li style='margin-top:2px'>" + loss.toHtmlEscaped() + "</li>";
    return (losses.isEmpty() ? QString()
                             : summaryHeading(tr("What will be lost or changed")) +
                                   "<ul style='margin-top:0; margin-left:-22px'>" +
                                   firstOf(losses, "<li>", "</li>") + "</ul>") +
           summaryHeading(tr("Files")) + "<table width='100%' cellspacing='0' cellpadding='2'>" +
           firstOf(rows, "<tr><td>", "</td></tr>") + "</table>";
}

QString shippedFigures(const PreparedExport& prepared) {
    qint64 bytes = 0;
    for (const ExportFiles::WrittenImage& image : prepared.images)
        bytes += image.shipped.gpuBytes;
    QString memory = tr("%1 on the GPU.").arg(bytesText(bytes));
    if (!prepared.look || !prepared.look->normalError)
        return memory;
    const auto [mean, high] = *prepared.look->normalError;
    return memory + ' ' +
           tr("Normals are %1\u00B0 off; 99% within %2\u00B0.")
               .arg(QString::number(mean, 'f', 2), QString::number(high, 'f', 1));
}

} // namespace relievo
