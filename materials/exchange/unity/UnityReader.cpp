#include "materials/exchange/unity/UnityReader.h"

#include "materials/exchange/unity/UnityProject.h"
#include "materials/exchange/unity/UnityShaders.h"
#include "materials/exchange/unity/UnityTextures.h"
#include "materials/model/NormalSettings.h"
#include "materials/model/Slots.h"
#include "materials/model/Tiling.h"
#include "materials/textureset/SlotFilling.h"

namespace relievo {
namespace {

class UnityReader {
public:
    UnityReader(const UnityProperties& properties, UnityProject& project, const QString& path,
                ImportedMaterial& imported)
        : m_properties(properties), m_shader(unityShaderOf(properties)), m_path(path), m_imported(imported),
          m_material(imported.material), m_textures(properties, project, path, imported.warnings),
          m_notShown(unityFeaturesNotShown(properties, m_shader)) {}

    void read() {
        m_material.name = m_properties.name;
        m_material.shading = Shading::Pbr;
        readBase();
        readNormals();
        readMetalOrSpecular();
        readSmoothness();
        readOcclusionAndHeight();
        readEmission();
        readOpacity();
        if (m_shader.isCustom)
            guessOtherMaps();
        m_notShown << valuesOutOfRange(m_material);
        m_material = withinRanges(m_material);
        m_imported.warnings << notShown(m_notShown, m_path);
    }

private:
    [[nodiscard]] bool isHdrp() const { return m_shader.pipeline == Pipeline::Hdrp; }

    [[nodiscard]] double number(const QString& name, double fallback) const {
        const auto found = m_properties.numbers.find(name);
        return found == m_properties.numbers.end() ? fallback : found->second;
    }

    [[nodiscard]] UnityColor color(const QString& name, const Color& fallback) const {
        const auto found = m_properties.colors.find(name);
        return found == m_properties.colors.end() ? UnityColor{fallback} : found->second;
    }

    void readColorMap(Slot slot, const QString& property) {
        const UnityImage& image = m_textures.image(property);
        m_material.maps[slot].path = image.path;
        if (!image.isSrgb.value_or(true))
            m_notShown << tr("%1 read without sRGB").arg(property);
    }

    /// Gives the factor with which the map runs from `atBlack` to `atWhite`, or asks for a remap if none
    /// does.
    double readValueMap(Slot slot, const UnityImage& image, Channel channel, double atBlack, double atWhite) {
        const bool isSrgb = channel != Channel::A && image.isSrgb.value_or(false);
        m_material.maps[slot] = {image.path, channel};
        if (isSrgb || (atBlack != 0 && atWhite != 0)) {
            m_imported.remaps.push_back({slot, atBlack, atWhite, isSrgb});
            return 1;
        }
        m_material.maps[slot].invert = atBlack != 0;
        return tidy(atBlack + atWhite);
    }

    void readBase() {
        readColorMap(Slot::Base, m_shader.baseMap);
        m_material.diffuse = color(m_shader.baseColor, grey(1)).rgb;
        // The base map's tiling drives every main map, even while its own slot is empty.
        m_material.uvScale = m_textures.slot(m_shader.baseMap).scale;
        m_material.uvOffset = m_textures.slot(m_shader.baseMap).offset;
        m_material.uvWrap =
            m_textures.image(m_textures.isSet(m_shader.baseMap) ? m_shader.baseMap : m_shader.normalMap).wrap;
    }

    void readNormals() {
        const UnityImage& normals = m_textures.image(m_shader.normalMap);
        const UnityImage& detail = m_textures.image(isHdrp() ? "" : "_DetailNormalMap");
        const bool isFlipped = (normals.path.isEmpty() ? detail : normals).isGreenFlipped;
        m_material.normalConvention = isFlipped ? Convention::DirectX : Convention::OpenGl;
        if (!detail.path.isEmpty() && detail.isGreenFlipped != isFlipped)
            setConvention(m_material, Slot::DetailNormal, opposite(m_material.normalConvention));
        m_material.maps[Slot::Normal].path = normals.path;
        m_material.normalStrength = number(m_shader.normalScale, 1);
        if (m_shader.pipeline == Pipeline::BuiltIn && m_material.normalStrength != 1)
            m_material.normalStrengthRule = StrengthRule::RebuildZ;
        m_material.uvTurnsNormals = !tilingOf(m_material).isTurned();
        if (normals.bumpiness) {
            // Unity does not document this scale, so its default is taken to mean ours.
            m_material.bumpDepth = tidy(Material().bumpDepth * *normals.bumpiness / 0.25);
            m_material.bumpFilter = normals.isBumpSmooth ? SlopeFilter::Sobel : SlopeFilter::Central;
        }
        if (detail.path.isEmpty())
            return;
        m_material.maps[Slot::DetailNormal].path = detail.path;
        m_material.detailStrength = number("_DetailNormalMapScale", 1);
        // Standard tiles the detail across the mesh's UVs, and URP across the main maps, as we do.
        const Pair main = m_shader.pipeline == Pipeline::BuiltIn ? m_material.uvScale : Pair{1, 1};
        const Pair own = m_textures.slot("_DetailAlbedoMap").scale;
        m_material.detailScale = tidy(own.x / main.x);
        if (std::abs(tidy(own.y / main.y) - m_material.detailScale) > 1e-3 * m_material.detailScale)
            m_notShown << tr("detail that tiles differently along U and V");
    }

    void readMetalOrSpecular() {
        if (m_shader.isSpecularSetup) {
            readColorMap(Slot::Specular, m_shader.specularMap);
            const bool isReplaced = !isHdrp() && !m_material.maps[Slot::Specular].path.isEmpty();
            m_material.specular = isReplaced ? grey(1) : color(m_shader.specularColor, grey(0.2)).rgb;
            // PBR takes it as the reflectance of a non-metal; the slot above serves Phong.
            m_material.maps[Slot::SpecularTint] = m_material.maps[Slot::Specular];
            m_material.specularTint = m_material.specular;
            m_material.specularTintStrength = specularColorAsTint;
            return;
        }
        const double metallic = number("_Metallic", 0);
        const UnityImage& image = m_textures.image(m_shader.metalMap);
        if (image.path.isEmpty()) // Standard alone stores this one sRGB-encoded
            m_material.metallic =
                m_shader.pipeline == Pipeline::BuiltIn ? tidy(srgbToLinear(metallic)) : metallic;
        else if (isHdrp())
            m_material.metallic =
                readValueMap(Slot::Metallic, image, Channel::R, number("_MetallicRemapMin", 0),
                             number("_MetallicRemapMax", metallic));
        else
            m_material.metallic = readValueMap(Slot::Metallic, image, Channel::R, 0, 1);
    }

    void readSmoothness() {
        const bool isInBase = !isHdrp() && number("_SmoothnessTextureChannel", 0) == 1;
        const bool isInSpecular = !isHdrp() && m_shader.isSpecularSetup;
        const UnityImage& image = m_textures.image(isInBase       ? m_shader.baseMap
                                                   : isInSpecular ? m_shader.specularMap
                                                                  : m_shader.metalMap);
        const double min = isHdrp() ? number("_SmoothnessRemapMin", 0) : 0;
        const double max = number(m_shader.smoothnessScale, 1);
        if (image.path.isEmpty() && !isInBase)
            m_material.roughness = tidy(1 - number(m_shader.smoothness, 0.5));
        else if (image.path.isEmpty() || !image.hasAlpha || min == max)
            m_material.roughness = tidy(1 - max);
        else
            m_material.roughness = readValueMap(Slot::Roughness, image, Channel::A, 1 - min, 1 - max);
    }

    void readOcclusionAndHeight() {
        if (const UnityImage& image = m_textures.image(isHdrp() ? m_shader.metalMap : "_OcclusionMap");
            !image.path.isEmpty()) {
            const double darkest = isHdrp() ? number("_AORemapMin", 0) : 1 - number("_OcclusionStrength", 1);
            const double lightest = isHdrp() ? number("_AORemapMax", 1) : 1;
            m_material.maps[Slot::Occlusion] = {image.path, Channel::G};
            if (lightest == 1)
                m_material.occlusionStrength = tidy(1 - darkest);
            if (const bool isSrgb = image.isSrgb.value_or(false); isSrgb || lightest != 1)
                m_imported.remaps.push_back({Slot::Occlusion, lightest == 1 ? 0 : darkest, lightest, isSrgb});
        }
        if (const UnityImage& image = m_textures.image(m_shader.heightMap); !image.path.isEmpty()) {
            readValueMap(Slot::Height, image, isHdrp() ? Channel::R : Channel::G, 0, 1);
            if (!isHdrp())
                m_material.heightDepth = number("_Parallax", 0.02);
            else if (number("_DisplacementMode", 0) != 0) // in metres, so this takes the map as one across
                m_material.heightDepth = number("_HeightAmplitude", 0.02);
        }
    }

    void readEmission() {
        if (!isHdrp() && !m_properties.keywords.contains("_EMISSION"))
            return;
        readColorMap(Slot::Emissive, m_shader.emissionMap);
        // Without its map, the bare colour would make the whole surface glow.
        if (m_textures.isSet(m_shader.emissionMap) && m_material.maps[Slot::Emissive].path.isEmpty())
            return;
        Color light = color(m_shader.emissionColor, {}).rgb;
        if (m_shader.pipeline == Pipeline::BuiltIn) // the others store it linear
            light = linearColor(light);
        setLinearEmission(m_material, light);
    }

    void readOpacity() {
        const bool isBuiltIn = m_shader.pipeline == Pipeline::BuiltIn;
        const bool blends =
            isBuiltIn ? number("_Mode", 0) >= 2 : number(isHdrp() ? "_SurfaceType" : "_Surface", 0) != 0;
        const bool cuts = isBuiltIn ? number("_Mode", 0) == 1
                                    : number(isHdrp() ? "_AlphaCutoffEnable" : "_AlphaClip", 0) != 0;
        if (!blends && !cuts)
            return;
        if (blends && cuts)
            m_notShown << tr("alpha clipping on top of blending");
        m_material.opacityMode = blends ? OpacityMode::Blend : OpacityMode::Cutout;
        m_material.opacityCutoff = number(m_shader.cutoff, 0.5);
        m_material.opacity = color(m_shader.baseColor, grey(1)).alpha;
        const UnityImage& base = m_textures.image(m_shader.baseMap);
        if (!base.path.isEmpty() && base.hasAlpha &&
            (isHdrp() || number("_SmoothnessTextureChannel", 0) != 1))
            m_material.maps[Slot::Opacity] = {base.path, Channel::A};
    }

    /// A custom shader names its slots freely, but mostly with the words that texture files use.
    void guessOtherMaps() {
        m_imported.warnings.prepend({tr("Its shader is none of Standard, URP Lit and HDRP Lit, so the maps "
                                        "and values were matched by "
                                        "name. Check them."),
                                     m_path});
        QStringList unplaced;
        for (const QString& property : m_textures.unread()) {
            const TextureName name = readTextureName(property + ".png");
            bool isPlaced = false;
            for (const SlotUse& use : name.uses) {
                if (!m_material.maps[use.slot].path.isEmpty() || m_textures.image(property).path.isEmpty())
                    continue;
                const UnityImage& image = m_textures.image(property);
                fillSlot(m_material, use.slot, {image.path, use.channel, use.invert});
                if (use.slot == Slot::Normal && image.isGreenFlipped)
                    m_material.normalConvention = Convention::DirectX;
                isPlaced = true;
            }
            if (!isPlaced)
                unplaced << property;
        }
        if (!unplaced.isEmpty())
            m_notShown << tr("the maps of %1").arg(quotedList(unplaced));
    }

    const UnityProperties& m_properties;
    UnityShader m_shader;
    const QString& m_path;
    ImportedMaterial& m_imported;
    Material& m_material;
    UnityTextures m_textures;
    QStringList m_notShown;
};

} // namespace

Result<ImportedMaterial> readUnityMaterial(const QByteArray& bytes, const QString& path,
                                           const ImportOptions& options) {
    ImportedMaterial imported;
    UnityProject project(path, options.progress);
    const Result<UnityProperties> properties = readUnityProperties(bytes, path, project, imported.warnings);
    if (!properties)
        return properties.error();
    UnityReader(*properties, project, path, imported).read();
    return imported;
}

} // namespace relievo
