#include "materials/exchange/common/ClassicMaterial.h"

#include "materials/exchange/common/ImportedMaterial.h"
#include "materials/exchange/common/ShadingRule.h"
#include "materials/image/ImageFile.h"
#include "materials/model/Slots.h"
#include "materials/textureset/SlotFilling.h"

#include <algorithm>

namespace relievo {
namespace {

class ClassicReader {
public:
    ClassicReader(const ClassicValues& values, const ClassicLocator& locate)
        : m_values(values), m_locate(locate) {}

    Material read() {
        readMap(Slot::Base, ClassicKey::Diffuse);
        readMap(Slot::Specular, ClassicKey::Specular);
        readMap(Slot::Roughness, ClassicKey::Roughness);
        readMap(Slot::Metallic, ClassicKey::Metallic);
        readMap(Slot::Occlusion, ClassicKey::Occlusion);
        readMapIfNamedSo(Slot::Occlusion, ClassicKey::Ambient); // it is more often the colour again
        // Blender writes these two maps under keys that mean something else to other exporters.
        readMapIfNamedSo(Slot::Roughness, ClassicKey::Shininess);
        readMapIfNamedSo(Slot::Metallic, ClassicKey::Reflection);
        readMap(Slot::Emissive, ClassicKey::Emissive);
        readMap(Slot::Opacity, ClassicKey::Opacity);
        readRelief();
        readFactors();
        setTilings(m_material, m_tilings);
        m_material.shading = has(Slot::Roughness) || has(Slot::Metallic) ? Shading::Pbr : m_values.shading;
        if (m_material.shading == Shading::Pbr && !has(Slot::Roughness) && !m_values.roughness &&
            m_values.specularPower.value_or(0) >= 1)
            m_material.roughness = tidy(roughnessOfPower(m_material.specularPower));
        return m_material;
    }

private:
    [[nodiscard]] bool has(Slot slot) const { return !m_material.maps[slot].path.isEmpty(); }

    [[nodiscard]] ClassicTexture texture(ClassicKey key) const {
        const auto found = m_values.textures.find(key);
        return found == m_values.textures.end() ? ClassicTexture() : found->second;
    }

    [[nodiscard]] QString pathOf(Slot slot, ClassicKey key) const {
        const QString name = texture(key).name;
        return name.isEmpty() ? name : m_locate(name, slot);
    }

    void readMap(Slot slot, ClassicKey key) {
        Map map{pathOf(slot, key)};
        if (map.path.isEmpty())
            return;
        const std::optional<Channel> channel = texture(key).channel;
        if (channel && slotInfo(slot).content == Content::OneValue)
            map.channel = *channel;
        else if (slot == Slot::Opacity)
            map.channel = map.path == m_material.maps[Slot::Base].path ? Channel::A : maskChannelOf(map.path);
        else if (slot == Slot::Roughness || slot == Slot::Metallic || slot == Slot::Occlusion)
            map = fillOneSlot(map.path, slot).maps[slot]; // the file's name may tell the channel
        fillSlot(m_material, slot, map);
        m_tilings[slot] = texture(key).tiling;
    }

    void readMapIfNamedSo(Slot slot, ClassicKey key) {
        for (const SlotUse& use : readTextureName(texture(key).name).uses)
            if (use.slot == slot && !has(slot))
                readMap(slot, key);
    }

    /// Normal maps arrive under all of these, and the normal slot takes a grey bump map as well.
    void readRelief() {
        for (const ClassicKey key : {ClassicKey::Normal, ClassicKey::Bump, ClassicKey::Displacement}) {
            const QString path = pathOf(Slot::Normal, key);
            if (path.isEmpty() || path == m_material.maps[Slot::Base].path ||
                path == m_material.maps[Slot::Normal].path)
                continue;
            const TextureName name = readTextureName(path);
            const bool isTrueDisplacement = key == ClassicKey::Displacement && !name.isDoubtful &&
                                            name.uses == std::vector<SlotUse>{{Slot::Height}};
            if (has(Slot::Normal) || isTrueDisplacement) {
                m_material.maps[Slot::Height] = {path, texture(key).channel.value_or(Channel::R)};
                m_tilings[Slot::Height] = texture(key).tiling;
            } else {
                m_material.maps[Slot::Normal].path = path;
                m_tilings[Slot::Normal] = texture(key).tiling;
                m_material.normalConvention = name.convention.value_or(Convention::OpenGl);
            }
        }
        if (const double scale = m_values.bumpScale.value_or(1); scale > 0)
            m_material.normalStrength = scale;
    }

    /// Several exporters write zero for a value that a map stands in for.
    template <class T>
    void readFactor(T& factor, const std::optional<T>& given, Slot slot) const {
        if (given && (!has(slot) || *given != T()))
            factor = *given;
    }

    void readFactors() {
        readFactor(m_material.diffuse, m_values.diffuse, Slot::Base);
        readFactor(m_material.specular, m_values.specular, Slot::Specular);
        readFactor(m_material.emissive, m_values.emissive, Slot::Emissive);
        readFactor(m_material.roughness, m_values.roughness, Slot::Roughness);
        readFactor(m_material.metallic, m_values.metallic, Slot::Metallic);
        if (const auto [r, g, b] = m_material.emissive; std::max({r, g, b}) > 1)
            setLinearEmission(m_material, linearColor(m_material.emissive));
        if (const double power = m_values.specularPower.value_or(0); power >= 1)
            m_material.specularPower = power;
        // Exporters disagree on which end is solid; none means a wholly invisible mesh.
        if (const double opacity = m_values.opacity.value_or(1); opacity > 0)
            m_material.opacity = opacity;
        // Blender writes a white ambient colour, which means "take the scene's ambient light".
        m_material.ambient = m_values.ambient.value_or(grey(1));
        if (std::min({m_material.ambient.r, m_material.ambient.g, m_material.ambient.b}) >= 1) {
            const auto [r, g, b] = m_material.diffuse;
            const double level = Material().ambient.r;
            m_material.ambient = {tidy(r * level), tidy(g * level), tidy(b * level)};
        }
    }

    const ClassicValues& m_values;
    const ClassicLocator& m_locate;
    Material m_material;
    PerSlot<Tiling> m_tilings;
};

} // namespace

Material classicMaterial(const ClassicValues& values, const ClassicLocator& locate) {
    return ClassicReader(values, locate).read();
}

QStringList unplacedTextures(const QStringList& names, const Material& material,
                             const ClassicLocator& locate) {
    const QStringList placed = mapPaths(material);
    QStringList unplaced;
    for (const QString& name : names)
        if (!name.isEmpty() && !placed.contains(locate(name, Slot::Base)))
            unplaced << tr("the map %1").arg(inQuotes(name));
    return unplaced;
}

Channel maskChannelOf(const QString& path) {
    const Result<Image> image = readImage(path);
    std::vector<Rgba> row(image && image->hasAlpha() ? image->width() : 0);
    for (int y = 0; !row.empty() && y < image->height(); ++y) {
        image->readRow(y, row);
        if (std::ranges::any_of(row, [](const Rgba& texel) { return texel.a < 1; }))
            return Channel::A;
    }
    return Channel::R;
}

} // namespace relievo
