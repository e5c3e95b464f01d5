#include "editor/cli/FindingsOutput.h"

#include "editor/cli/Command.h"

#include <QJsonDocument>

namespace relievo::cli {

QJsonArray findingsAsJson(const Findings& findings) {
    QJsonArray array;
    for (const Finding& finding : findings)
        array << QJsonObject{{"code", finding.code()},
                             {"severity", severityKey(finding.severity)},
                             {"title", finding.title},
                             {"message", finding.message}};
    return array;
}

void printJson(const QJsonObject& report) {
    printResult(QString::fromUtf8(QJsonDocument(report).toJson().trimmed()));
}

void printFindings(const Findings& findings) {
    for (const Finding& finding : findings)
        printResult(QString("  %1: %2 [%3]\n    %4")
                        .arg(severityKey(finding.severity), finding.title, finding.code(), finding.message));
}

} // namespace relievo::cli
