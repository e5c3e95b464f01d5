#include "viewport/meshfile/GltfEmission.h"

#include "materials/model/Parameter.h"
#include "viewport/meshfile/GltfHeaderCheck.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace relievo {

GltfEmission::GltfEmission(const QString& path) {
    if (path.isEmpty())
        return;
    const QJsonDocument root = QJsonDocument::fromJson(gltfJson(path));
    for (const QJsonValue material : root["materials"].toArray()) {
        const QJsonValue color = material["emissiveFactor"];
        const QJsonValue extension = material["extensions"]["KHR_materials_emissive_strength"];
        m_entries.emplace(material["name"].toString(),
                          Entry{{color[0].toDouble(), color[1].toDouble(), color[2].toDouble()},
                                extension["emissiveStrength"].toDouble(1)});
    }
}

void GltfEmission::apply(const QString& name, Material& material) const {
    const auto isSame = [](double encoded, double linear) {
        return std::abs(srgbToLinear(encoded) - linear) < 1e-4;
    };
    const Color& color = material.emissive;
    const auto [first, last] = m_entries.equal_range(name);
    const auto found = std::find_if(first, last, [&](const auto& entry) {
        const Color& linear = entry.second.linear;
        return isSame(color.r, linear.r) && isSame(color.g, linear.g) && isSame(color.b, linear.b);
    });
    if (found != last)
        material.emissiveStrength =
            std::clamp(found->second.strength, 0.0, parameter("emissive_strength").range.max);
}

} // namespace relievo
