#include "materials/exchange/godot/GodotReader.h"

#include "materials/exchange/godot/GodotProperties.h"
#include "materials/image/ImageFile.h"
#include "materials/model/Tiling.h"

namespace relievo {
namespace {

class GodotReader {
public:
    GodotReader(GodotProperties& properties, Material& material)
        : m_properties(properties), m_material(material) {}

    /// Gives what is not shown.
    QStringList read(bool isOrm) {
        m_material.name = m_properties.text("resource_name");
        m_material.shading = m_properties.number("shading_mode", 1) == 0 ? Shading::Unlit : Shading::Pbr;
        readAlbedo();
        readSurface(isOrm);
        readRelief();
        readEmission();
        readLayers();
        readTiling();
        readDetail();
        listOtherFeatures();
        return m_notShown;
    }

private:
    Map valueMap(const QString& key) {
        const QString path = m_properties.texture(key);
        // Channel 4 is the mean of red, green and blue, which for a grey image is any of them.
        const double channel = m_properties.number(key + "_channel", 0);
        return {path, !path.isEmpty() && channel >= 0 && channel <= 3 ? Channel(int(channel)) : Channel::R};
    }

    void readAlbedo() {
        const std::vector<double> color = m_properties.numbers("albedo_color", {1, 1, 1, 1});
        const QString path = m_properties.texture("albedo_texture");
        m_material.diffuse = {color[0], color[1], color[2]};
        m_material.maps[Slot::Base].path = path;
        const double transparency = m_properties.number("transparency", 0);
        if (m_properties.flag("vertex_color_use_as_albedo"))
            m_material.vertexColors = transparency == 0 ? VertexColors::Rgb : VertexColors::Rgba;
        if (transparency == 0)
            return;
        m_material.opacity = color[3];
        m_material.opacityMode = transparency == 2 ? OpacityMode::Cutout : OpacityMode::Blend;
        m_material.opacityCutoff = m_properties.number("alpha_scissor_threshold", 0.5);
        if (!path.isEmpty())
            m_material.maps[Slot::Opacity] = {path, Channel::A};
    }

    void readSurface(bool isOrm) {
        const bool isOccluded = m_properties.flag("ao_enabled");
        m_material.roughness = m_properties.number("roughness", 1);
        m_material.metallic = m_properties.number("metallic", 0);
        if (!isOrm) {
            m_material.maps[Slot::Roughness] = valueMap("roughness_texture");
            m_material.maps[Slot::Metallic] = valueMap("metallic_texture");
            if (isOccluded)
                m_material.maps[Slot::Occlusion] = valueMap("ao_texture");
        } else if (const QString path = m_properties.texture("orm_texture"); !path.isEmpty()) {
            m_material.roughness = m_material.metallic = 1; // Godot uses this map without the factors
            m_material.maps[Slot::Roughness] = {path, Channel::G};
            m_material.maps[Slot::Metallic] = {path, Channel::B};
            if (isOccluded)
                m_material.maps[Slot::Occlusion] = {path, Channel::R};
        }
    }

    void readRelief() {
        if (m_properties.flag("normal_enabled")) {
            const QString path = m_material.maps[Slot::Normal].path = m_properties.texture("normal_texture");
            m_material.normalStrength = m_properties.number("normal_scale", 1);
            if (m_material.normalStrength != 1)
                m_material.normalStrengthRule = StrengthRule::Mix;
            if (m_properties.importFlag(path, "process/normal_map_invert_y"))
                m_material.normalConvention = Convention::DirectX;
        }
        if (!m_properties.flag("heightmap_enabled"))
            return;
        if (const QString path = m_properties.texture("heightmap_texture"); !path.isEmpty()) {
            m_material.maps[Slot::Height] = {path, Channel::R, m_properties.flag("heightmap_flip_texture")};
            // Godot counts in hundredths of the texture's width.
            m_material.heightDepth = tidy(m_properties.number("heightmap_scale", 5) / 100);
        }
    }

    void readEmission() {
        if (!m_properties.flag("emission_enabled"))
            return;
        const std::vector<double> given = m_properties.numbers("emission", {0, 0, 0, 1});
        const QString path = m_material.maps[Slot::Emissive].path = m_properties.texture("emission_texture");
        const bool multiplies = m_properties.number("emission_operator", 0) == 1;
        Color light = linearColor({given[0], given[1], given[2]});
        if (multiplies && path.isEmpty()) { // Godot's empty emission map is black
            light = {};
        } else if (!multiplies && !path.isEmpty()) {
            if (light != Color())
                m_notShown << tr("a colour added to the emission map");
            light = grey(1);
        }
        setLinearEmission(m_material, light);
        m_material.emissiveStrength *= m_properties.number("emission_energy_multiplier", 1);
    }

    Tiling tilingOn(const QString& name, UvSet set) {
        const std::vector<double> scale = m_properties.numbers(name + "_scale", {1, 1, 1});
        const std::vector<double> offset = m_properties.numbers(name + "_offset", {0, 0, 0});
        const Wrap wrap = m_properties.flag("texture_repeat", true) ? Wrap::Repeat : Wrap::Clamp;
        const double filter = m_properties.number("texture_filter", 3);
        // Godot's V runs downwards.
        return {set,
                {scale[0], scale[1]},
                {offset[0], tidy(1 - scale[1] - offset[1])},
                0,
                wrap,
                wrap,
                std::fmod(filter, 2) == 0 ? TextureFilter::Nearest
                : filter == 1             ? TextureFilter::NoMips
                                          : TextureFilter::Smooth};
    }

    void readLayers() {
        if (!m_properties.flag("clearcoat_enabled"))
            return;
        m_material.clearcoat = m_properties.number("clearcoat", 1);
        m_material.clearcoatRoughness = m_properties.number("clearcoat_roughness", 0.5);
        if (m_properties.has("clearcoat_texture"))
            m_notShown << tr("the clear coat's map");
    }

    void readTiling() {
        setTiling(m_material, tilingOn("uv1", UvSet::Main));
        m_material.uvTurnsNormals = !tilingOf(m_material).isTurned();
        for (const auto& [key, slot] :
             {std::pair("ao_on_uv2", Slot::Occlusion), std::pair("emission_on_uv2", Slot::Emissive)})
            if (m_properties.flag(key) && !m_material.maps[slot].path.isEmpty())
                setTiling(m_material, slot, tilingOn("uv2", UvSet::Uv1));
    }

    /// Only a detail normal map that is mixed in evenly, by the alpha of a plain white colour.
    void readDetail() {
        if (!m_properties.flag("detail_enabled"))
            return;
        const bool mayBePlain = m_properties.has("detail_normal") && m_properties.has("detail_albedo") &&
                                !m_properties.has("detail_mask") &&
                                m_properties.number("detail_blend_mode", 0) == 3;
        const Result<Image> color = mayBePlain ? readImage(m_properties.texture("detail_albedo")) : Error();
        const Rgba first = color ? color->pixel(0, 0) : Rgba{};
        if (first.r + first.g + first.b < 2.99F ||
            !std::equal(color->row(0) + color->pixelBytes(), color->row(color->height()), color->row(0))) {
            m_notShown << tr("detail maps");
            return;
        }
        m_material.maps[Slot::DetailNormal].path = m_properties.texture("detail_normal");
        m_material.detailStrength = tidy(m_material.normalStrength * first.a);
        m_material.normalStrength = tidy(m_material.normalStrength * (1 - first.a));
        m_material.normalStrengthRule = StrengthRule::Scale;
        const bool hasOwnUvs = m_properties.number("detail_uv_layer", 0) == 1 && m_material.uvScale.x != 0;
        m_material.detailScale =
            hasOwnUvs ? tidy(tilingOn("uv2", UvSet::Main).scale.x / m_material.uvScale.x) : 1;
    }

    void listOtherFeatures() {
        const std::pair<const char*, QString> switches[] = {
            {"rim_enabled", tr("rim light")},

            {"anisotropy_enabled", tr("anisotropy")},
            {"subsurf_scatter_enabled", tr("subsurface scattering")},
            {"backlight_enabled", tr("back lighting")},
            {"refraction_enabled", tr("refraction")},
            {"bent_normal_enabled", tr("bent normals")},
            {"uv1_triplanar", tr("triplanar mapping")},

            {"proximity_fade_enabled", tr("fading")},
            {"grow", tr("growing the mesh")}};
        for (const auto& [key, feature] : switches)
            if (m_properties.flag(key))
                m_notShown << feature;
        const std::pair<const char*, double> defaults[] = {
            {"blend_mode", 0},          {"diffuse_mode", 0},    {"specular_mode", 0},
            {"metallic_specular", 0.5}, {"ao_light_affect", 0}, {"billboard_mode", 0},
            {"distance_fade_mode", 0}};
        for (const auto& [key, usual] : defaults)
            if (m_properties.number(key, usual) != usual)
                m_notShown << key;
        if (m_properties.number("shading_mode", 1) == 2)
            m_notShown << tr("lighting for each vertex");
        if (m_properties.has("next_pass"))
            m_notShown << tr("its next pass");
    }

    GodotProperties& m_properties;
    Material& m_material;
    QStringList m_notShown;
};

} // namespace

Result<ImportedMaterial> readGodotMaterial(const QByteArray& bytes, const QString& path,
                                           const ImportOptions& options) {
    const Result<std::vector<GodotSection>> sections = readGodotText(bytes, path);
    if (!sections)
        return sections.error();
    if (sections->empty() || sections->front().name != "gd_resource")
        return Error{tr("It does not start with [gd_resource], as Godot's do. Save it again in Godot."),
                     path};
    const QString type = sections->front().text("type");
    if (type == "SpatialMaterial")
        return Error{tr("This is a Godot 3 material. Save it in Godot 4, or open its textures."), path};
    if (type != "StandardMaterial3D" && type != "ORMMaterial3D")
        return Error{tr("This Godot resource is of type %1. Choose a StandardMaterial3D or an ORMMaterial3D, "
                        "or open its textures.")
                         .arg(inQuotes(type)),
                     path};
    ImportedMaterial imported;
    GodotProperties properties(*sections, path, options, imported.warnings);
    const QStringList features = GodotReader(properties, imported.material).read(type == "ORMMaterial3D");
    if (const std::optional<Error>& error = properties.error())
        return *error;
    imported.warnings << notShown(features + valuesOutOfRange(imported.material), path);
    imported.material = withinRanges(imported.material);
    return imported;
}

} // namespace relievo
