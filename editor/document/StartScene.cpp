#include "editor/document/StartScene.h"

#include "materials/model/ParameterText.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSettings>

namespace relievo {
namespace {

const QString settingsGroup = "startScene";

bool isOfScene(const Parameter& row) {
    return row.group >= Group::Light && row.group <= Group::Picture;
}

} // namespace

Preview startScene(const QSettings& settings, Shading shading) {
    // The tone map's toe takes out the sheen that PBR lays over every colour, and would crush Phong's shade.
    // And under an HDRI's sun, plain colours pass a threshold of 1.
    Preset start{.preview = shading == Shading::Pbr
                                ? Preview{.bloomThreshold = 3, .toneMap = ToneMap::Neutral}
                                : Preview()};
    for (const Parameter& row : parameters()) {
        const QString key = settingsGroup + '/' + row.key;
        if (!isOfScene(row) || !settings.contains(key))
            continue;
        const QJsonArray json =
            QJsonDocument::fromJson('[' + settings.value(key).toString().toUtf8() + ']').array();
        if (const Result<Value> value = valueFromJson(row, json.at(0), QDir::rootPath()))
            row.set(start, *value);
    }
    return start.preview;
}

void keepStartScene(QSettings& settings, const std::optional<Preview>& scene) {
    settings.remove(settingsGroup);
    for (const Parameter& row : parameters())
        if (scene && isOfScene(row))
            settings.setValue(settingsGroup + '/' + row.key,
                              valueToJson(row, row.get({{}, *scene}), QDir::rootPath()));
}

} // namespace relievo
