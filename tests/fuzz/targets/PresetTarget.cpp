#include "materials/model/MatFile.h"
#include "materials/model/ParameterText.h"
#include "tests/fuzz/targets/FuzzTarget.h"
#include "tests/support/RandomValues.h"

namespace relievo::test {
namespace {

QByteArrayList presetSeeds() {
    QByteArrayList seeds{matFileBytes({}, "a.mat"),
                         R"({"format": "relievo-material", "version": 1, "base_map": "..\\a b/\u00e4.png",
        "diffuse": "#ff8000", "later": [{"a": null}, 1e300], "preview": {"mesh": "./cube", "x": "y"}})"};
    for (const Parameter& row : parameters()) {
        const QByteArray key = row.key.toUtf8();
        const QByteArray value = valueToJson(row, row.defaultValue(), {}).toUtf8();
        const QByteArray entry = '"' + key + "\":" + value;
        seeds << key + '=' + QByteArray(value).replace('"', "")
              << R"({"format":"relievo-material","version":1,)" +
                     (row.inPreview() ? "\"preview\":{" + entry + '}' : entry) + '}';
    }
    return seeds;
}

/// As `--set KEY=VALUE`.
std::optional<Preset> typed(const QString& text) {
    const Parameter* row = findParameter(text.section('=', 0, 0));
    if (!row)
        return std::nullopt;
    const Result<Value> value = valueFromText(*row, text.section('=', 1));
    if (!value) {
        promise(value.error().cause.contains(row->key), "a refused value names its key");
        return std::nullopt;
    }
    Preset preset;
    row->set(preset, *value);
    return preset;
}

std::optional<Preset> read(const QByteArray& bytes) {
    const QString path = inputFile("presets/a.mat", bytes);
    Warnings messages;
    const Result<Preset> preset = readMatFile(path, messages);
    if (!preset)
        messages << preset.error();
    for (const Error& message : messages)
        promiseFileAndCause(message, path);
    return preset ? std::optional(*preset) : std::nullopt;
}

bool runPresetInput(const QByteArray& input) {
    std::optional<Preset> preset = typed(QString::fromUtf8(input));
    if (!preset)
        preset = read(input);
    if (!preset)
        return false;
    dropRedundantTilings(*preset);
    if (preset->parts) {
        for (auto& [name, material] : *preset->parts) {
            Preset part{material};
            dropRedundantTilings(part);
            material = part.material;
        }
    }
    promiseRoundTrip(*preset);
    return true;
}

} // namespace

FuzzTarget presetTarget() {
    return {"preset", presetSeeds, runPresetInput};
}

} // namespace relievo::test
