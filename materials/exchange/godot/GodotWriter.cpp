#include "materials/exchange/godot/GodotWriter.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/exchange/common/ChannelPacking.h"
#include "materials/exchange/common/Simplifying.h"
#include "materials/model/ParameterText.h"

#include <QJsonValue>

#include <QDir>

namespace relievo {
namespace {

/// Godot keeps a resource's metadata when it saves it, so this marks the files that an export may replace.
constexpr const char* exportMetadata = "metadata/exported_by = \"Relievo\"\n";

/// A StandardMaterial3D, because an ORMMaterial3D ignores the roughness and metallic factors.
class GodotWriter {
public:
    GodotWriter(const Portable& portable, const QString& fileName, ExportFiles& output)
        : m_portable(portable), m_material(portable.material), m_folder(imageFolderFor(fileName)),
          m_output(output) {}

    QByteArray text() {
        if (!m_material.name.isEmpty())
            set("resource_name", jsonText(m_material.name)); // Godot's strings take JSON's escapes
        addAlbedo();
        addOcclusionRoughnessMetallic();
        addEmission();
        addRelief();
        addTiling();
        QStringList sections{QString("[gd_resource type=\"StandardMaterial3D\" load_steps=%1 format=3]")
                                 .arg(m_resources.size() + 1)};
        if (!m_resources.isEmpty())
            sections << m_resources.join('\n');
        sections << "[resource]\n" + m_properties.join('\n') + '\n';
        return sections.join("\n\n").toUtf8();
    }

private:
    void addAlbedo() {
        if (m_portable.isSeeThrough())
            set("transparency", m_portable.isCutout() ? "2" : "1");
        if (m_portable.isCutout())
            setNumber("alpha_scissor_threshold", m_material.opacityCutoff);
        if (m_material.shading == Shading::Unlit)
            set("shading_mode", "0");
        if (m_material.vertexColors != VertexColors::None)
            set("vertex_color_use_as_albedo", "true");
        setColor("albedo_color", m_material.diffuse, m_material.opacity);
        if (m_portable.has(Slot::Base) || m_portable.has(Slot::Opacity))
            set("albedo_texture", addImage("albedo", packBaseAndOpacity(m_portable)));
    }

    void addOcclusionRoughnessMetallic() {
        setNumber("metallic", m_material.metallic);
        setNumber("roughness", m_material.roughness);
        const std::vector<Layer> layers{
            layerOf(m_portable, Slot::Occlusion).faded(m_material.occlusionStrength),
            layerOf(m_portable, Slot::Roughness), layerOf(m_portable, Slot::Metallic)};
        const QStringList names{"ao", "roughness", "metallic"};
        if (m_portable.has(Slot::Occlusion))
            set("ao_enabled", "true");
        QString packed;
        for (int channel = 0; channel < names.size(); ++channel) {
            if (!layers[channel].image)
                continue;
            if (packed.isEmpty())
                packed = addImage("orm", packLayers(layers, m_material.uvWrap));
            set(names[channel] + "_texture", packed);
            set(names[channel] + "_texture_channel", QString::number(channel));
        }
    }

    void addEmission() {
        if (!m_portable.emits())
            return;
        set("emission_enabled", "true");
        setColor("emission", m_material.emissive, 1);
        setNumber("emission_energy_multiplier", m_material.emissiveStrength);
        if (m_portable.has(Slot::Emissive)) {
            set("emission_operator", "1"); // multiply; the default adds the colour to the map
            set("emission_texture", addImage("emission", packColor(m_portable, Slot::Emissive)));
        }
    }

    void addRelief() {
        const bool hasDetail = m_portable.has(Slot::DetailNormal);
        const double strength = m_material.normalStrength + (hasDetail ? m_material.detailStrength : 0);
        if (m_portable.has(Slot::Normal) || hasDetail) {
            set("normal_enabled", "true");
            setNumber("normal_scale", strength);
        }
        if (m_portable.has(Slot::Normal))
            set("normal_texture",
                addImage("normal", packNormals(*m_portable.images[Slot::Normal], Slot::Normal)));
        if (hasDetail)
            addDetail(strength > 0 ? m_material.detailStrength / strength : 0);
        if (m_portable.has(Slot::Height)) {
            set("heightmap_enabled", m_material.heightDepth > 0 ? "true" : "false");
            setNumber("heightmap_scale", 100 * m_material.heightDepth); // in hundredths of the texture
            set("heightmap_deep_parallax", "true");
            set("heightmap_texture", addImage("height", packHeight(m_portable)));
        }
    }

    /// Godot mixes the two normals by the alpha of the detail's colour, and scales the mix. A white colour
    /// that multiplies changes nothing else.
    void addDetail(double share) {
        set("detail_enabled", "true");
        set("detail_blend_mode", "3");
        set("detail_albedo",
            addImage("detail_share",
                     packLayers({Layer(), Layer(), Layer(), Layer().times(share)}, Wrap::Repeat)));
        set("detail_normal", addImage("detail_normal", packNormals(*m_portable.images[Slot::DetailNormal],
                                                                   Slot::DetailNormal)));
        if (m_material.detailScale == 1)
            return;
        set("detail_uv_layer", "1");
        setTiling("uv2", tilingOf(m_material, Slot::DetailNormal));
        m_output.drop({}, tr("Godot repeats a detail map only on the second UV set. Give the mesh a copy of "
                             "its first there."));
    }

    void setTiling(const QString& name, const Tiling& tiling) {
        const auto vector = [](double x, double y, double z) {
            return QString("Vector3(%1, %2, %3)").arg(decimal(x), decimal(y), decimal(z));
        };
        set(name + "_scale", vector(tiling.scale.x, tiling.scale.y, 1));
        // Godot's V runs down the image.
        set(name + "_offset", vector(tiling.offset.x, 1 - tiling.scale.y - tiling.offset.y, 0));
    }

    void addTiling() {
        if (m_portable.isScaledOrOffset())
            setTiling("uv1", tilingOf(m_material));
        if (m_material.uvFilter != TextureFilter::Smooth)
            set("texture_filter", m_material.uvFilter == TextureFilter::Nearest ? "2" : "1");
        if (m_material.uvWrap == Wrap::Clamp)
            set("texture_repeat", "false");
    }

    void set(const QString& key, const QString& value) { m_properties << key + " = " + value; }

    void setNumber(const QString& key, double value) {
        const QString text = decimal(value);
        set(key, text.contains('.') ? text : text + ".0");
    }

    void setColor(const QString& key, const Color& color, double alpha) {
        set(key, QString("Color(%1, %2, %3, %4)")
                     .arg(decimal(color.r), decimal(color.g), decimal(color.b), decimal(alpha)));
    }

    /// Returns the value that refers to it.
    QString addImage(const QString& id, const PackedImage& image) {
        const QString path =
            m_output.addImage({m_folder, id, m_portable.fileStem, id}, image, m_material.uvWrap);
        m_resources
            << QString("[ext_resource type=\"Texture2D\" path=%1 id=\"%2\"]").arg(jsonText("./" + path), id);
        return QString("ExtResource(\"%1\")").arg(id);
    }

    const Portable& m_portable;
    const Material& m_material;
    QString m_folder;
    ExportFiles& m_output;
    QStringList m_resources;
    QStringList m_properties;
};

} // namespace

Status writeGodot(std::span<Portable> materials, const QString& path, ExportFiles& output) {
    const QFileInfo named(path);
    for (Portable& portable : materials) {
        const bool isNamed = &portable == &materials.front();
        const QString name = isNamed
                                 ? named.fileName()
                                 : plainName(named.completeBaseName() + '_' + portable.fileStem) + ".tres";
        const QString place = named.dir().filePath(name);
        if (const QByteArray old = readFileStart(place, limits::foreignMaterialBytes);
            !isNamed && !old.isEmpty() && !old.contains(QByteArray(exportMetadata).trimmed()))
            return Error{tr("This material is not an earlier export, so it was not replaced. Choose another "
                            "name or folder."),
                         place};
        output.startPart(portable.part);
        simplify(portable,
                 {.unlit = true,
                  .vertexColors = true,
                  .filters = true,
                  .strength = portable.has(Slot::DetailNormal) ? StrengthRule::Scale : StrengthRule::Mix},
                 output);
        convertToPbr(portable, output);
        straightenTiling(portable, output);
        dropMirroredEdges(portable, output);
        output.addMain(name, GodotWriter(portable, name, output).text() + (isNamed ? "" : exportMetadata));
    }
    return success;
}

} // namespace relievo
