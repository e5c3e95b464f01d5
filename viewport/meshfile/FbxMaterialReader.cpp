#include "viewport/meshfile/FbxMaterialReader.h"

#include "materials/exchange/common/ImportedMaterial.h"
#include "materials/model/Slots.h"
#include "viewport/meshfile/FbxVendorMaterial.h"

#include <QRegularExpression>

namespace relievo {
namespace {

class StandardFbxReader {
public:
    StandardFbxReader(const FbxMaterial& source, const FbxContext& context)
        : m_source(source), m_context(context) {
        static const QRegularExpression beforePrincipled(R"(\b2\.[0-7]\d)");
        m_isLinear = context.creator.startsWith("Blender");
        m_isPrincipled = m_isLinear && !context.creator.contains(beforePrincipled);
    }

    Material read() {
        readTextures();
        // A map takes its colour's place, but not its factor's.
        m_values.diffuse = color("Diffuse", ClassicKey::Diffuse);
        m_values.specular = color("Specular", ClassicKey::Specular);
        m_values.emissive = color("Emissive", ClassicKey::Emissive);
        m_values.specularPower =
            number("ShininessExponent") ? number("ShininessExponent") : number("Shininess");
        m_values.bumpScale = number("BumpFactor");
        if (!has(ClassicKey::Opacity))
            m_values.opacity = opacity();
        if (m_source.isLambert)
            m_values.shading = Shading::Lambert;
        if (m_isPrincipled)
            readPrincipled();
        Material material = classicMaterial(m_values, m_context.locate);
        if (m_values.specular == Color())
            material.specular = {};
        if (m_isPrincipled) // Blender's Specular of 0.5 is the usual non-metal, and it writes half of that
            material.specularLevel = std::min(1.0, 4 * number("SpecularFactor").value_or(1));
        return material;
    }

private:
    [[nodiscard]] bool has(ClassicKey key) const { return m_values.textures.contains(key); }

    [[nodiscard]] std::optional<double> number(const QString& name) const {
        const auto found = m_source.values.find(name);
        return found == m_source.values.end() ? std::nullopt : std::optional(found->second.front());
    }

    [[nodiscard]] std::optional<Color> storedColor(const QString& name) const {
        const auto found = m_source.values.find(name);
        if (found == m_source.values.end() || found->second.size() < 3)
            return std::nullopt;
        return Color{found->second[0], found->second[1], found->second[2]};
    }

    [[nodiscard]] std::optional<Color> color(const QString& name, ClassicKey key) const {
        const std::optional<Color> stored = has(key) ? grey(1) : storedColor(name + "Color");
        if (!stored)
            return storedColor(name); // older exporters write the product
        // Maya's 0.8 on every new material is no wish to dim its map, and no engine takes it for one.
        const double factor =
            key == ClassicKey::Diffuse && has(key) ? 1 : number(name + "Factor").value_or(1);
        const Color product{tidy(stored->r * factor), tidy(stored->g * factor), tidy(stored->b * factor)};
        return m_isLinear ? pickedColor(product) : product;
    }

    /// Maya writes a factor of 1 and the amount as a colour; CAD programs write only the factor.
    [[nodiscard]] double opacity() const {
        const double factor = number("TransparencyFactor").value_or(0);
        if (factor > 0 && factor < 1 && number("Opacity").value_or(1) == 1 &&
            storedColor("TransparentColor").value_or(Color()) == Color())
            return tidy(1 - factor);
        const auto [r, g, b] = storedColor("TransparentColor").value_or(Color());
        return number("Opacity").value_or(tidy(1 - factor * (r + g + b) / 3));
    }

    void readTextures() {
        using enum ClassicKey;
        const std::pair<const char*, ClassicKey> keys[] = {
            {"DiffuseColor", Diffuse},
            {"AmbientColor", Ambient},
            {"SpecularColor", Specular},
            {"SpecularFactor", Specular},
            {"ShininessExponent", m_isPrincipled ? Roughness : Shininess},
            {"ReflectionFactor", m_isPrincipled ? Metallic : Reflection},
            {"ReflectionColor", Reflection},
            {"EmissiveColor", Emissive},
            {"EmissiveFactor", Emissive},
            {"TransparentColor", Opacity},
            {"TransparencyFactor", Opacity},
            {"NormalMap", Normal},
            {"Bump", Bump},
            {"DisplacementColor", Displacement}};
        for (const auto& [name, key] : keys)
            if (const auto found = m_source.textures.find(name); found != m_source.textures.end())
                m_values.textures.try_emplace(
                    key, ClassicTexture{
                             found->second.front().name, {}, fbxTiling(found->second.front(), m_context)});
    }

    /// Blender hides its Principled BSDF in the values of Phong.
    void readPrincipled() {
        m_values.shading = Shading::Pbr;
        if (!has(ClassicKey::Roughness))
            m_values.roughness =
                tidy(std::max(0.0, 1 - std::sqrt(std::max(0.0, m_values.specularPower.value_or(25))) / 10));
        if (!has(ClassicKey::Metallic))
            m_values.metallic = number("ReflectionFactor");
    }

    const FbxMaterial& m_source;
    const FbxContext& m_context;
    bool m_isLinear;
    bool m_isPrincipled;
    ClassicValues m_values;
};

} // namespace

Tiling fbxTiling(const FbxTexture& texture, const FbxContext& context) {
    Tiling tiling = texture.tiling;
    const auto set = int(context.uvSets.indexOf(texture.uvSet));
    tiling.set = UvSet(int(UvSet::Uv0) + (set > 0 && set < maxUvSets ? set : 0));
    return tiling;
}

Material readFbxMaterial(const FbxMaterial& source, const FbxContext& context, QStringList& notShown) {
    Material material = StandardFbxReader(source, context).read();
    const QStringList idle = applyVendorMaterial(source, context, material, notShown);
    QStringList linked;
    for (const auto& [property, textures] : source.textures)
        for (const FbxTexture& texture : textures)
            if (!idle.contains(property))
                linked << texture.name;
    notShown << unplacedTextures(linked, material, context.locate);
    return material;
}

} // namespace relievo
