#include "materials/image/ImageFile.h"
#include "tests/normalmap/Maps.h"
#include "tests/support/TestRunner.h"

#include <QTest>

using namespace relievo;
using namespace relievo::test;

/// The figures that this prints are those of docs/doctor.md.
class PublishedMapsTest : public QObject {
    Q_OBJECT

    struct Labelled {
        QString name;
        Convention convention;
        Image image;
    };
    std::vector<Labelled> m_maps;

    /// Judges what `harden` makes of each map, as published and with green flipped.
    void judge(const char* what, double minRightFraction, const std::function<Image(const Image&)>& harden) {
        int right = 0;
        int wrong = 0;
        for (const Labelled& map : m_maps) {
            for (const bool isFlipped : {false, true}) {
                const Image image = isFlipped ? harden(withGreenFlipped(map.image)) : harden(map.image);
                if (const auto found = judgeConvention(image, Repairer({}, {})).convention)
                    ++((found == map.convention) != isFlipped ? right : wrong);
            }
        }
        qInfo("%s: %d right, %d wrong of %d", what, right, wrong, int(2 * m_maps.size()));
        QCOMPARE(wrong, 0);
        QVERIFY(right >= minRightFraction * 2 * double(m_maps.size()));
    }

    static Image middle(const Image& image, int side) {
        return cropped(image, (image.width() - side) / 2, (image.height() - side) / 2, side, side);
    }

    static Image shrunk(const Image& image, int side) {
        return convertImage(shrink(image, image.width() / side), 3, Depth::Bits8);
    }

private Q_SLOTS:
    void initTestCase() {
        SKIP_WITHOUT_DATA();
        for (const QByteArray& line :
             contentsOf(dataPath("normal-maps/labels.tsv")).trimmed().split('\n').mid(1)) {
            const QByteArrayList fields = line.split('\t');
            m_maps.push_back({fields[0], fields[1] == "opengl" ? Convention::OpenGl : Convention::DirectX,
                              require(readImage(dataPath("normal-maps/" + fields[0])))});
        }
    }

    void tellsTheConvention() {
        judge("as published", 0.9, [](const Image& image) { return convertImage(image, 3, image.depth()); });
    }

    void isNeverWrongOnHarderCases() {
        TestFolder folder;
        judge("cropped to 256", 0.75, [](const Image& image) { return middle(image, 256); });
        judge("shrunk to 256", 0.75, [](const Image& image) { return shrunk(image, 256); });
        judge("shrunk to 64", 0.5, [](const Image& image) { return shrunk(image, 64); });
        judge("cropped to 16", 0.25, [](const Image& image) { return middle(image, 16); });
        judge("a tenth of the slope", 0.75, [](const Image& image) {
            return changed(middle(image, 512), [](Rgba t) {
                return encoded(unit({decoded(t).x, decoded(t).y, 10}));
            });
        });
        judge("JPEG again", 0.75, [&](const Image& image) {
            return require(readImage(folder.write("map.jpg", middle(image, 512))));
        });
    }

    void noHealthyMapGetsAnError() {
        for (const Labelled& map : m_maps)
            QVERIFY2(!hasError(diagnose(map.image, {map.convention}).findings), qPrintable(map.name));
    }

    void namesAndFixsEachFault() {
        QStringList failures;
        for (const Damage& damage : damages) {
            float worst = 0;
            for (const Labelled& map : m_maps) {
                const Image broken = changed(map.image, damage.apply, 4);
                const Diagnosis diagnosis = diagnose(broken);
                const float angle = medianAngle(fixedImage(broken, diagnosis.advisedRepairs), map.image);
                worst = std::max(worst, angle);
                // Re-centring also takes away the map's own lean, and inverted blue on a flat map is empty.
                const bool isNamed =
                    findFault(diagnosis.findings, damage.fault) ||
                    (damage.name == QByteArray("inward") && findFault(diagnosis.findings, Fault::TwoChannel));
                if (!isNamed || angle > (damage.fault == Fault::OffCenter ? 8 : 1.5F))
                    failures << QString("%1 %2 %3 %4")
                                    .arg(damage.name, map.name.left(16))
                                    .arg(int(isNamed))
                                    .arg(angle);
            }
            qInfo("%s: worst median %.2f degrees", damage.name, worst);
        }
        QVERIFY2(failures.isEmpty(), qPrintable(failures.join('\n')));
    }
};

RELIEVO_TEST(PublishedMapsTest)
#include "PublishedMapsTest.moc"
