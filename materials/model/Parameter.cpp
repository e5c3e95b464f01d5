#include "materials/model/Parameter.h"

#include "materials/core/Text.h"
#include "materials/model/ParameterRows.h"

#include <QHash>

#include <algorithm>

namespace relievo {

bool Parameter::offers(const QString& text) const {
    return std::any_of(choices.begin(), choices.end(),
                       [&](const Choice& choice) { return choice.key == text; });
}

Value Parameter::defaultValue() const {
    static const Preset defaults;
    return get(defaults);
}

bool Parameter::isSetIn(const Preset& preset) const {
    if (followedKey.isEmpty() || !slot)
        return get(preset) != defaultValue();
    return preset.material.ownTilings.contains(*slot) && get(preset) != parameter(followedKey).get(preset);
}

const std::vector<Parameter>& parameters() {
    static const std::vector<Parameter> table = [] {
        ParameterRows rows;
        addMaterialRows(rows);
        addLayerRows(rows);
        addTilingRows(rows);
        addMakeRows(rows);
        addPreviewRows(rows);
        addBakeRows(rows);
        return rows.take();
    }();
    return table;
}

const Parameter* findParameter(const QString& key) {
    static const auto byKey = [] {
        QHash<QString, const Parameter*> rows;
        for (const Parameter& row : parameters())
            rows.insert(row.key, &row);
        return rows;
    }();
    return byKey.value(key);
}

const Parameter& parameter(const QString& key) {
    const Parameter* row = findParameter(key);
    if (!row)
        qFatal("The parameter table has no row %s", qPrintable(key));
    return *row;
}

QString nearestParameterKey(const QString& key) {
    QStringList keys;
    for (const Parameter& row : parameters())
        keys << row.key;
    return nearestWord(key, keys);
}

QString groupLabel(Group group) {
    switch (group) {
    case Group::Maps:
        return tr("Maps");
    case Group::Surface:
        return tr("Surface");
    case Group::Relief:
        return tr("Relief");
    case Group::Emission:
        return tr("Emission");
    case Group::Opacity:
        return tr("Opacity");
    case Group::Layers:
        return tr("Coat, sheen and glass");
    case Group::Tiling:
        return tr("Tiling");
    case Group::Make:
        return tr("Make");
    case Group::Mesh:
        return tr("Mesh");
    case Group::Light:
        return tr("Key light");
    case Group::ExtraLights:
        return tr("Fill and rim lights");
    case Group::Environment:
        return tr("Environment");
    case Group::Bloom:
        return tr("Bloom");
    case Group::Picture:
        return tr("Render");
    case Group::Overlays:
        return tr("Overlays");
    case Group::Camera:
        return tr("Camera");
    case Group::Bake:
        return tr("Bake");
    }
    return {};
}

} // namespace relievo
