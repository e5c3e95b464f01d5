#include "materials/project/ReportPage.h"

namespace relievo {
namespace {

constexpr const char* pageStart = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
body { background: #1e1e1e; color: #ddd; font: 15px/1.45 system-ui, sans-serif; max-width: 62em; margin: 2em auto; padding: 0 1em }
h1, h3, li { overflow-wrap: anywhere } h3 { margin: 0; font-size: 1em } p { margin: .3em 0 }
article { display: flex; gap: 12px; align-items: start; background: #2a2a2a; border-radius: 6px; padding: 12px; margin: 8px 0 }
article div { flex: 1 } img { width: 128px; height: 128px; object-fit: contain }
figure { margin: 0; font-size: .8em; text-align: center } figure img { display: block }
figure, .quiet { color: #aaa } .error { color: #ff8578 } .warning { color: #f0bb5c } .note { color: #8fb8e8 }
</style>
)";

QString element(const char* tag, const QString& text, const QString& style = {}) {
    return QString("<%1 class=\"%2\">%3</%1>\n").arg(tag, style, text.toHtmlEscaped());
}

QString figure(const QByteArray& jpeg, const QString& caption) {
    return jpeg.isEmpty() ? QString()
                          : QString(R"(<figure><img alt="" src="data:image/jpeg;base64,%1">%2</figure>)")
                                .arg(jpeg.toBase64(), caption);
}

QString paragraphs(const Findings& findings) {
    QString html;
    for (const Finding& finding : findings)
        html += "<p>" +
                element("b", severityKey(finding.severity) + ": " + finding.title + '.',
                        severityKey(finding.severity)) +
                finding.message.toHtmlEscaped() + ' ' + element("code", finding.code(), "quiet") + "</p>";
    return html;
}

QString article(const MapReport& map) {
    const Verdict& verdict = map.diagnosis.verdict;
    QString facts = QString("%1 \u00D7 %2").arg(map.size.width()).arg(map.size.height());
    if (map.diagnosis.kind == MapKind::TangentNormals)
        facts += ". " + verdict.label() + ". " + verdict.reason;
    for (const Finding& finding : map.accepted)
        facts += ' ' + tr("Accepted: %1.").arg(finding.title);
    return "<article>" + figure(map.thumbnail, {}) + "<div>" + element("h3", map.target.shownAs) +
           element("p", facts, "quiet") + paragraphs(map.diagnosis.findings) + "</div>" +
           figure(map.heatMap, tr("Where")) + "</article>\n";
}

} // namespace

QByteArray reportPage(const QString& title, std::span<const MapReport> maps,
                      std::span<const MeshReport> meshes, const Warnings& problems) {
    QString html = pageStart + element("title", title) + "</head><body>" + element("h1", title) +
                   element("p", totalsOf(maps));
    const auto addSection = [&](const QString& heading, const QString& body) {
        html += body.isEmpty() ? QString() : element("h2", heading) + body;
    };
    QString problemList;
    for (const Error& problem : problems)
        problemList += element("li", problem.message());
    std::array<QString, 3> bySeverity;
    for (const MapReport& map : maps)
        bySeverity[int(map.diagnosis.worst())] += article(map);
    QString meshList;
    for (const MeshReport& mesh : meshes)
        if (!mesh.findings.empty())
            meshList += "<article><div>" + element("h3", mesh.shownAs) + paragraphs(mesh.findings) +
                        "</div></article>\n";
    addSection(tr("Errors"), bySeverity[int(Severity::Error)]);
    addSection(tr("Warnings"), bySeverity[int(Severity::Warning)]);
    addSection(tr("Could not be checked"),
               problemList.isEmpty() ? QString() : "<ul>" + problemList + "</ul>");
    addSection(tr("Meshes"), meshList);
    addSection(tr("Fine"), bySeverity[int(Severity::Note)]);
    return (html + "</body></html>\n").toUtf8();
}

} // namespace relievo
