#include "tests/fuzz/targets/FuzzTarget.h"
#include "tests/support/TestRunner.h"

#include <QTest>

namespace relievo::test {

/// Keeps the fuzz targets working between fuzzing runs.
class SeedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void seedsAreAccepted() {
        for (const FuzzTarget& target : fuzzTargets())
            for (const QByteArray& seed : target.seeds())
                QVERIFY2(target.run(seed), target.name + (": " + seed.toPercentEncoding(" \"{}:,")));
    }

    void promisesHoldForSeedsCutShort() {
        for (const FuzzTarget& target : fuzzTargets()) {
            int refusals = 0;
            for (const QByteArray& seed : target.seeds())
                for (int eighths = 0; eighths < 8; ++eighths)
                    refusals += target.run(seed.left(seed.size() * eighths / 8)) ? 0 : 1;
            QVERIFY2(refusals > 0, target.name);
        }
    }
};

RELIEVO_TEST(SeedTest)

} // namespace relievo::test

#include "SeedTest.moc"
