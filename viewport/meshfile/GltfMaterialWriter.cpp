#include "viewport/meshfile/GltfMaterialWriter.h"

#include "materials/exchange/common/ChannelPacking.h"

#include <QJsonArray>

namespace relievo {
namespace {

class MaterialWriter {
public:
    MaterialWriter(const Portable& portable, const TextureAdder& addTexture, QStringList& extensions)
        : m_portable(portable), m_material(portable.material), m_addTexture(addTexture),
          m_extensions(extensions) {}

    QJsonObject json() {
        if (!m_material.name.isEmpty())
            m_json["name"] = m_material.name;
        addSurface();
        addEmission();
        if (m_portable.has(Slot::Normal)) {
            QJsonObject normals = addTexture("normal", scaledNormals(*m_portable.images[Slot::Normal]));
            normals["scale"] = m_material.normalStrength;
            m_json["normalTexture"] = normals;
        }
        if (m_portable.isSeeThrough())
            m_json["alphaMode"] = m_portable.isCutout() ? "MASK" : "BLEND";
        if (m_portable.isCutout())
            m_json["alphaCutoff"] = m_material.opacityCutoff;
        return m_json;
    }

private:
    void addSurface() {
        const Color base = linearColor(m_material.diffuse);
        QJsonObject surface{{"baseColorFactor", QJsonArray{base.r, base.g, base.b, m_material.opacity}},
                            {"roughnessFactor", m_material.roughness},
                            {"metallicFactor", m_material.metallic}};
        if (m_portable.has(Slot::Base) || m_portable.has(Slot::Opacity))
            surface["baseColorTexture"] = addTexture("base", packBaseAndOpacity(m_portable));
        const bool hasSurfaceMap = m_portable.has(Slot::Roughness) || m_portable.has(Slot::Metallic);
        if (hasSurfaceMap || m_portable.has(Slot::Occlusion)) {
            QJsonObject packed = addTexture(
                "orm", packLayers({layerOf(m_portable, Slot::Occlusion), layerOf(m_portable, Slot::Roughness),
                                   layerOf(m_portable, Slot::Metallic)},
                                  m_material.uvWrap));
            if (hasSurfaceMap)
                surface["metallicRoughnessTexture"] = packed;
            if (m_portable.has(Slot::Occlusion)) {
                packed["strength"] = m_material.occlusionStrength;
                m_json["occlusionTexture"] = packed;
            }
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
            m_json["extensions"] = extension("KHR_materials_emissive_strength", {{"emissiveStrength", peak}});
        if (m_portable.has(Slot::Emissive))
            m_json["emissiveTexture"] = addTexture("emissive", packColor(m_portable, Slot::Emissive));
    }

    QJsonObject addTexture(const QString& role, const Image& image) {
        QJsonObject reference{{"index", m_addTexture(role, image)}};
        if (m_portable.isScaledOrOffset()) {
            const Pair& scale = m_material.uvScale;
            const Pair& offset = m_material.uvOffset;
            // glTF's V runs down the image.
            reference["extensions"] = extension("KHR_texture_transform",
                                                {{"scale", QJsonArray{scale.x, scale.y}},
                                                 {"offset", QJsonArray{offset.x, 1 - scale.y - offset.y}}});
        }
        return reference;
    }

    QJsonObject extension(const QString& name, const QJsonObject& values) {
        if (!m_extensions.contains(name))
            m_extensions << name;
        return {{name, values}};
    }

    const Portable& m_portable;
    const Material& m_material;
    const TextureAdder& m_addTexture;
    QStringList& m_extensions;
    QJsonObject m_json;
};

} // namespace

QJsonObject gltfMaterial(const Portable& portable, const TextureAdder& addTexture, QStringList& extensions) {
    return MaterialWriter(portable, addTexture, extensions).json();
}

} // namespace relievo
