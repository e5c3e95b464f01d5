#include "materials/core/Files.h"
#include "materials/model/ParameterText.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"

#include <QTest>

using namespace relievo;
using namespace relievo::test;

namespace {

QByteArray referencePage() {
    QString page = "# Parameter reference\n\n"
                   "The keys of [a preset](mat-format.md) and of `--set`. The tests write this page from the "
                   "parameter table:\n"
                   "`RELIEVO_UPDATE_DOCS=1 build/bin/cli_tests ReferenceTest`.\n";
    std::optional<Group> group;
    for (const Parameter& row : parameters()) {
        if (std::exchange(group, row.group) != row.group)
            page += "\n## " + groupLabel(row.group) + (row.inPreview() ? " (in `preview`)" : "") +
                    "\n\n| Key | Default | Values | Meaning |\n|---|---|---|---|\n";
        page += QString("| `%1` | `%2` | %3 | %4 |\n")
                    .arg(row.key, valueToJson(row, row.defaultValue(), {}), allowedValues(row), row.help);
    }
    return page.toUtf8();
}

} // namespace

class ReferenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePageMatchesTheTable() {
        const QString path = sourcePath("docs/parameters.md");
        if (qEnvironmentVariableIsSet("RELIEVO_UPDATE_DOCS"))
            require(writeFile(path, referencePage()));
        QVERIFY2(contentsOf(path).replace("\r\n", "\n") == referencePage(),
                 "docs/parameters.md is stale; its first lines say how to renew it.");
    }
};

RELIEVO_TEST(ReferenceTest)
#include "ReferenceTest.moc"
