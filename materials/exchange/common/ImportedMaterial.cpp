#include "materials/exchange/common/ImportedMaterial.h"

#include "materials/core/NamedPath.h"
#include "materials/model/Parameter.h"

#include <QDir>

#include <algorithm>

namespace relievo {

QString ImportOptions::pathOf(const QString& name, const QString& path) const {
    constexpr qsizetype longestPath = 4096;
    return name.size() > longestPath ? besideFile(name.left(longestPath), path) : locate(name, path);
}

QString ImportOptions::besideFile(const QString& name, const QString& path) {
    return namedPath(QFileInfo(path).absoluteDir(), QString(name).replace('\\', '/'));
}

double tidy(double value) {
    return std::isfinite(value) ? QString::number(value, 'g', 6).toDouble() : 0;
}

std::optional<double> readNumber(QStringView text) {
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

void setLinearEmission(Material& material, const Color& linear) {
    const double peak = std::max({1.0, linear.r, linear.g, linear.b});
    const auto encoded = [&](double channel) { return tidy(linearToSrgb(channel / peak)); };
    material.emissive = {encoded(linear.r), encoded(linear.g), encoded(linear.b)};
    material.emissiveStrength = tidy(peak);
}

Material withinRanges(const Material& material) {
    Preset preset{material, {}};
    const auto unit = [](double channel) { return std::clamp(channel, 0.0, 1.0); };
    for (const Parameter& row : parameters()) {
        const auto clamped = [&](double number) { return std::clamp(number, row.range.min, row.range.max); };
        const Value value = row.get(preset);
        if (const auto* number = std::get_if<double>(&value))
            row.set(preset, clamped(*number));
        else if (const auto* pair = std::get_if<Pair>(&value))
            row.set(preset, Pair{clamped(pair->x), clamped(pair->y)});
        else if (const auto* color = std::get_if<Color>(&value))
            row.set(preset, Color{unit(color->r), unit(color->g), unit(color->b)});
    }
    return preset.material;
}

QStringList valuesOutOfRange(const Material& material) {
    const Preset given{material, {}};
    const Preset held{withinRanges(material), {}};
    QStringList values;
    for (const Parameter& row : parameters())
        if (row.get(given) != row.get(held))
            values << tr("a value of %1 beyond its range here").arg(row.key);
    return values;
}

Warnings notShown(QStringList features, const QString& path) {
    features.removeDuplicates();
    if (features.isEmpty())
        return {};
    return {{tr("Relievo does not show this part of the material: %1.").arg(features.join("; ")), path}};
}

} // namespace relievo
