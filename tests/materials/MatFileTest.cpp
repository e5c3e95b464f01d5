#include "materials/model/MatFile.h"
#include "materials/model/ParameterText.h"
#include "materials/model/Tiling.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"

#include <QDirIterator>
#include <QTest>

namespace relievo::test {
namespace {

QByteArray presetWith(const QByteArray& keys) {
    return "{'format': 'relievo-material', 'version': 1,\n" + keys + "}";
}

/// A value other than the row's default, and how it is typed.
std::pair<Value, QString> changedValue(const Parameter& row, const TestFolder& folder) {
    const double number = row.range.wraps     ? -725.3
                          : row.range.isWhole ? 7
                                              : row.range.min + (row.range.max - row.range.min) / 7;
    const Value usual = row.defaultValue();
    QString text = "a \"quoted\" = wänd\\石";
    switch (row.kind) {
    case Kind::Toggle:
        return {!std::get<bool>(usual), std::get<bool>(usual) ? "false" : "true"};
    case Kind::Number:
        return {number, numberText(number)};
    case Kind::Pair:
        return {Pair{number, row.range.isWhole ? 3 : 0.1},
                numberText(number) + (row.range.isWhole ? ", 3" : ", 0.1")};
    case Kind::Files:
        return {QStringList{folder.path("a ä.obj"), folder.path("b.obj")},
                folder.path("a ä.obj") + ", " + folder.path("b.obj")};
    case Kind::Color:
        return {Color{0.1, 1, 1e-7}, "0.1,1,1e-7"};
    case Kind::Choice:
        text = Value(row.choices.back().key) == usual ? row.choices.front().key : row.choices.back().key;
        break;
    case Kind::File:
        text = folder.path("maps 100%/" + row.key + " #ä.png");
        break;
    case Kind::Names:
        return {QStringList{"a b", "ä"}, "a b, ä"};
    case Kind::Text:
        break;
    }
    return {text, text};
}

} // namespace

class MatFileTest : public QObject {
    Q_OBJECT

    TestFolder m_folder;
    Warnings m_warnings;

    /// The samples have single quotes for double ones, which moc cannot parse in a raw string.
    Result<Preset> read(QByteArray bytes) {
        bytes.replace('\'', '"');
        m_warnings.clear();
        return readMatFile(m_folder.write("presets/a.mat", bytes), m_warnings);
    }
    [[nodiscard]] QByteArray bytesOf(const Preset& preset) const {
        return matFileBytes(preset, m_folder.path("presets/a.mat"));
    }

private Q_SLOTS:
    void everyRowParsesFromTextAndRoundTrips() {
        for (const Parameter& row : parameters()) {
            const auto [value, text] = changedValue(row, m_folder);
            QVERIFY2(require(valueFromText(row, text)) == value, qPrintable(row.key));
            Preset preset;
            row.set(preset, value);
            QVERIFY2(preset != Preset(), qPrintable(row.key));
            QVERIFY2(require(read(bytesOf(preset))) == preset, qPrintable(row.key));
            QVERIFY(m_warnings.isEmpty());
        }
    }

    void missingKeysHaveTheirDefaults() {
        QVERIFY(require(read("{'format': 'relievo-material', 'version': 1}")) == Preset());
    }

    void eachKeyHasALineOfItsOwn() {
        const QByteArray bytes = bytesOf({});
        QVERIFY(bytes.startsWith("{\n  \"format\": \"relievo-material\",\n  \"version\": 1,\n"));
        QVERIFY(bytes.contains("\n  \"diffuse\": [0.8, 0.8, 0.8],\n"));
        QCOMPARE(bytes.count('\n'), std::ranges::count(parameters(), false, &Parameter::isSparse) + 6);
    }

    void aMapsOwnTilingIsWrittenOnlyWhereItDiffers() {
        const Preset preset = require(
            read(presetWith("'occlusion_uv_scale': [1, 1], 'normal_uv_scale': [5, 5], 'uv_scale': [5, 5]")));
        QVERIFY(tilingOf(preset.material, Slot::Occlusion).scale == (Pair{1, 1}));
        QVERIFY(tilingOf(preset.material, Slot::Base).scale == (Pair{5, 5}));
        const QByteArray bytes = bytesOf(preset);
        QVERIFY2(bytes.contains("occlusion_uv_scale") && bytes.count("_uv_") == 1, bytes);
    }

    void pathsAreRelativeAndBackslashesAreRead() {
        Preset preset = require(read(presetWith("'base_map': '..\\\\maps\\\\a.png'")));
        QCOMPARE(preset.material.maps[Slot::Base].path, m_folder.path("maps/a.png"));
        preset.preview.mesh = m_folder.path("presets/cube"); // a file, not the built-in
        QVERIFY(bytesOf(preset).contains("\"base_map\": \"../maps/a.png\""));
        QVERIFY(require(read(bytesOf(preset))) == preset);
    }

    void hexColoursAndWindowsTextAreRead() {
        const Preset preset = require(
            read("\uFEFF" + presetWith("'name': 'Röd',\n'diffuse': '#FF3300'").replace("\n", "\r\n")));
        QCOMPARE(preset.material.name, "Röd");
        QVERIFY(preset.material.diffuse == (Color{1, 0.2, 0}));
    }

    void unknownKeysWarnAndSurvive() {
        const Preset preset = require(
            read(presetWith("'difuse': {'a': [1, null]}, 'bloom': false, 'preview': {'later': 'x'}")));
        QCOMPARE(m_warnings.size(), 3);
        QVERIFY(m_warnings[0].cause.contains("into \"preview\""));
        QVERIFY(m_warnings[1].cause.contains("\"diffuse\""));
        QVERIFY(preset.preview.bloom);
        QVERIFY(bytesOf(preset).contains("\"difuse\": {\"a\":[1,null]}"));
        QVERIFY(require(read(bytesOf(preset))) == preset);
    }

    void errorsNameTheKeyAndWhatIsAllowed() {
        const std::pair<const char*, const char*> cases[] = {
            {"'specular_power': 0", "\"specular_power\" must be a number from 1 to 1024, not 0"},
            {"'roughness': '0.5'", "\"roughness\" must be a number from 0 to 1"},
            {"'diffuse': [255, 128, 0]", "\"diffuse\" must be three numbers from 0 to 1"},
            {"'diffuse': [1, 1]", "\"diffuse\" must be three"},
            {"'diffuse': '#12345g'", "#rrggbb"},
            {"'uv_scale': [1, '2']", "\"uv_scale\" must be two numbers"},
            {"'shading': 'blinn'", "one of phong, lambert, pbr"},
            {"'base_map': 3", "\"base_map\" must be a file's path"},
            {"'preview': {'bloom': 1}", "\"bloom\" must be true or false"},
            {"'preview': []", "\"preview\" must be an object"},
            {"'name': 'a' 'shading': 'pbr'", "line 2"},
            {"'name': 'a',\n  'roughness': NaN,\n'metallic': 1", "reads: \"roughness\": NaN,"},
            {"'name': 'R\xF6'", "Line 2 is not UTF-8"}};
        for (const auto& [keys, expected] : cases) {
            const QString message = read(presetWith(keys)).error().message();
            QVERIFY2(message.contains(expected) && message.contains("a.mat"), qPrintable(keys + message));
        }
        QVERIFY(read("{'format': 'relievo-material', 'version': 7}").error().cause.contains("version 7"));
        QVERIFY(read("{'format': 'relievo-material'}").error().cause.contains("\"version\""));
    }

    void badTypedValuesAreRefused() {
        for (const char* text : {"", "nan", "inf", "0,5", "1e999", "half", "1.01"})
            QVERIFY2(!valueFromText(parameter("roughness"), text), text);
        QVERIFY(!valueFromText(parameter("diffuse"), "0,5,0,5,0,5"));
        QVERIFY(!valueFromText(parameter("mesh"), ""));
    }

    void decimalCommaLocaleChangesNothing() {
        const QByteArray usual = bytesOf({});
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale::German);
        QCOMPARE(bytesOf({}), usual);
        QVERIFY(require(read(usual)) == Preset());
        QVERIFY(require(valueFromText(parameter("specular_power"), "1.024")) == Value(1.024));
    }

    void foreignFilesAreNamedAndNotReplaceable() {
        const std::pair<const char*, const char*> cases[] = {
            {"%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!21 &2100000\nMaterial:\n", "Unity"},
            {"MATLAB 5.0 MAT-file, Platform: GLNXA64", "MATLAB"},
            {"material {\n    name : Lit\n}\n", "Filament"},
            {"{'format': 'other', 'version': 1}", "another program"}};
        for (const auto& [bytes, program] : cases) {
            QVERIFY2(read(bytes).error().cause.contains(program), program);
            QVERIFY(checkMatReplaceable(m_folder.path("presets/a.mat")).error().cause.contains(program));
        }
        QVERIFY(checkMatReplaceable(m_folder.path("new.mat")));
        QVERIFY(checkMatReplaceable(m_folder.write("damaged.mat", bytesOf({}).left(90))));
    }

    void publishedUnityMaterialsAreRefusedByName() {
        SKIP_WITHOUT_DATA();
        QDirIterator files(dataPath("unity"), {"*.mat"}, QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(files.hasNext());
        while (files.hasNext())
            QVERIFY2(readMatFile(files.next(), m_warnings).error().cause.contains("Unity"),
                     qPrintable(files.filePath()));
    }
};

RELIEVO_TEST(MatFileTest)

} // namespace relievo::test

#include "MatFileTest.moc"
