#include "materials/image/ImageFile.h"
#include "tests/normalmap/Maps.h"
#include "tests/support/CliRun.h"
#include "tests/support/TestRunner.h"

#include <QJsonDocument>
#include <QJsonValue>
#include <QTest>

using namespace relievo;
using namespace relievo::test;

class DoctorCommandTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void checkFailsUntilFixHasRun() {
        TestFolder folder;
        const QString broken = folder.write("set/wall_normal.png", changed(roughNormals(), damages[0].apply));
        folder.write("set/wall_color.png", solidImage({0.7F, 0.2F, 0.1F, 1}));
        const CliRun checked = runCli({"check", "--json", folder.path("set")});
        QCOMPARE(checked.status, 1);
        const QJsonDocument report = QJsonDocument::fromJson(checked.output);
        QCOMPARE(report["maps"][0]["convention"].toString(), "opengl");
        QCOMPARE(report["maps"][0]["findings"][0]["code"].toString(), "gamma_encoded");
        QVERIFY(report["maps"][1].isUndefined());
        const QString fixed = folder.path("fixed.png");
        QCOMPARE(runCli({"fix", broken, "-o", fixed, "--to", "directx"}).status, 0);
        QCOMPARE(runCli({"check", fixed, "--expect", "directx"}).status, 0);
        QCOMPARE(runCli({"check", fixed, "--expect", "opengl"}).status, 1);
        QCOMPARE(runCli({"check",
                         folder.write(
                             "wall.mat",
                             R"({"format": "relievo-material", "version": 1, "normal_map": "fixed.png"})")})
                     .status,
                 1);
        QCOMPARE(runCli({"check", fixed, folder.path("missing.png")}).status, 2);
    }

    void fixKeepsPrecisionAndAlphaAndNeverGuesses() {
        TestFolder folder;
        const QString flat =
            folder.write("flat.png", solidImage({0.5F, 0.5F, 0.8F, 0.25F}, 4, Depth::Bits16));
        const QString fixed = folder.path("fixed.png");
        QCOMPARE(runCli({"fix", flat, "-o", fixed, "--to", "directx"}).status, 2);
        QVERIFY(!QFile::exists(fixed));
        QCOMPARE(runCli({"fix", flat, "-o", fixed, "--to", "directx", "--from", "opengl"}).status, 0);
        const Image image = require(readImage(fixed));
        QVERIFY(image.depth() == Depth::Bits16 && image.pixel(0, 0).b == 1 &&
                std::abs(image.pixel(0, 0).a - 0.25F) < 1e-4F);
    }

    void checkReachesEveryLevelOfAProject() {
        TestFolder folder;
        const Image broken = changed(roughNormals(), damages[0].apply);
        folder.write("game/Assets/Art/Props/Barrel/Textures/barrel_normal.png", broken);
        QCOMPARE(runCli({"check", folder.path("game")}).status, 1);
        folder.write("game/wall_normal.png", roughNormals());
        folder.write("game/.git/old_normal.png", broken);
        const CliRun checked = runCli({"check", "--json", folder.path("game")});
        QCOMPARE(checked.status, 1);
        QCOMPARE(checked.output.count("\"file\""), 2);
    }

    void fixSaysWhenTheConventionIsStillInDoubt() {
        TestFolder folder;
        const QString map = folder.write("wall_normal_dx.png", roughNormals());
        const QString fixed = folder.path("fixed_normal_dx.png");
        QVERIFY(runCli({"fix", map, "-o", fixed}).messages.contains("--to directx"));
        QVERIFY(
            runCli({"fix", map, "-o", fixed, "--from", "directx"}).messages.contains("pixels say OpenGL"));
        QVERIFY(!runCli({"fix", map, "-o", fixed, "--to", "directx"}).messages.contains("warning"));
    }

    void convertSaysWhenAskedForSomethingPointless() {
        TestFolder folder;
        const QString map = folder.write("wall.png", roughNormals());
        const QString result = folder.path("result.png");
        QVERIFY(runCli({"convert", map, "-o", result, "--strength", "2"}).messages.contains("does nothing"));
        QVERIFY(runCli({"convert", map, "-o", result, "--height-to-normal"}).messages.contains("already"));
        QCOMPARE(runCli({"convert", map, "-o", result, "--blend", map, "--strength", "2"}).messages, "");
    }

    void convertChainsItsOperations() {
        TestFolder folder;
        const QString height = folder.write("height.png", roughHeight(128, 128));
        const QString flat = folder.write("flat.png", solidImage(encoded({})));
        const QString result = folder.path("result.png");
        QCOMPARE(
            runCli({"convert", height, "-o", result, "--height-to-normal", "--blend", flat, "--flip-green"})
                .status,
            0);
        QCOMPARE(diagnose(require(readImage(result))).verdict.convention, Convention::DirectX);
        QCOMPARE(runCli({"convert", result, "-o", result, "--normal-to-height"}).status, 0);
        QVERIFY(correlation(require(readImage(result)), roughHeight(128, 128)) > 0.99);
        QCOMPARE(runCli({"convert", height, "-o", result, "--height-to-normal", "--blur", "-1"}).status, 2);
    }
};

RELIEVO_TEST(DoctorCommandTest)
#include "DoctorCommandTest.moc"
