#include "viewport/meshfile/FbxVendorMaterial.h"

#include "materials/exchange/common/ImportedMaterial.h"
#include "materials/model/PbrLayers.h"
#include "materials/model/Slots.h"
#include "materials/textureset/SlotFilling.h"

#include <QRegularExpression>

namespace relievo {
namespace {

/// The programs say the same things in slightly different words. "3dsMax|main|base_color_map" gives
/// "basecolor".
QString plainPropertyName(const QString& property, bool isTexture) {
    static const QRegularExpression aroundTexture("^tex(map)?|(map|texture)$");
    QString name = property.section('|', -1).toLower().remove('_');
    return isTexture ? name.remove(aroundTexture) : name;
}

using Names = std::initializer_list<const char*>;

class VendorReader {
public:
    VendorReader(const FbxMaterial& source, const FbxContext& context, Material& material)
        : m_source(source), m_context(context), m_material(material) {
        for (const auto& [property, numbers] : source.values)
            if (property.contains('|'))
                m_values.try_emplace(plainPropertyName(property, false), numbers);
        for (const auto& [property, textures] : source.textures) {
            if (!property.contains('|'))
                continue;
            if (isSwitchedOn(property))
                m_textures.try_emplace(plainPropertyName(property, true), property);
            else
                idle << property;
        }
    }

    void read(QStringList& notShown) {
        const bool hasPbrValues =
            find({"basecolor", "metalness", "metallic", "specularroughness", "reflectionglossiness"});
        if (hasPbrValues) {
            m_material.shading = Shading::Pbr;
            readSurface();
            readLayers();
        }
        readMaps();
        if (hasPbrValues)
            readEmission();
        if (number({"subsurface", "subsurfaceweight", "scattering"}, 0) > 0)
            notShown << tr("subsurface scattering");
    }

    QStringList idle;

private:
    [[nodiscard]] const std::vector<double>* find(Names names, bool isColor = false) const {
        for (const char* name : names)
            if (const auto found = m_values.find(name);
                found != m_values.end() && (!isColor || found->second.size() >= 3))
                return &found->second;
        return nullptr;
    }

    [[nodiscard]] double number(Names names, double fallback) const {
        const std::vector<double>* found = find(names);
        return found ? found->front() : fallback;
    }

    /// Linear.
    [[nodiscard]] Color color(Names names, const Color& fallback, double weight = 1) const {
        const std::vector<double>* found = find(names, true);
        const auto [r, g, b] = found ? Color{(*found)[0], (*found)[1], (*found)[2]} : fallback;
        return {r * weight, g * weight, b * weight};
    }

    [[nodiscard]] bool isSwitchedOn(const QString& property) const {
        const QString name = plainPropertyName(property, true);
        // Stingray links its own lighting to every material, and 3ds Max lists each map a second time.
        static const QRegularExpression internal(R"(^(global\w+cube|brdflut|mapm\d+)$)");
        const auto isOff = [&](const QString& flag) {
            return m_values.contains(flag) && m_values.at(flag).front() == 0;
        };
        return !name.contains(internal) && !isOff("use" + name + "map") &&
               !isOff(plainPropertyName(property, false) + "on");
    }

    [[nodiscard]] bool isGloss() const {
        return number({"roughnessinv"}, 0) != 0 || number({"useglossiness"}, 0) == 1 ||
               (!find({"useglossiness"}) &&
                (find({"reflectionglossiness"}) || m_textures.contains("reflectionglossiness") ||
                 m_textures.contains("glossiness")) &&
                number({"brdfuseroughness"}, 0) == 0);
    }

    void readSurface() {
        const double weight = number({"base", "baseweight"}, 1);
        if (!m_material.maps[Slot::Base].path.isEmpty())
            m_material.diffuse = grey(1);
        else if (find({"basecolor", "diffuse", "diffusecolor"}, true))
            m_material.diffuse = pickedColor(color({"basecolor", "diffuse", "diffusecolor"}, {}, weight));
        m_material.metallic = number({"metalness", "metallic", "basemetalness", "reflectionmetalness"}, 0);
        const double rough =
            number({"specularroughness", "roughness", "glossiness", "reflectionglossiness"}, 0.5);
        m_material.roughness = isGloss() ? tidy(1 - rough) : rough;
        m_material.opacity = std::max(0.0, number({"opacity"}, 1));
        m_material.ior =
            std::max(1.0, number({"specularior", "transior", "indexofrefraction", "reflectionior"}, 1.5));
        if (find({"specular"}, true)) { // specular-glossiness
            m_material.specularTint = pickedColor(color({"specular"}, {}));
            m_material.specularTintStrength = specularColorAsTint;
        } else if (number({"enablespecular"}, 1) != 0) {
            m_material.specularLevel = number({"specular", "specularweight", "reflectivity"}, 1);
            m_material.specularTint =
                pickedColor(color({"specularcolor", "reflcolor", "reflection"}, grey(1)));
        }
        if (const std::vector<double>* scale = find({"uvscale"}); scale && scale->size() >= 2)
            m_sharedScale = {(*scale)[0], (*scale)[1]};
    }

    void readLayers() {
        m_material.clearcoat =
            number({"enableclearcoat"}, 1) * number({"coat", "coating", "coatweight", "clearcoat"}, 0);
        if (m_material.clearcoat > 0)
            m_material.clearcoatRoughness = number({"coatroughness", "clearcoatroughness"}, 0);
        m_material.sheen = pickedColor(
            color({"sheencolor", "fuzzcolor"}, {}, number({"sheen", "fuzzweight", "enablesheen"}, 0)));
        if (m_material.sheen != Color())
            m_material.sheenRoughness = number({"sheenroughness", "fuzzroughness"}, 0.5);
        m_material.transmission =
            number({"enabletransmission"}, 1) *
            number({"transmission", "transmissionweight", "transparency", "refraction"}, 0);
        if (m_material.transmission > 0.5) // the glass has a colour of its own, and ours has the base colour
            m_material.diffuse =
                pickedColor(color({"transmissioncolor", "transcolor", "basecolor"}, grey(1)));
        m_material.anisotropy = number({"specularanisotropy", "specularroughnessanisotropy"}, 0);
        m_material.anisotropyRotation = tidy(360 * number({"specularrotation"}, 0));
        if (const double film = number({"thinfilmthickness"}, 0); film > 0 && !find({"thinfilmweight"})) {
            m_material.iridescence = 1;
            m_material.iridescenceThickness = film;
            m_material.iridescenceIor = number({"thinfilmior"}, 1.5);
        }
    }

    void readEmission() {
        const double weight =
            number({"emission", "emissionweight", "emissiveintensity", "selfilluminationmultiplier"}, 1);
        const bool isMapped = !m_material.maps[Slot::Emissive].path.isEmpty();
        setLinearEmission(
            m_material,
            isMapped ? grey(weight)
                     : color({"emissioncolor", "emitcolor", "emissive", "selfillumination"}, {}, weight));
    }

    void readMap(Slot slot, Names names) {
        for (const char* name : names) {
            const auto found = m_textures.find(name);
            if (found == m_textures.end())
                continue;
            const FbxTexture& texture = m_source.textures.at(found->second).front();
            const SlotFilling named = fillOneSlot(m_context.locate(texture.name, slot), slot);
            Map map = named.maps[slot];
            map.invert = map.invert || (slot == Slot::Roughness && isGloss());
            if (slot == Slot::Opacity)
                map.channel = maskChannelOf(map.path);
            fillSlot(m_material, slot, map);
            m_material.normalConvention = named.convention.value_or(m_material.normalConvention);
            m_tilings[slot] = fbxTiling(texture, m_context);
            m_tilings[slot].scale = {m_tilings[slot].scale.x * m_sharedScale.x,
                                     m_tilings[slot].scale.y * m_sharedScale.y};
            if (!shadesWith(Shading::Phong, slot))
                m_material.shading = Shading::Pbr;
            return;
        }
    }

    void readMaps() {
        for (const Slot slot : allSlots)
            m_tilings[slot] = tilingOf(m_material, slot);
        readMap(Slot::Base, {"basecolor", "color", "diffuse"});
        readMap(Slot::Normal, {"normal", "norm", "normalcamera", "geometrynormal", "bump"});
        readMap(Slot::Roughness, {"specularroughness", "roughness", "glossiness", "reflectionglossiness"});
        readMap(Slot::Metallic, {"metalness", "metallic", "basemetalness", "reflectionmetalness"});
        readMap(Slot::Occlusion, {"ao", "ambientocclusion"});
        readMap(Slot::Height, {"displacement"});
        readMap(Slot::Emissive, {"emissioncolor", "emitcolor", "emissive", "selfillumination", "emission"});
        readMap(Slot::Opacity, {"opacity", "cutout", "alpha", "geometryopacity"});
        if (m_material.shading != Shading::Pbr) {
            readMap(Slot::Specular, {"specular"});
        } else {
            readMap(Slot::SpecularTint, {"specularcolor", "reflcolor", "reflection"});
            readMap(find({"specular"}, true) ? Slot::SpecularTint : Slot::SpecularLevel,
                    {"specular", "specularweight", "reflectivity"});
            readMap(Slot::Transmission, {"transmission", "transmissionweight", "transparency", "refraction"});
            readMap(Slot::Clearcoat, {"coat", "coatweight", "clearcoat"});
        }
        if (hasLayer(m_material, PbrLayer::Clearcoat)) {
            readMap(Slot::ClearcoatRoughness, {"coatroughness", "coatrough", "clearcoatroughness"});
            readMap(Slot::ClearcoatNormal, {"coatnormal", "coatbump", "clearcoatnormal"});
        }
        if (hasLayer(m_material, PbrLayer::Sheen)) {
            readMap(Slot::Sheen, {"sheencolor", "fuzzcolor"});
            readMap(Slot::SheenRoughness, {"sheenroughness", "fuzzroughness"});
        }
        if (number({"normalflipgreen"}, 0) != 0)
            m_material.normalConvention = Convention::DirectX;
        setTilings(m_material, m_tilings);
    }

    const FbxMaterial& m_source;
    const FbxContext& m_context;
    Material& m_material;
    /// By their plain names.
    std::map<QString, std::vector<double>> m_values;
    std::map<QString, QString> m_textures;
    PerSlot<Tiling> m_tilings;
    Pair m_sharedScale{1, 1};
};

} // namespace

QStringList applyVendorMaterial(const FbxMaterial& source, const FbxContext& context, Material& material,
                                QStringList& notShown) {
    VendorReader reader(source, context, material);
    reader.read(notShown);
    return reader.idle;
}

} // namespace relievo
