#include "viewport/meshfile/AssimpMaterial.h"

#include "materials/exchange/common/ClassicMaterial.h"
#include "materials/exchange/common/ImportedMaterial.h"
#include "materials/model/Slots.h"

#include <assimp/GltfMaterial.h>
#include <assimp/ObjMaterial.h>
#include <assimp/material.h>

#include <algorithm>
#include <numbers>

namespace relievo {
namespace {

bool isOnOtherUvSet(const aiMaterial& source, aiTextureType type) {
    int set = 0;
    return source.Get(AI_MATKEY_UVWSRC(type, 0), set) == aiReturn_SUCCESS && set != uvSetOf(source);
}

class MaterialReader {
public:
    MaterialReader(const aiMaterial& source, const TextureLocator& locate)
        : m_source(source), m_locate(locate) {}

    Material readGltf() {
        m_isGltf = true;
        m_material.shading = Shading::Pbr;
        readMap(Slot::Base, {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE});
        readMap(Slot::Normal, {aiTextureType_NORMALS});
        readMap(Slot::Occlusion, {aiTextureType_LIGHTMAP});
        readMap(Slot::Emissive, {aiTextureType_EMISSIVE});
        m_material.maps[Slot::Roughness] = {
            pathOf(Slot::Roughness, {aiTextureType_DIFFUSE_ROUGHNESS, aiTextureType_UNKNOWN}), Channel::G};
        m_material.maps[Slot::Metallic] = {m_material.maps[Slot::Roughness].path, Channel::B};
        m_material.diffuse = encoded(color(AI_MATKEY_COLOR_DIFFUSE, grey(1)));
        m_material.emissive = encoded(color(AI_MATKEY_COLOR_EMISSIVE, {}));
        m_material.emissiveStrength = number(AI_MATKEY_EMISSIVE_INTENSITY, 1);
        m_material.roughness = number(AI_MATKEY_ROUGHNESS_FACTOR, 1);
        m_material.metallic = number(AI_MATKEY_METALLIC_FACTOR, 1);
        m_material.normalStrength = number(AI_MATKEY_GLTF_TEXTURE_SCALE(aiTextureType_NORMALS, 0), 1);
        // Some Assimp releases store the strength under another key than the one that they declare.
        m_material.occlusionStrength = number(AI_MATKEY_GLTF_TEXTURE_STRENGTH(aiTextureType_LIGHTMAP, 0),
                                              number("$tex.file.strength", aiTextureType_LIGHTMAP, 0, 1));
        if (const double gloss = number(AI_MATKEY_GLOSSINESS_FACTOR, -1);
            gloss >= 0) { // the specular-glossiness extension
            m_material.metallic = 0;
            m_material.maps[Slot::Roughness] = {pathOf(Slot::Roughness, {aiTextureType_SPECULAR}), Channel::A,
                                                true};
            m_material.roughness = m_material.maps[Slot::Roughness].path.isEmpty() ? 1 - gloss : 1;
        }
        for (const Slot slot : {Slot::Roughness, Slot::Metallic})
            if (m_material.maps[slot].path.isEmpty())
                m_material.maps[slot] = {};
        readGltfOpacity();
        readTiling();
        return m_material;
    }

    Material readClassic() {
        const ClassicValues values = classicValues();
        m_material = classicMaterial(values, [&](const QString& name, Slot slot) {
            return m_locate(name.toUtf8().constData(), slot);
        });
        readTiling();
        return m_material;
    }

private:
    [[nodiscard]] bool has(Slot slot) const { return !m_material.maps[slot].path.isEmpty(); }

    double number(const char* key, unsigned type, unsigned index, double fallback) const {
        ai_real value = 0;
        return m_source.Get(key, type, index, value) == aiReturn_SUCCESS ? tidy(value) : fallback;
    }

    Color color(const char* key, unsigned type, unsigned index, const Color& fallback) const {
        aiColor4D value;
        const auto unit = [](float channel) { return std::clamp(tidy(channel), 0.0, 1.0); };
        return m_source.Get(key, type, index, value) == aiReturn_SUCCESS
                   ? Color{unit(value.r), unit(value.g), unit(value.b)}
                   : fallback;
    }

    static Color encoded(const Color& linear) {
        return {tidy(linearToSrgb(linear.r)), tidy(linearToSrgb(linear.g)), tidy(linearToSrgb(linear.b))};
    }

    [[nodiscard]] QString pathOf(Slot slot, std::initializer_list<aiTextureType> types) const {
        aiString name;
        for (const aiTextureType type : types)
            if (m_source.GetTexture(type, 0, &name) == aiReturn_SUCCESS && name.length > 0 &&
                !isOnOtherUvSet(m_source, type))
                return m_locate(name.C_Str(), slot);
        return {};
    }

    void readMap(Slot slot, std::initializer_list<aiTextureType> types) {
        if (const QString path = pathOf(slot, types); !path.isEmpty())
            fillSlot(m_material, slot, {path});
    }

    [[nodiscard]] ClassicValues classicValues() const {
        static constexpr std::pair<aiTextureType, ClassicKey> keys[] = {
            {aiTextureType_BASE_COLOR, ClassicKey::Diffuse},
            {aiTextureType_DIFFUSE, ClassicKey::Diffuse},
            {aiTextureType_SPECULAR, ClassicKey::Specular},
            {aiTextureType_SHININESS, ClassicKey::Shininess},
            {aiTextureType_REFLECTION, ClassicKey::Reflection},
            {aiTextureType_DIFFUSE_ROUGHNESS, ClassicKey::Roughness},
            {aiTextureType_METALNESS, ClassicKey::Metallic},
            {aiTextureType_AMBIENT_OCCLUSION, ClassicKey::Occlusion},
            {aiTextureType_LIGHTMAP, ClassicKey::Occlusion},
            {aiTextureType_EMISSION_COLOR, ClassicKey::Emissive},
            {aiTextureType_EMISSIVE, ClassicKey::Emissive},
            {aiTextureType_OPACITY, ClassicKey::Opacity},
            {aiTextureType_NORMALS, ClassicKey::Normal},
            {aiTextureType_NORMAL_CAMERA, ClassicKey::Normal},
            {aiTextureType_HEIGHT, ClassicKey::Bump},
            {aiTextureType_DISPLACEMENT, ClassicKey::Displacement}};
        ClassicValues values;
        for (const auto& [type, key] : keys)
            if (aiString name; m_source.GetTexture(type, 0, &name) == aiReturn_SUCCESS && name.length > 0)
                values.textures.try_emplace(key, ClassicTexture{QString::fromUtf8(name.C_Str())});
        // Assimp makes up the values that a file lacks, so none of them may dim a map.
        const auto isUnmapped = [&](ClassicKey key) { return !values.textures.contains(key); };
        const Material defaults;
        if (isUnmapped(ClassicKey::Diffuse))
            values.diffuse = color(AI_MATKEY_COLOR_DIFFUSE, defaults.diffuse);
        if (isUnmapped(ClassicKey::Specular))
            values.specular = color(AI_MATKEY_COLOR_SPECULAR, defaults.specular);
        if (isUnmapped(ClassicKey::Emissive))
            values.emissive = color(AI_MATKEY_COLOR_EMISSIVE, defaults.emissive);
        if (isUnmapped(ClassicKey::Opacity))
            values.opacity = number(AI_MATKEY_OPACITY, 1);
        if (const double roughness = number(AI_MATKEY_ROUGHNESS_FACTOR, -1);
            roughness >= 0 && isUnmapped(ClassicKey::Roughness) && isUnmapped(ClassicKey::Shininess))
            values.roughness = roughness;
        if (isUnmapped(ClassicKey::Metallic) && isUnmapped(ClassicKey::Reflection))
            values.metallic = number(AI_MATKEY_METALLIC_FACTOR, defaults.metallic);
        values.specularPower = number(AI_MATKEY_SHININESS, 0);
        values.bumpScale = number(AI_MATKEY_OBJ_BUMPMULT_NORMALS(0),
                                  number(AI_MATKEY_OBJ_BUMPMULT_HEIGHT(0), number(AI_MATKEY_BUMPSCALING, 1)));
        return values;
    }

    void readGltfOpacity() {
        aiString mode;
        m_source.Get(AI_MATKEY_GLTF_ALPHAMODE, mode);
        if (mode != aiString("MASK") && mode != aiString("BLEND"))
            return;
        aiColor4D base(1, 1, 1, 1);
        m_source.Get(AI_MATKEY_COLOR_DIFFUSE, base);
        m_material.opacity = tidy(base.a);
        m_material.opacityMode = mode == aiString("MASK") ? OpacityMode::Cutout : OpacityMode::Blend;
        m_material.opacityCutoff = number(AI_MATKEY_GLTF_ALPHACUTOFF, 0.5);
        if (has(Slot::Base))
            m_material.maps[Slot::Opacity] = {m_material.maps[Slot::Base].path, Channel::A};
    }

    /// A material has one tiling for all its maps: the base map's, or else the normal map's.
    void readTiling() {
        const aiTextureType type = has(Slot::Base) ? aiTextureType_DIFFUSE : aiTextureType_NORMALS;
        int wrap = aiTextureMapMode_Wrap;
        m_source.Get(AI_MATKEY_MAPPINGMODE_U(type, 0), wrap);
        m_material.uvWrap = wrap == aiTextureMapMode_Clamp    ? Wrap::Clamp
                            : wrap == aiTextureMapMode_Mirror ? Wrap::Mirror
                                                              : Wrap::Repeat;

        aiUVTransform transform;
        if (m_source.Get(AI_MATKEY_UVTRANSFORM(type, 0), transform) != aiReturn_SUCCESS)
            return;
        const double scaleU = transform.mScaling.x;
        const double scaleV = transform.mScaling.y;
        double offsetU = transform.mTranslation.x;
        double offsetV = transform.mTranslation.y;
        const double angle = m_isGltf ? -transform.mRotation : transform.mRotation;
        if (m_isGltf) {
            // Undo Assimp's move of the pivot to the texture's centre, and then turn glTF's V downwards into
            // ours.
            const double cosine = std::cos(angle);
            const double sine = std::sin(angle);
            const double gltfU = offsetU - 0.5 * scaleU * (sine - cosine + 1);
            const double gltfV = 0.5 * scaleV * (sine + cosine - 1) + 1 - scaleV - offsetV;
            offsetU = gltfU + sine * scaleV;
            offsetV = 1 - cosine * scaleV - gltfV;
        }
        m_material.uvScale = {tidy(scaleU), tidy(scaleV)};
        m_material.uvOffset = {tidy(offsetU), tidy(offsetV)};
        m_material.uvRotation = tidy(angle * 180 / std::numbers::pi) + 0.0;
    }

    const aiMaterial& m_source;
    const TextureLocator& m_locate;
    Material m_material;
    bool m_isGltf = false;
};

} // namespace

int uvSetOf(const aiMaterial& source) {
    int set = 0;
    if (source.Get(AI_MATKEY_UVWSRC(aiTextureType_NORMALS, 0), set) != aiReturn_SUCCESS)
        source.Get(AI_MATKEY_UVWSRC(aiTextureType_DIFFUSE, 0), set);
    return set;
}

bool hasMapsOnOtherUvSets(const aiMaterial& source) {
    const auto types = {aiTextureType_DIFFUSE,           aiTextureType_LIGHTMAP, aiTextureType_EMISSIVE,
                        aiTextureType_DIFFUSE_ROUGHNESS, aiTextureType_UNKNOWN,  aiTextureType_SPECULAR};
    return std::any_of(types.begin(), types.end(), [&](auto type) { return isOnOtherUvSet(source, type); });
}

Material materialOf(const aiMaterial& source, bool isGltf, const TextureLocator& locate) {
    MaterialReader reader(source, locate);
    return withinRanges(isGltf ? reader.readGltf() : reader.readClassic());
}

} // namespace relievo
