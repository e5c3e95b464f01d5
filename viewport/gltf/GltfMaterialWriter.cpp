#include "viewport/gltf/GltfMaterialWriter.h"

#include "materials/core/Text.h"
#include "materials/exchange/common/ChannelPacking.h"
#include "materials/exchange/common/Simplifying.h"
#include "viewport/gltf/GltfLayers.h"

#include <QJsonArray>
#include <glm/trigonometric.hpp>

namespace relievo {
namespace {

/// glTF's V runs down the image.
QJsonObject textureTransform(const Tiling& tiling) {
    const double angle = glm::radians(std::remainder(tiling.rotation, 360.0));
    QJsonObject json{{"scale", QJsonArray{tiling.scale.x, tiling.scale.y}},
                     {"offset", QJsonArray{tiling.offset.x - std::sin(angle) * tiling.scale.y,
                                           1 - std::cos(angle) * tiling.scale.y - tiling.offset.y}}};
    if (angle != 0)
        json["rotation"] = angle;
    return json;
}

class MaterialWriter {
public:
    MaterialWriter(const Portable& portable, const TextureAdder& addTexture, QStringList& extensions,
                   ExportFiles& output)
        : m_portable(portable), m_material(portable.material), m_addTexture(addTexture),
          m_extensions(extensions), m_output(output) {}

    QJsonObject json() {
        if (!m_material.name.isEmpty())
            m_json["name"] = m_material.name;
        addSurface();
        addEmission();
        addLayers();
        if (m_portable.has(Slot::Normal))
            m_json["normalTexture"] = addNormals(Slot::Normal, m_material.normalStrength);
        if (m_portable.isSeeThrough())
            m_json["alphaMode"] = m_portable.isCutout() ? "MASK" : "BLEND";
        if (m_portable.isCutout())
            m_json["alphaCutoff"] = m_material.opacityCutoff;
        if (m_material.shading == Shading::Unlit)
            m_ownExtensions["KHR_materials_unlit"] = {};
        QJsonObject extensions;
        for (const auto& [name, values] : m_ownExtensions)
            extensions[used(name)] = values;
        if (!extensions.isEmpty())
            m_json["extensions"] = extensions;
        return m_json;
    }

private:
    /// Of two maps that glTF keeps in one image: the one whose tiling that image gets.
    Slot leaderOf(Slot first, Slot second) {
        if (m_portable.has(first) && m_portable.has(second) &&
            tilingOf(m_material, first) != tilingOf(m_material, second))
            m_output.drop(
                ownTilingKeys(second),
                tr("The %1 map takes the tiling of the %2 map, because glTF keeps both in one image.")
                    .arg(slotInfo(second).label, slotInfo(first).label));
        return m_portable.has(first) ? first : second;
    }

    void addSurface() {
        const Color base = linearColor(m_material.diffuse);
        QJsonObject surface{{"baseColorFactor", QJsonArray{base.r, base.g, base.b, m_material.opacity}},
                            {"roughnessFactor", m_material.roughness},
                            {"metallicFactor", m_material.metallic}};
        if (const Slot slot = leaderOf(Slot::Base, Slot::Opacity); m_portable.has(slot))
            surface["baseColorTexture"] = addTexture("base", packBaseAndOpacity(m_portable), slot);
        const Slot leader = leaderOf(Slot::Roughness, Slot::Metallic);
        const bool packsOcclusion = tilingOf(m_material, Slot::Occlusion) == tilingOf(m_material, leader);
        const Layer occlusion = layerOf(m_portable, Slot::Occlusion);
        QJsonObject packed;
        if (m_portable.has(leader) || (occlusion.image && packsOcclusion))
            packed = addTexture(
                "orm",
                packLayers({packsOcclusion ? occlusion : Layer(), layerOf(m_portable, Slot::Roughness),
                            layerOf(m_portable, Slot::Metallic)},
                           m_material.uvWrap),
                leader);
        if (m_portable.has(leader))
            surface["metallicRoughnessTexture"] = packed;
        if (occlusion.image) {
            if (!packsOcclusion)
                packed = addTexture("occlusion", packLayers({occlusion}, m_material.uvWrap), Slot::Occlusion);
            packed["strength"] = m_material.occlusionStrength;
            m_json["occlusionTexture"] = packed;
        }
        m_json["pbrMetallicRoughness"] = surface;
    }

    /// The factor ends at 1, and takes as much of the strength as it can for readers without the extension.
    void addEmission() {
        if (!m_portable.emits())
            return;
        const Color light = linearColor(m_material.emissive, m_material.emissiveStrength);
        const double peak = std::max({light.r, light.g, light.b, 1.0});
        m_json["emissiveFactor"] = QJsonArray{light.r / peak, light.g / peak, light.b / peak};
        if (peak > 1)
            m_ownExtensions["KHR_materials_emissive_strength"]["emissiveStrength"] = peak;
        if (m_portable.has(Slot::Emissive))
            m_json["emissiveTexture"] =
                addTexture("emissive", packColor(m_portable, Slot::Emissive), Slot::Emissive);
    }

    void addLayers() {
        for (const GltfLayerValue& value : gltfLayerValues) {
            if (!shadesWith(m_material, value.slot))
                continue;
            QJsonObject& json = m_ownExtensions[value.extension];
            const double number = value.number ? m_material.*value.number : 1;
            if (value.color) {
                const auto [r, g, b] = linearColor(m_material.*value.color, number);
                json[value.factorKey] = QJsonArray{r, g, b};
            } else if (value.number) {
                json[value.factorKey] = number;
            }
            if (value.textureKey && m_portable.has(value.slot))
                json[value.textureKey] = addLayerMap(value);
        }
        if (hasLayer(m_material, PbrLayer::Anisotropy))
            m_ownExtensions["KHR_materials_anisotropy"]["anisotropyRotation"] =
                glm::radians(std::remainder(m_material.anisotropyRotation, 360.0));
        if (m_material.thickness == 0)
            m_ownExtensions.erase("KHR_materials_volume");
    }

    QJsonObject addLayerMap(const GltfLayerValue& value) {
        const SlotInfo& info = slotInfo(value.slot);
        const SharedImage& image = m_portable.images[value.slot];
        if (info.content == Content::Normal)
            return addNormals(value.slot, m_material.clearcoatNormalStrength);
        if (info.content == Content::Color)
            return addTexture(info.stem, packColor(m_portable, value.slot), value.slot);
        // Grey serves for any of red, green and blue.
        const std::vector<Layer> layers =
            info.content == Content::SeveralValues
                ? std::vector<Layer>{{image, Channel::R}, {image, Channel::G}, {image, Channel::B}}
                : std::vector<Layer>(value.channel == Channel::A ? 4 : 1, layerOf(m_portable, value.slot));
        return addTexture(info.stem, packLayers(layers, m_material.uvWrap), value.slot);
    }

    QJsonObject addNormals(Slot slot, double strength) {
        QJsonObject reference =
            addTexture(slotInfo(slot).stem, packNormals(*m_portable.images[slot], slot), slot);
        reference["scale"] = strength;
        return reference;
    }

    QJsonObject addTexture(const QString& role, const PackedImage& image, Slot slot) {
        const Tiling tiling = tilingOf(m_material, slot);
        QJsonObject reference = m_addTexture(role, image, tiling);
        if (!tiling.liesLike({.set = tiling.set}))
            reference["extensions"] = QJsonObject{{used("KHR_texture_transform"), textureTransform(tiling)}};
        return reference;
    }

    QString used(const QString& extension) {
        if (!m_extensions.contains(extension))
            m_extensions << extension;
        return extension;
    }

    const Portable& m_portable;
    const Material& m_material;
    const TextureAdder& m_addTexture;
    QStringList& m_extensions;
    ExportFiles& m_output;
    QJsonObject m_json;
    std::map<QString, QJsonObject> m_ownExtensions;
};

} // namespace

QJsonObject gltfMaterial(const Portable& portable, const TextureAdder& addTexture, QStringList& extensions,
                         ExportFiles& output) {
    return MaterialWriter(portable, addTexture, extensions, output).json();
}

} // namespace relievo
