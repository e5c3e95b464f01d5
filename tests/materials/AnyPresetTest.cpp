#include "materials/model/MatFile.h"
#include "materials/model/ParameterText.h"
#include "tests/support/RandomValues.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"

#include <QJsonArray>
#include <QTest>

namespace relievo::test {

class AnyPresetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void survivesASave() {
        std::mt19937 random(3);
        TestFolder folder;
        for (int round = 0; round < 200; ++round) {
            Preset preset;
            for (const Parameter& row : parameters())
                row.set(preset, randomValue(row, random, folder.path("library/stone")));
            dropRedundantTilings(preset);
            for (UnknownKeys* keys : {&preset.material.unknownKeys, &preset.preview.unknownKeys})
                keys->emplace(randomText(random), jsonText(QJsonArray{randomText(random), round / 7.0}));

            if (round % 3 == 0) {
                preset.parts.emplace();
                for (int count = round % 4; count > 0; --count) {
                    Preset part;
                    for (const Parameter& row : parameters())
                        if (random() % 2 == 0)
                            row.set(part, randomValue(row, random, folder.path("library/stone")));
                    dropRedundantTilings(part);
                    part.material.unknownKeys.emplace("parts", "1");
                    preset.parts->emplace('p' + randomText(random), part.material);
                }
            }
            const QString name = round % 2 == 0 ? "library/stone/a.mat" : "elsewhere/a.mat";
            const QByteArray bytes = matFileBytes(preset, folder.path(name));
            Warnings warnings;
            const Preset read = require(readMatFile(folder.write(name, bytes), warnings));
            for (const Parameter& row : parameters())
                QVERIFY2(row.get(read) == row.get(preset), qPrintable(row.key + " in " + bytes));
            QVERIFY2(read == preset, bytes);
            QCOMPARE(matFileBytes(read, folder.path(name)), bytes);
        }
    }
};

RELIEVO_TEST(AnyPresetTest)

} // namespace relievo::test

#include "AnyPresetTest.moc"
