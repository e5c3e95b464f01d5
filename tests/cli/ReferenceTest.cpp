#include "materials/core/Files.h"
#include "materials/model/MatFile.h"
#include "tests/cli/ReferenceFiles.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"

#include <QJsonDocument>
#include <QTest>

using namespace relievo;
using namespace relievo::test;

namespace {

bool isCurrent(const QString& name, const QByteArray& expected) {
    if (qEnvironmentVariableIsSet("RELIEVO_UPDATE_DOCS"))
        require(writeFile(sourcePath(name), expected));
    return contentsOf(sourcePath(name)).replace("\r\n", "\n") == expected;
}

} // namespace

class ReferenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePageMatchesTheTable() {
        QVERIFY2(isCurrent("docs/parameters.md", referencePage()),
                 "docs/parameters.md is stale; its first lines say how to renew it.");
    }

    void theFormatsPageMatchesTheTable() {
        QVERIFY2(isCurrent("docs/formats.md", formatsPage()),
                 "docs/formats.md is stale; renew it as docs/parameters.md says.");
    }

    void theSchemaMatchesTheTable() {
        QVERIFY(QJsonDocument::fromJson(schemaFile()).isObject());
        QVERIFY2(isCurrent("docs/mat.schema.json", schemaFile()),
                 "docs/mat.schema.json is stale; renew it as docs/parameters.md says.");
    }

    void aPresetMayNameItsSchema() {
        TestFolder folder;
        Warnings warnings;
        const QString path =
            folder.write("a.mat", R"({"$schema": "s.json", "format": "relievo-material", "version": 1})");
        QVERIFY(matFileBytes(require(readMatFile(path, warnings)), path).contains(R"("$schema": "s.json")"));
        QVERIFY(warnings.isEmpty());
    }
};

RELIEVO_TEST(ReferenceTest)
#include "ReferenceTest.moc"
