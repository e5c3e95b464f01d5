#include "materials/exchange/unity/UnityWriter.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/exchange/common/ChannelPacking.h"
#include "materials/exchange/common/Simplifying.h"
#include "materials/exchange/unity/UnityMetaWriter.h"
#include "materials/model/ParameterText.h"

#include <QDir>
#include <QJsonValue>
#include <QTextStream>

namespace relievo {
namespace {

/// A material's tags are kept when Unity saves it, so this marks the files that an export may replace.
constexpr const char* exportTag = "    ExportedBy: Relievo";

enum class UnityPipeline { Standard, Urp };

/// Unity's BlendMode.
enum Blend { Zero = 0, One = 1, SourceAlpha = 5, OneMinusSourceAlpha = 10 };

class UnityWriter {
public:
    UnityWriter(const Portable& portable, UnityPipeline pipeline, const QString& folder, const QString& name,
                ExportFiles& output)
        : m_portable(portable), m_material(portable.material), m_isUrp(pipeline == UnityPipeline::Urp),
          m_folder(folder), m_name(name), m_output(output) {}

    QByteArray text() {
        addBase();
        addMask();
        addRelief();
        addEmission();
        addOpacity();
        m_keywords.sort();
        const bool isCutout = m_portable.isCutout();
        QStringList lines{
            "%YAML 1.1", "%TAG !u! tag:unity3d.com,2011:", "--- !u!21 &2100000",
            "Material:", "  serializedVersion: 6", "  m_ObjectHideFlags: 0",
            "  m_Name: " + jsonText(m_name), // a JSON string is a YAML string
            m_isUrp ? "  m_Shader: {fileID: 4800000, guid: 933532a4fcc9baf4fa0491de14d08ed7, type: 3}"
                    : "  m_Shader: {fileID: 46, guid: 0000000000000000f000000000000000, type: 0}",
            "  m_ShaderKeywords: " + m_keywords.join(' '),
            // 4 says that emission is black, on which Unity switches it off.
            QString("  m_LightmapFlags: %1").arg(m_portable.emits() ? 2 : 4),
            QString("  m_CustomRenderQueue: %1")
                .arg(isCutout      ? 2450
                     : isBlended() ? 3000
                                   : -1),
            "  stringTagMap:", exportTag,
            QString("    RenderType: %1")
                .arg(isCutout      ? "TransparentCutout"
                     : isBlended() ? "Transparent"
                                   : "Opaque"),
            "  m_SavedProperties:", "    serializedVersion: 3"};
        lines << "    m_TexEnvs:" << m_textures << "    m_Floats:" << m_floats << "    m_Colors:" << m_colors;
        return (lines.join('\n') + '\n').toUtf8();
    }

private:
    [[nodiscard]] bool isBlended() const { return m_portable.isSeeThrough() && !m_portable.isCutout(); }

    void addBase() {
        QString guid;
        if (m_portable.has(Slot::Base) || m_portable.has(Slot::Opacity))
            guid = addImage("BaseColor", packBaseAndOpacity(m_portable),
                            m_portable.has(Slot::Opacity) ? UnityTextureKind::ColorWithOpacity
                                                          : UnityTextureKind::Color);
        setTexture(m_isUrp ? "_BaseMap" : "_MainTex", guid); // even when empty: its tiling drives every map
        setColor(m_isUrp ? "_BaseColor" : "_Color", m_material.diffuse, m_material.opacity);
    }

    /// The map replaces the metallic factor, and smoothness is not proportional to roughness, so both factors
    /// go into it.
    void addMask() {
        const bool hasSurfaceMap = m_portable.has(Slot::Metallic) || m_portable.has(Slot::Roughness);
        // Standard decodes its metallic slider from sRGB.
        setFloat("_Metallic", m_isUrp ? m_material.metallic : linearToSrgb(m_material.metallic));
        setFloat(m_isUrp ? "_Smoothness" : "_Glossiness", hasSurfaceMap ? 1 : 1 - m_material.roughness);
        setFloat("_SmoothnessTextureChannel", 0);
        setFloat(m_isUrp ? "_WorkflowMode" : "_GlossMapScale", 1);
        if (!hasSurfaceMap && !m_portable.has(Slot::Occlusion))
            return;
        const PackedImage mask =
            packLayers({layerOf(m_portable, Slot::Metallic).times(m_material.metallic),
                        layerOf(m_portable, Slot::Occlusion), Layer().times(0),
                        layerOf(m_portable, Slot::Roughness).times(m_material.roughness).inverted()},
                       m_material.uvWrap);
        const QString guid = addImage("Mask", mask, UnityTextureKind::Data);
        if (hasSurfaceMap) {
            setTexture("_MetallicGlossMap", guid);
            m_keywords << (m_isUrp ? "_METALLICSPECGLOSSMAP" : "_METALLICGLOSSMAP");
        }
        if (m_portable.has(Slot::Occlusion)) {
            setTexture("_OcclusionMap", guid);
            setFloat("_OcclusionStrength", m_material.occlusionStrength);
            if (m_isUrp)
                m_keywords << "_OCCLUSIONMAP";
        }
    }

    void addRelief() {
        if (m_portable.has(Slot::Normal)) {
            setTexture("_BumpMap",
                       addImage("Normal", packNormals(*m_portable.images[Slot::Normal], Slot::Normal),
                                UnityTextureKind::Normal));
            setFloat("_BumpScale", m_material.normalStrength);
            m_keywords << "_NORMALMAP";
        }
        if (m_portable.has(Slot::DetailNormal)) {
            // The detail colour's tiling drives it: in Standard across the mesh's UVs, in URP across the main
            // maps.
            setTexture("_DetailAlbedoMap", {},
                       m_isUrp ? Tiling{.scale = {m_material.detailScale, m_material.detailScale}}
                               : tilingOf(m_material, Slot::DetailNormal));
            setTexture("_DetailNormalMap",
                       addImage("DetailNormal",
                                packNormals(*m_portable.images[Slot::DetailNormal], Slot::DetailNormal),
                                UnityTextureKind::Normal));
            setFloat("_DetailNormalMapScale", m_material.detailStrength);
            m_keywords << "_DETAIL_MULX2";
            if (!m_keywords.contains("_NORMALMAP"))
                m_keywords << "_NORMALMAP";
        }
        if (m_portable.has(Slot::Height)) {
            setTexture("_ParallaxMap", addImage("Height", packHeight(m_portable), UnityTextureKind::Data));
            setFloat("_Parallax", m_material.heightDepth);
            m_keywords << "_PARALLAXMAP";
        }
    }

    void addEmission() {
        // URP's colour is tagged as HDR, which Unity stores linear.
        const Color light = linearColor(m_material.emissive, m_material.emissiveStrength);
        setColor("_EmissionColor", m_isUrp ? light : encodedColor(light), 1);
        if (m_portable.emits())
            m_keywords << "_EMISSION";
        if (m_portable.has(Slot::Emissive))
            setTexture("_EmissionMap",
                       addImage("Emission", packColor(m_portable, Slot::Emissive), UnityTextureKind::Color));
    }

    /// Unity's inspector derives the blend state and keywords from the mode, but loading a file does not.
    void addOpacity() {
        if (m_isUrp) {
            setFloat("_Surface", isBlended());
            setFloat("_AlphaClip", m_portable.isCutout());
            setFloat("_Blend", 0);
            setFloat("_BlendModePreserveSpecular", 0);
        } else {
            setFloat("_Mode", m_portable.isCutout() ? 1 : isBlended() ? 2 : 0);
        }
        setFloat("_Cutoff", m_material.opacityCutoff);
        setFloat("_SrcBlend", isBlended() ? SourceAlpha : One);
        setFloat("_DstBlend", isBlended() ? OneMinusSourceAlpha : Zero);
        setFloat("_ZWrite", !isBlended());
        if (m_portable.isCutout())
            m_keywords << "_ALPHATEST_ON";
        if (isBlended())
            m_keywords << (m_isUrp ? "_SURFACE_TYPE_TRANSPARENT" : "_ALPHABLEND_ON");
    }

    /// Returns its GUID.
    QString addImage(const QString& role, const PackedImage& image, UnityTextureKind kind) {
        const QString name =
            m_output.addImage({{}, m_name + '_' + role, m_name, role}, image, m_material.uvWrap);
        QString guid = lastingGuid(m_folder.filePath(name));
        m_output.files.push_back(
            {name + ".meta", textureMeta(guid, kind, m_output.images.back(),
                                         role == "DetailNormal" ? Wrap::Repeat : m_material.uvWrap)});
        return guid;
    }

    void setTexture(const QString& key, const QString& guid, const std::optional<Tiling>& own = {}) {
        const Tiling tiling = own.value_or(tilingOf(m_material));
        const auto pair = [](const Pair& value) {
            return QString("{x: %1, y: %2}").arg(decimal(value.x), decimal(value.y));
        };
        const QString texture =
            guid.isEmpty() ? "{fileID: 0}" : "{fileID: 2800000, guid: " + guid + ", type: 3}";
        m_textures << "    - " + key + ':' << "        m_Texture: " + texture
                   << "        m_Scale: " + pair(tiling.scale) << "        m_Offset: " + pair(tiling.offset);
    }

    void setFloat(const QString& key, double value) { m_floats << "    - " + key + ": " + decimal(value); }

    void setColor(const QString& key, const Color& color, double alpha) {
        m_colors << QString("    - %1: {r: %2, g: %3, b: %4, a: %5}")
                        .arg(key, decimal(color.r), decimal(color.g), decimal(color.b), decimal(alpha));
    }

    const Portable& m_portable;
    const Material& m_material;
    bool m_isUrp;
    QDir m_folder;
    QString m_name;
    ExportFiles& m_output;
    QStringList m_keywords;
    QStringList m_textures;
    QStringList m_floats;
    QStringList m_colors;
};

Status addMaterial(Portable& portable, UnityPipeline pipeline, const QString& folder, ExportFiles& output) {
    const QString& name = portable.fileStem;
    const QString path = QDir(folder).filePath(name + ".mat");
    if (const QString existing = QTextStream(readFileStart(path, limits::foreignMaterialBytes)).readAll();
        !existing.isEmpty() && !existing.contains('\n' + QString(exportTag)))
        return Error{
            tr("This .mat is not an earlier export for Unity, so it was not replaced. Choose another "
               "folder, or rename the material."),
            path};
    output.startPart(portable.part);
    if (output.options.format == ShippedFormat::Dds)
        output.drop(
            {}, tr("Unity takes a DDS as it is, upside down. PNG lets Unity compress for each platform."));
    simplify(portable,
             {.strength = pipeline == UnityPipeline::Urp ? StrengthRule::Scale : StrengthRule::RebuildZ},
             output);
    convertToPbr(portable, output);
    straightenTiling(portable, output);
    output.addMain(name + ".mat", UnityWriter(portable, pipeline, folder, name, output).text());
    output.files.push_back({name + ".mat.meta", materialMeta(lastingGuid(path))});
    return success;
}

Status addMaterials(std::span<Portable> materials, UnityPipeline pipeline, const QString& folder,
                    ExportFiles& output) {
    for (Portable& portable : materials)
        if (Status added = addMaterial(portable, pipeline, folder, output); !added)
            return added;
    return success;
}

} // namespace

Status writeUnityStandard(std::span<Portable> materials, const QString& path, ExportFiles& output) {
    return addMaterials(materials, UnityPipeline::Standard, path, output);
}

Status writeUnityUrp(std::span<Portable> materials, const QString& path, ExportFiles& output) {
    return addMaterials(materials, UnityPipeline::Urp, path, output);
}

} // namespace relievo
