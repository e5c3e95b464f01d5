#include "viewport/meshfile/AssimpMaterial.h"

#include "materials/exchange/common/ImportedMaterial.h"
#include "viewport/mesh/Mesh.h"

#include <assimp/material.h>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace relievo {
namespace {

class MaterialReader {
public:
    MaterialReader(const aiMaterial& source, const AssimpContext& context)
        : m_source(source), m_context(context) {}

    Material read(QStringList& notShown) {
        readTextures();
        readValues();
        const int model = integer(AI_MATKEY_SHADING_MODEL, aiShadingMode_Phong);
        if (m_context.isCollada &&
            model == aiShadingMode_Gouraud) // <lambert>; other formats use it as a default
            m_values.shading = Shading::Lambert;
        if (m_context.isCollada && model == aiShadingMode_NoShading) { // <constant> shows its emission
            m_values.shading = Shading::Unlit;
            m_values.diffuse = std::exchange(m_values.emissive, std::nullopt);
            if (auto emission = m_values.textures.extract(ClassicKey::Emissive))
                m_values.textures[ClassicKey::Diffuse] = emission.mapped();
        }
        const Material material = classicMaterial(m_values, m_context.locate);
        QStringList linked;
        for (int type = aiTextureType_DIFFUSE; type <= AI_TEXTURE_TYPE_MAX; ++type)
            for (unsigned index = 0; index < m_source.GetTextureCount(aiTextureType(type)); ++index)
                linked << textureName(aiTextureType(type), index);
        notShown << unplacedTextures(linked, material, m_context.locate);
        return material;
    }

private:
    int integer(const char* key, unsigned type, unsigned index, int fallback) const {
        m_source.Get(key, type, index, fallback);
        return fallback;
    }

    double number(const char* key, unsigned type, unsigned index, double fallback) const {
        ai_real value = 0;
        return m_source.Get(key, type, index, value) == aiReturn_SUCCESS ? tidy(value) : fallback;
    }

    Color color(const char* key, unsigned type, unsigned index, const Color& fallback) const {
        aiColor4D value;
        if (m_source.Get(key, type, index, value) != aiReturn_SUCCESS)
            return fallback;
        const auto unit = [](float channel) { return std::clamp(tidy(channel), 0.0, 1.0); };
        const Color stored{unit(value.r), unit(value.g), unit(value.b)};
        return m_context.hasLinearColors ? pickedColor(stored) : stored;
    }

    [[nodiscard]] QString textureName(aiTextureType type, unsigned index = 0) const {
        aiString name;
        m_source.GetTexture(type, index, &name);
        return nameFromBytes(name.C_Str());
    }

    [[nodiscard]] Tiling tiling(aiTextureType type) const {
        const auto wrap = [](int mode) {
            return mode == aiTextureMapMode_Clamp    ? Wrap::Clamp
                   : mode == aiTextureMapMode_Mirror ? Wrap::Mirror
                                                     : Wrap::Repeat;
        };
        aiUVTransform transform;
        m_source.Get(AI_MATKEY_UVTRANSFORM(type, 0), transform);
        const int set = integer(AI_MATKEY_UVWSRC(type, 0), 0);
        // Assimp promises radians, but passes Collada's degrees on.
        return {UvSet(int(UvSet::Uv0) + (set > 0 && set < maxUvSets ? set : 0)),
                {tidy(transform.mScaling.x), tidy(transform.mScaling.y)},
                {tidy(transform.mTranslation.x), tidy(transform.mTranslation.y)},
                tidy(m_context.isCollada ? transform.mRotation : glm::degrees(transform.mRotation)),
                wrap(integer(AI_MATKEY_MAPPINGMODE_U(type, 0), aiTextureMapMode_Wrap)),
                wrap(integer(AI_MATKEY_MAPPINGMODE_V(type, 0), aiTextureMapMode_Wrap))};
    }

    void readTextures() {
        static constexpr std::pair<aiTextureType, ClassicKey> keys[] = {
            {aiTextureType_BASE_COLOR, ClassicKey::Diffuse},
            {aiTextureType_DIFFUSE, ClassicKey::Diffuse},
            {aiTextureType_SPECULAR, ClassicKey::Specular},
            {aiTextureType_SHININESS, ClassicKey::Shininess},
            {aiTextureType_REFLECTION, ClassicKey::Reflection},
            {aiTextureType_DIFFUSE_ROUGHNESS, ClassicKey::Roughness},
            {aiTextureType_METALNESS, ClassicKey::Metallic},
            {aiTextureType_AMBIENT_OCCLUSION, ClassicKey::Occlusion},
            {aiTextureType_LIGHTMAP, ClassicKey::Ambient}, // Collada's <ambient>
            {aiTextureType_AMBIENT, ClassicKey::Ambient},
            {aiTextureType_EMISSION_COLOR, ClassicKey::Emissive},
            {aiTextureType_EMISSIVE, ClassicKey::Emissive},
            {aiTextureType_OPACITY, ClassicKey::Opacity},
            {aiTextureType_NORMALS, ClassicKey::Normal},
            {aiTextureType_NORMAL_CAMERA, ClassicKey::Normal},
            {aiTextureType_HEIGHT, ClassicKey::Bump},
            {aiTextureType_DISPLACEMENT, ClassicKey::Displacement}};
        for (const auto& [type, key] : keys)
            if (const QString name = textureName(type); !name.isEmpty())
                m_values.textures.try_emplace(key, ClassicTexture{name, {}, tiling(type)});
    }

    void readValues() {
        // Assimp makes up the values that a file lacks, so none of them may dim a map.
        const auto isUnmapped = [&](ClassicKey key) { return !m_values.textures.contains(key); };
        const Material defaults;
        if (isUnmapped(ClassicKey::Diffuse))
            m_values.diffuse = color(AI_MATKEY_COLOR_DIFFUSE, defaults.diffuse);
        if (isUnmapped(ClassicKey::Specular))
            m_values.specular = color(AI_MATKEY_COLOR_SPECULAR, defaults.specular);
        if (isUnmapped(ClassicKey::Emissive))
            m_values.emissive = color(AI_MATKEY_COLOR_EMISSIVE, defaults.emissive);
        if (isUnmapped(ClassicKey::Opacity))
            m_values.opacity = number(AI_MATKEY_OPACITY, 1);
        if (const double roughness = number(AI_MATKEY_ROUGHNESS_FACTOR, -1);
            roughness >= 0 && isUnmapped(ClassicKey::Roughness) && isUnmapped(ClassicKey::Shininess))
            m_values.roughness = roughness;
        if (isUnmapped(ClassicKey::Metallic) && isUnmapped(ClassicKey::Reflection))
            m_values.metallic = number(AI_MATKEY_METALLIC_FACTOR, defaults.metallic);
        m_values.specularPower = number(AI_MATKEY_SHININESS, 0);
        m_values.bumpScale = number(AI_MATKEY_BUMPSCALING, 1);
    }

    const aiMaterial& m_source;
    const AssimpContext& m_context;
    ClassicValues m_values;
};

} // namespace

Material materialOf(const aiMaterial& source, const AssimpContext& context, QStringList& notShown) {
    return MaterialReader(source, context).read(notShown);
}

} // namespace relievo
