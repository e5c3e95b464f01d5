#include "materials/exchange/common/ImportedMaterial.h"

#include "materials/core/NamedPath.h"
#include "materials/core/UdimNames.h"
#include "materials/model/Parameter.h"

#include <QDir>

#include <algorithm>

namespace relievo {

QString ImportOptions::pathOf(const QString& name, const QString& path) const {
    constexpr qsizetype longestPath = 4096;
    return name.size() > longestPath ? besideFile(name.left(longestPath), path) : locate(name, path);
}

QString ImportOptions::besideFile(const QString& name, const QString& path) {
    return firstUdimTile(namedPath(QFileInfo(path).absoluteDir(), QString(name).replace('\\', '/')));
}

double tidy(double value) {
    return std::isfinite(value) ? QString::number(value, 'g', 6).toDouble() : 0;
}

std::optional<double> readNumber(QStringView text) {
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

Color pickedColor(const Color& linear) {
    return {tidy(linearToSrgb(linear.r)), tidy(linearToSrgb(linear.g)), tidy(linearToSrgb(linear.b))};
}

void showVertexColors(Material& material) {
    material.vertexColors = VertexColors::Rgb;
    material.diffuse = grey(1);
}

QString nameFromBytes(const QByteArray& bytes) {
    if (QByteArrayView(bytes).isValidUtf8())
        return QString::fromUtf8(bytes);
    QString name;
    for (const char byte : bytes)
        name += quint8(byte) < 0x80 ? QString(QChar(byte)) : QString::asprintf("%%%02X", quint8(byte));
    return name;
}

void setLinearEmission(Material& material, const Color& linear) {
    const double peak = std::max({1.0, linear.r, linear.g, linear.b});
    material.emissive = pickedColor({linear.r / peak, linear.g / peak, linear.b / peak});
    material.emissiveStrength = tidy(peak);
}

Material withinRanges(const Material& material) {
    Preset preset{material, {}};
    const auto unit = [](double channel) { return std::clamp(channel, 0.0, 1.0); };
    for (const Parameter& row : parameters()) {
        if (row.inPreview() ||
            (row.kind != Kind::Number && row.kind != Kind::Pair && row.kind != Kind::Color) ||
            !row.isSetIn(preset))
            continue;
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
    if (given == held)
        return values;
    for (const Parameter& row : parameters())
        if (row.isSetIn(given) && row.get(given) != row.get(held))
            values << tr("a value of %1 beyond its range here").arg(row.key);
    return values;
}

Warnings notShown(QStringList features, const QString& path) {
    features.removeDuplicates();
    if (features.isEmpty())
        return {};
    return {{tr("Relievo does not show this part of the material: %1.").arg(features.join("; ")), path}};
}

Warnings notShownOnParts(const PartsByFeature& parts, const QString& path) {
    constexpr qsizetype maxWarnings = 30;
    Warnings warnings;
    for (auto [feature, names] : parts) {
        if (warnings.size() == maxWarnings)
            return warnings << Error{
                       tr("%1 more such things are not shown.").arg(std::ssize(parts) - maxWarnings), path};
        names.removeDuplicates();
        warnings << Error{tr("On %1, Relievo does not show %2.").arg(quotedList(names), feature), path};
    }
    return warnings;
}

} // namespace relievo
