#include "editor/document/Document.h"
#include "editor/document/SlotEdits.h"
#include "editor/picture/TexelReadout.h"
#include "tests/support/RandomValues.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"

#include <QTest>
#include <QUndoStack>

using namespace relievo;
using namespace relievo::test;

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyRowUndoesOrIsAViewpoint() {
        std::mt19937 random(1);
        for (const Parameter& row : parameters()) {
            Document document;
            Value value = row.defaultValue();
            while (value == row.defaultValue())
                value = randomValue(row, random);
            document.set(row, value);
            QVERIFY2(row.get(document.state().currentValues()) == value, qPrintable(row.key));
            QVERIFY2(document.isModified() != row.isViewpoint, qPrintable(row.key));
            document.history().undo();
            QVERIFY2(row.get(document.state().currentValues()) ==
                         (row.isViewpoint ? value : row.defaultValue()),
                     qPrintable(row.key));
            QVERIFY(!document.isModified());
        }
    }

    void anySequenceOfEditsUndoesToTheStart() {
        std::mt19937 random(2);
        for (int round = 0; round < 20; ++round) {
            const DocumentState start{{{"a"}, {"b"}}};
            Document document;
            document.reset(start, {});
            for (int step = 0; step < 60; ++step) {
                const Parameter& row = parameters()[random() % parameters().size()];
                document.set(row, randomValue(row, random), int(random() % 3));
                document.set(parameter("part"), QStringList{"", "a", "b"}[int(random() % 3)]);
                if (random() % 8 == 0)
                    swapMaps(document, allSlots[random() % allSlots.size()],
                             allSlots[random() % allSlots.size()]);
            }
            const DocumentState end = document.state();
            document.history().setIndex(0);
            QVERIFY(document.state().parts == start.parts);
            for (const Parameter& row : parameters())
                QVERIFY2(row.isViewpoint || !row.inPreview() ||
                             row.get(document.state().currentValues()) == row.defaultValue(),
                         qPrintable(row.key));
            QVERIFY(!document.isModified());
            document.history().setIndex(document.history().count());
            document.set(parameter("part"), end.preview.part);
            document.moveViewpoint(end.preview); // another mesh comes with what was hidden of it
            QVERIFY(document.state() == end);
        }
    }

    void aGestureThatReturnsToItsStartLeavesNoStep() {
        Document document;
        document.set(parameter("roughness"), 0.9, 7);
        document.set(parameter("roughness"), Material().roughness, 7);
        QCOMPARE(document.history().count(), 0);
    }

    void listenersHearOnlyWhatTheyAskedFor() {
        Document document;
        document.reset({{{"a"}, {"b"}}}, {});
        Changes heard;
        connect(&document, &Document::changed, this, [&](Changes changes) { heard |= changes; });
        const auto changesOf = [&](const char* key, const Value& value) {
            document.set(parameter(key), value);
            return std::exchange(heard, {});
        };
        QCOMPARE(changesOf("camera_yaw", 5.0), Change::Viewpoint);
        QCOMPARE(changesOf("part", QString("b")), Change::Selection);
        QCOMPARE(changesOf("roughness", 0.1), Change::Materials | Change::File);
        QCOMPARE(changesOf("exposure", 1.0), Change::Scene | Change::File);
        QCOMPARE(changesOf("mesh", QString("cube")), Change::Mesh | Change::File);
        QCOMPARE(changesOf("camera_yaw", 5.0), Changes());
    }

    void undoLeavesTheCameraAlone() {
        Document document;
        document.set(parameter("exposure"), 2.0);
        document.set(parameter("camera_yaw"), 50.0);
        document.history().undo();
        QCOMPARE(document.state().preview.exposure, 0.0);
        QCOMPARE(document.state().preview.cameraYaw, 50.0);
    }

    void theReadoutGivesTheTexelAndItsVector() {
        // Only the top left texel leans, to +X and +green.
        const auto image = std::make_shared<Image>(paint(4, [](float u, float v) {
            return u < 0.25F && v > 0.75F ? Rgba{0.8F, 0.6F, 0.886F, 1} : Rgba{0.5F, 0.5F, 1, 1};
        }));
        LoadedMaterial loaded;
        loaded.textures[Slot::Normal] =
            std::make_shared<Texture>(makeTexture(image, {.content = Content::Normal}));
        QCOMPARE(describeTexel(loaded, Slot::Normal, {0.1, 0.9}),
                 "Normal at 0, 0:  204 153 226   vector +0.60 +0.20 +0.77, length 1.00, tilt 39\u00B0");
        loaded.material.normalConvention = Convention::DirectX;
        QVERIFY(describeTexel(loaded, Slot::Normal, {-0.9, 1.9}).contains("+0.60 -0.20"));
        QCOMPARE(describeTexel(loaded, Slot::Base, {0, 0}), QString());
    }
};

RELIEVO_TEST(DocumentTest)
#include "DocumentTest.moc"
