#include "viewport/gltf/GltfMaterialReader.h"

#include "materials/core/Scratch.h"
#include "materials/exchange/common/ImportedMaps.h"
#include "materials/image/ImageFile.h"
#include "materials/model/Slots.h"
#include "materials/model/Tiling.h"
#include "viewport/gltf/GltfEnums.h"
#include "viewport/gltf/GltfLayers.h"

#include <QFileInfo>
#include <glm/trigonometric.hpp>

namespace relievo {
namespace {

Color linearFactor(const QJsonValue& json, double fallback) {
    return {json[0].toDouble(fallback), json[1].toDouble(fallback), json[2].toDouble(fallback)};
}

Wrap wrapOf(const QJsonValue& mode) {
    return mode == gltf::ClampToEdge      ? Wrap::Clamp
           : mode == gltf::MirroredRepeat ? Wrap::Mirror
                                          : Wrap::Repeat;
}

QString stored(const Result<QString>& path) {
    if (!path)
        throw GltfRefusal{path.error()};
    return *path;
}

/// glTF's V runs down the image.
void readTransform(const QJsonValue& json, Tiling& tiling) {
    const double angle = json["rotation"].toDouble();
    const double scaleV = json["scale"][1].toDouble(1);
    tiling.scale = {tidy(json["scale"][0].toDouble(1)), tidy(scaleV)};
    tiling.offset = {tidy(json["offset"][0].toDouble() + std::sin(angle) * scaleV),
                     tidy(1 - json["offset"][1].toDouble() - std::cos(angle) * scaleV)};
    tiling.rotation = tidy(glm::degrees(angle));
}

} // namespace

class GltfMaterials::Reader {
public:
    Reader(GltfMaterials& owner, QJsonValue json)
        : m_owner(owner), m_json(std::move(json)), m_extensions(m_json["extensions"]),
          m_material(m_result.material) {}

    GltfMaterial read() {
        m_material.name = m_json["name"].toString();
        m_result.isDoubleSided = m_json["doubleSided"].toBool();
        const bool isUnlit = m_extensions["KHR_materials_unlit"].isObject();
        m_material.shading = isUnlit ? Shading::Unlit : Shading::Pbr;
        const QJsonValue glossy = m_extensions["KHR_materials_pbrSpecularGlossiness"];
        if (glossy.isObject())
            readSpecularGlossiness(glossy);
        else
            readMetallicRoughness(m_json["pbrMetallicRoughness"]);
        if (!isUnlit) {
            readCommonMaps();
            readLayers();
        }
        finishTilings();
        for (const QString& name : m_extensions.toObject().keys())
            if (!isGltfMaterialExtension(name))
                m_result.notShown << name.left(80);
        m_result.notShown << valuesOutOfRange(m_material);
        m_material = withinRanges(m_material);
        return m_result;
    }

private:
    [[nodiscard]] bool has(Slot slot) const { return !m_material.maps[slot].path.isEmpty(); }

    void readMap(Slot slot, const QJsonValue& reference, Channel channel = Channel::R) {
        if (!reference.isObject())
            return;
        const QJsonValue texture = m_owner.m_document.at("textures", reference["index"]);
        QJsonValue image = texture["source"];
        for (const char* extension : {"MSFT_texture_dds", "EXT_texture_webp"})
            if (image.isUndefined())
                image = texture["extensions"][extension]["source"];
        const QString path = image.isUndefined() ? QString() : m_owner.imagePath(image, slot);
        if (path.isEmpty() || fileExtension(path) == "ktx2") {
            const QStringList kinds = texture["extensions"].toObject().keys();
            m_result.notShown << (kinds.contains("KHR_texture_basisu") || !path.isEmpty()
                                      ? tr("its %1 map, which is KTX2 (KHR_texture_basisu); export PNG, JPEG "
                                           "or WebP instead")
                                            .arg(slotInfo(slot).label)
                                      : tr("its %1 map, which has no image that can be read (%2)")
                                            .arg(slotInfo(slot).label,
                                                 kinds.value(0, tr("no source")).left(80)));
            return;
        }
        m_material.maps[slot] = {path, channel};

        Tiling& tiling = m_tilings[slot];
        const QJsonValue sampler = m_owner.m_document["samplers"][texture["sampler"].toInt(-1)];
        tiling.wrapU = wrapOf(sampler["wrapS"]);
        tiling.wrapV = wrapOf(sampler["wrapT"]);
        tiling.filter = sampler["magFilter"] == gltf::Nearest ? TextureFilter::Nearest
                        : sampler["minFilter"] == gltf::Linear || sampler["minFilter"] == gltf::Nearest
                            ? TextureFilter::NoMips
                            : TextureFilter::Smooth;
        const QJsonValue transform = reference["extensions"]["KHR_texture_transform"];
        readTransform(transform, tiling);
        const int set = transform["texCoord"].toInt(reference["texCoord"].toInt());
        if (set >= 0 && set < maxUvSets)
            tiling.set = UvSet(int(UvSet::Uv0) + set);
        else
            m_result.notShown << tr("UV sets past the first %1").arg(maxUvSets);
    }

    void readBase(const QJsonValue& factor, const QJsonValue& texture) {
        m_material.diffuse = pickedColor(linearFactor(factor, 1));
        readMap(Slot::Base, texture);
        const QString mode = m_json["alphaMode"].toString();
        if (mode != "MASK" && mode != "BLEND")
            return;
        const double cutoff = mode == "MASK" ? m_json["alphaCutoff"].toDouble(0.5) : 0.5;
        m_material.opacity = cutoff > 1 ? 0 : tidy(factor[3].toDouble(1));
        m_material.opacityMode = mode == "MASK" ? OpacityMode::Cutout : OpacityMode::Blend;
        m_material.opacityCutoff = tidy(std::min(cutoff, 1.0));
        if (has(Slot::Base))
            readMap(Slot::Opacity, texture, Channel::A);
    }

    void readMetallicRoughness(const QJsonValue& json) {
        readBase(json["baseColorFactor"], json["baseColorTexture"]);
        m_material.roughness = tidy(json["roughnessFactor"].toDouble(1));
        m_material.metallic = tidy(json["metallicFactor"].toDouble(1));
        if (m_material.shading == Shading::Unlit)
            return;
        readMap(Slot::Roughness, json["metallicRoughnessTexture"], Channel::G);
        if (has(Slot::Roughness))
            readMap(Slot::Metallic, json["metallicRoughnessTexture"], Channel::B);
    }

    /// It is a non-metal whose reflectance is the specular colour, or a metal if it has no other colour.
    void readSpecularGlossiness(const QJsonValue& json) {
        readBase(json["diffuseFactor"], json["diffuseTexture"]);
        const Color specular = pickedColor(linearFactor(json["specularFactor"], 1));
        const double gloss = json["glossinessFactor"].toDouble(1);
        readMap(Slot::SpecularTint, json["specularGlossinessTexture"]);
        m_material.roughness = tidy(1 - gloss);
        if (m_material.diffuse == Color() && !has(Slot::Base) && !has(Slot::SpecularTint)) {
            m_material.diffuse = specular;
            m_material.metallic = 1;
            return;
        }
        m_material.specularTint = specular;
        m_material.specularTintStrength = specularColorAsTint;
        if (!has(Slot::SpecularTint) || gloss == 0)
            return;
        readMap(Slot::Roughness, json["specularGlossinessTexture"], Channel::A);
        m_material.roughness = 1;
        Map& map = m_material.maps[Slot::Roughness];
        map.invert = true;
        // No factor on 1 - gloss makes 1 - factor * gloss.
        if (const Result<Image> image = gloss == 1 ? Error() : readImage(map.path))
            map = {stored(storeRemapped(*image, map, {Slot::Roughness, 1, 1 - gloss}, m_owner.m_scratch))};
    }

    void readCommonMaps() {
        readMap(Slot::Normal, m_json["normalTexture"]);
        const double scale = tidy(m_json["normalTexture"]["scale"].toDouble(1));
        m_material.normalStrength = std::abs(scale);
        m_material.normalFlipRed = scale < 0;
        m_material.normalConvention = scale < 0 ? Convention::DirectX : Convention::OpenGl;
        readMap(Slot::Occlusion, m_json["occlusionTexture"]);
        m_material.occlusionStrength = tidy(m_json["occlusionTexture"]["strength"].toDouble(1));
        readMap(Slot::Emissive, m_json["emissiveTexture"]);
        if (m_json["emissiveTexture"].isObject() && !has(Slot::Emissive))
            return; // the bare colour would make the whole surface glow
        setLinearEmission(m_material, linearFactor(m_json["emissiveFactor"], 0));
        m_material.emissiveStrength *=
            tidy(m_extensions["KHR_materials_emissive_strength"]["emissiveStrength"].toDouble(1));
    }

    void readLayers() {
        for (const GltfLayerValue& value : gltfLayerValues) {
            const QJsonValue json = m_extensions[value.extension];
            if (!json.isObject())
                continue;
            if (value.color) {
                const auto [r, g, b] = linearFactor(json[value.factorKey], value.fallback);
                const double peak = std::max({r, g, b, 1.0});
                m_material.*value.color = pickedColor({r / peak, g / peak, b / peak});
                if (value.number)
                    m_material.*value.number = tidy(peak);
            } else if (value.number) {
                m_material.*value.number = tidy(json[value.factorKey].toDouble(value.fallback));
            }
            if (value.textureKey)
                readMap(value.slot, json[value.textureKey], value.channel);
        }
        m_material.clearcoatNormalStrength =
            tidy(m_extensions["KHR_materials_clearcoat"]["clearcoatNormalTexture"]["scale"].toDouble(1));
        m_material.anisotropyRotation =
            tidy(glm::degrees(m_extensions["KHR_materials_anisotropy"]["anisotropyRotation"].toDouble()));
        if (m_material.ior == 0) { // glTF's way to say that it is infinite
            m_material.ior = Material().ior;
            m_material.specularTintStrength = tidy(m_material.specularTintStrength * specularColorAsTint);
        }
    }

    void finishTilings() {
        const UvSet main = m_tilings[has(Slot::Normal) ? Slot::Normal : Slot::Base].set;
        m_result.mainUvSet = std::max(0, int(main) - int(UvSet::Uv0));
        for (Tiling& tiling : m_tilings.values)
            if (int(tiling.set) - int(UvSet::Uv0) == m_result.mainUvSet)
                tiling.set = UvSet::Main;
        setTilings(m_material, m_tilings);
    }

    GltfMaterials& m_owner;
    const QJsonValue m_json;
    const QJsonValue m_extensions;
    GltfMaterial m_result;
    Material& m_material;
    PerSlot<Tiling> m_tilings;
};

const GltfMaterial& GltfMaterials::operator[](int index) {
    if (!m_materials.contains(index))
        m_materials[index] =
            index < 0 ? GltfMaterial() : Reader(*this, m_document.at("materials", index)).read();
    return m_materials[index];
}

QString GltfMaterials::imagePath(const QJsonValue& index, Slot slot) {
    const QJsonValue image = m_document.at("images", index);
    if (const auto known = m_images.find(index.toInt()); known != m_images.end())
        return known->second;
    QString& path = m_images[index.toInt()];
    const QString uri = image["uri"].toString();
    std::optional<QByteArray> bytes = dataOfUri(uri);
    if (!image["bufferView"].isUndefined())
        bytes = m_document.view(image["bufferView"]).toByteArray();
    if (!bytes)
        return path = uri.isEmpty() ? uri : m_findTexture(uri, m_document.path());
    QString stem = QFileInfo(image["name"].toString().replace('\\', '/')).completeBaseName();
    if (stem.isEmpty())
        stem = QFileInfo(m_document.path()).completeBaseName() + '_' + slotInfo(slot).stem;
    const char* extension = bytes->startsWith("\xFF\xD8")  ? ".jpg"
                            : bytes->startsWith("RIFF")    ? ".webp"
                            : bytes->startsWith("DDS ")    ? ".dds"
                            : bytes->startsWith("\xABKTX") ? ".ktx2"
                                                           : ".png";
    return path = stored(m_scratch.store(stem + extension, *bytes));
}

bool isGltfMaterialExtension(const QString& name) {
    static const QStringList others{"KHR_materials_unlit", "KHR_materials_pbrSpecularGlossiness",
                                    "KHR_materials_emissive_strength", "KHR_xmp", "KHR_xmp_json_ld"};
    return others.contains(name) || std::ranges::any_of(gltfLayerValues, [&](const GltfLayerValue& value) {
               return name == value.extension;
           });
}

} // namespace relievo
