#include "viewport/meshfile/AssimpMaterial.h"

#include "materials/model/Parameter.h"
#include "materials/model/Slots.h"
#include "materials/textureset/SlotFilling.h"

#include <assimp/GltfMaterial.h>
#include <assimp/ObjMaterial.h>
#include <assimp/material.h>

#include <algorithm>
#include <numbers>

namespace relievo {
namespace {

/// A file's 0.8F is 0.800000011920929 as a double; this makes it 0.8 again.
double tidy(double value) {
    return std::isfinite(value) ? QString::number(value, 'g', 6).toDouble() : 0;
}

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
        m_material.diffuse = color(AI_MATKEY_COLOR_DIFFUSE, m_material.diffuse);
        m_material.specular = color(AI_MATKEY_COLOR_SPECULAR, m_material.specular);
        m_material.emissive = color(AI_MATKEY_COLOR_EMISSIVE, {});
        if (const double power = number(AI_MATKEY_SHININESS, 0); power >= 1)
            m_material.specularPower = power;
        // Exporters disagree on which end is solid; none means a wholly invisible mesh.
        if (const double opacity = number(AI_MATKEY_OPACITY, 1); opacity > 0)
            m_material.opacity = opacity;
        m_material.roughness = number(AI_MATKEY_ROUGHNESS_FACTOR, m_material.roughness);
        m_material.metallic = number(AI_MATKEY_METALLIC_FACTOR, m_material.metallic);
        readMap(Slot::Base, {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE});
        readMap(Slot::Specular, {aiTextureType_SPECULAR});
        readMap(Slot::Roughness, {aiTextureType_DIFFUSE_ROUGHNESS});
        readMap(Slot::Metallic, {aiTextureType_METALNESS});
        readMap(Slot::Occlusion, {aiTextureType_AMBIENT_OCCLUSION, aiTextureType_LIGHTMAP});
        // Blender writes these two maps under keys that mean something else to other exporters.
        readMapIfNamedSo(Slot::Roughness, aiTextureType_SHININESS);
        readMapIfNamedSo(Slot::Metallic, aiTextureType_REFLECTION);
        readMap(Slot::Emissive, {aiTextureType_EMISSION_COLOR, aiTextureType_EMISSIVE});
        readMap(Slot::Opacity, {aiTextureType_OPACITY});
        if (has(Slot::Opacity) && m_material.maps[Slot::Opacity].path == m_material.maps[Slot::Base].path)
            m_material.maps[Slot::Opacity].channel = Channel::A;
        for (const Slot slot : {Slot::Roughness, Slot::Metallic, Slot::Occlusion})
            if (has(slot)) // these formats cannot name a channel, but the file's name may
                m_material.maps[slot] = fillOneSlot(m_material.maps[slot].path, slot).maps[slot];
        readClassicRelief();
        // Blender writes a white ambient colour, which means "take the scene's ambient light".
        const auto [r, g, b] = m_material.diffuse;
        const double level = Material().ambient.r;
        m_material.ambient = {tidy(r * level), tidy(g * level), tidy(b * level)};
        if (has(Slot::Roughness) || has(Slot::Metallic))
            m_material.shading = Shading::Pbr;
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
                !(m_isGltf && isOnOtherUvSet(m_source, type)))
                return m_locate(name.C_Str(), slot);
        return {};
    }

    void readMap(Slot slot, std::initializer_list<aiTextureType> types) {
        if (const QString path = pathOf(slot, types); !path.isEmpty())
            fillSlot(m_material, slot, {path});
    }

    void readMapIfNamedSo(Slot slot, aiTextureType type) {
        aiString name;
        if (has(slot) || m_source.GetTexture(type, 0, &name) != aiReturn_SUCCESS)
            return;
        for (const SlotUse& use : readTextureName(name.C_Str()).uses)
            if (use.slot == slot)
                readMap(slot, {type});
    }

    /// Normal maps arrive under all of these, and the normal slot takes a grey bump map as well.
    void readClassicRelief() {
        for (const aiTextureType type : {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA,
                                         aiTextureType_HEIGHT, aiTextureType_DISPLACEMENT}) {
            const QString path = pathOf(Slot::Normal, {type});
            if (path.isEmpty() || path == m_material.maps[Slot::Base].path ||
                path == m_material.maps[Slot::Normal].path)
                continue;
            if (!has(Slot::Normal)) {
                m_material.maps[Slot::Normal].path = path;
                m_material.normalConvention = readTextureName(path).convention.value_or(Convention::OpenGl);
            } else if (type == aiTextureType_HEIGHT || type == aiTextureType_DISPLACEMENT) {
                m_material.maps[Slot::Height].path = path;
            }
        }
        const double scale =
            number(AI_MATKEY_OBJ_BUMPMULT_NORMALS(0),
                   number(AI_MATKEY_OBJ_BUMPMULT_HEIGHT(0), number(AI_MATKEY_BUMPSCALING, 1)));
        if (scale > 0)
            m_material.normalStrength = scale;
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

/// So that the material can be saved and read again.
Material withinRanges(const Material& material) {
    Preset preset{material, {}};
    for (const Parameter& row : parameters()) {
        const auto clamped = [&](double number) {
            return std::clamp(number, row.range.least, row.range.most);
        };
        const Value value = row.get(preset);
        if (const auto* number = std::get_if<double>(&value))
            row.set(preset, clamped(*number));
        else if (const auto* pair = std::get_if<Pair>(&value))
            row.set(preset, Pair{clamped(pair->x), clamped(pair->y)});
    }
    return preset.material;
}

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
