#include "materials/exchange/mtl/MtlWriter.h"

#include "materials/core/Files.h"
#include "materials/exchange/common/ChannelPacking.h"
#include "materials/exchange/common/ShadingRule.h"
#include "materials/exchange/common/Simplifying.h"

#include <QRegularExpression>

namespace relievo {
namespace {

/// Some readers multiply a map by its factor and others replace the factor, so a factor goes into its map.
class MtlWriter {
public:
    /// The paths of the images begin with `imageStart`.
    MtlWriter(const Portable& portable, ExportFiles::ImageName imageStart, Convention green,
              ExportFiles& output)
        : m_portable(portable), m_material(portable.material), m_imageStart(std::move(imageStart)),
          m_isGreenDown(green == Convention::DirectX), m_output(output) {}

    QByteArray text() {
        addColors();
        if (m_material.shading == Shading::Pbr) {
            addValue("Pr", Slot::Roughness, m_material.roughness);
            addValue("Pm", Slot::Metallic, m_material.metallic);
        }
        addValue("d", Slot::Opacity, m_material.opacity);
        addRelief();
        return (m_lines.join('\n') + '\n').toUtf8();
    }

private:
    void addColors() {
        const Material phong = asPhong(m_material);
        m_lines << (m_material.shading == Shading::Lambert ? "illum 1" : "illum 2");
        addTriple("Ka", ambient());
        addColor("Kd", Slot::Base, phong.diffuse);
        addColor("Ks", Slot::Specular, phong.specular);
        if (m_material.shading != Shading::Lambert)
            m_lines << "Ns " + decimal(phong.specularPower);
        if (m_portable.emits())
            addColor("Ke", Slot::Emissive, emissionUpToWhite(m_portable, m_output));
    }

    /// Ambient light is multiplied by the base map, so it makes up for the tint that went into that map.
    Color ambient() {
        if (!m_portable.has(Slot::Base) || m_material.shading == Shading::Pbr)
            return m_material.ambient;
        const Color wanted = linearColor(m_material.ambient);
        const Color tint = linearColor(m_material.diffuse);
        if (wanted.r > tint.r || wanted.g > tint.g || wanted.b > tint.b)
            m_output.drop({"ambient"}, tr("The ambient colour is no brighter than the diffuse colour, which "
                                          "is multiplied into the base map."));
        // Just short of white, which Blender writes to mean the scene's ambient light.
        constexpr double max = 0.999;
        const auto fraction = [](double part, double whole) {
            return part < max * whole ? part / whole : max;
        };
        return encodedColor(
            {fraction(wanted.r, tint.r), fraction(wanted.g, tint.g), fraction(wanted.b, tint.b)});
    }

    void addRelief() {
        SharedImage normals = m_portable.images[Slot::Normal];
        if (!normals && m_portable.has(Slot::Height))
            normals = flatNormals(); // a lone `disp` is taken for the bump map
        if (normals) {
            const QString map =
                addImage(Slot::Normal, packNormals(*normals, Slot::Normal, m_material.normalStrength,
                                                   m_isGreenDown ? Convention::DirectX : Convention::OpenGl));
            // Blender knows only the first, and 3.4 shows it flat without -bm. For most other readers only
            // the second means normals.
            m_lines << "map_Bump -bm 1 " + map << "norm " + map;
        }
        if (m_portable.has(Slot::Height)) {
            m_lines << "disp " + addImage(Slot::Height, packHeight(m_portable));
            if (m_material.heightDepth > 0)
                m_output.drop({"height_depth"}, tr("The height map is written without its depth."));
        }
    }

    void addTriple(const QString& key, const Color& color) {
        m_lines << QStringList{key, decimal(color.r), decimal(color.g), decimal(color.b)}.join(' ');
    }

    void addColor(const QString& key, Slot slot, const Color& color) {
        addTriple(key, m_portable.has(slot) ? grey(1) : color);
        if (m_portable.has(slot))
            m_lines << "map_" + key + ' ' + addImage(slot, packColor(m_portable, slot, color));
    }

    void addValue(const QString& key, Slot slot, double factor) {
        m_lines << key + ' ' + decimal(m_portable.has(slot) ? 1 : factor);
        if (!m_portable.has(slot))
            return;
        // Readers take opacity from either the grey or the alpha of its map.
        const std::vector<Layer> layers(slot == Slot::Opacity ? 4 : 1,
                                        layerOf(m_portable, slot).times(factor));
        m_lines << "map_" + key + ' ' + addImage(slot, packLayers(layers, m_material.uvWrap));
    }

    /// Returns a map statement's options and path.
    QString addImage(Slot slot, const PackedImage& image) {
        QStringList words;
        if (m_material.uvWrap == Wrap::Clamp)
            words << "-clamp on";
        if (const Pair scale = m_material.uvScale; scale != Pair{1, 1})
            words << "-s" << decimal(scale.x) << decimal(scale.y) << "1";
        if (const Pair offset = m_material.uvOffset; offset != Pair())
            words << "-o" << decimal(offset.x) << decimal(offset.y) << "0";
        const QString map = slotInfo(slot).stem + (slot == Slot::Normal && m_isGreenDown ? "_dx" : "");
        words << m_output.addImage(
            {m_imageStart.folder, m_imageStart.usual + map, m_imageStart.material, map}, image,
            m_material.uvWrap);
        return words.join(' ');
    }

    const Portable& m_portable;
    const Material& m_material;
    ExportFiles::ImageName m_imageStart;
    bool m_isGreenDown;
    ExportFiles& m_output;
    QStringList m_lines;
};

} // namespace

Status writeMtl(std::span<Portable> materials, const QString& path, Convention green, ExportFiles& output) {
    static const QRegularExpression breaksTheLine(R"(\p{Cc}|\\\s*$)");
    const bool isAlone = materials.size() == 1;
    QByteArrayList blocks;
    for (Portable& portable : materials) {
        output.startPart(portable.part);
        if (output.options.roughensMips)
            output.drop({}, tr("MTL's roughness mips are not roughened."));
        simplify(portable, {}, output);
        if (std::exchange(portable.images[Slot::Occlusion], nullptr))
            output.drop({"occlusion_map", "occlusion_channel", "occlusion_invert", "occlusion_strength"},
                        tr("The occlusion map is left out."));
        if (portable.isCutout())
            output.drop({"opacity_mode", "opacity_cutoff"}, tr("Opacity is blended instead of cut out."));
        straightenTiling(portable, output);
        dropMirroredEdges(portable, output);
        // The OBJ finds its materials by the parts' names, so those change as little as they can.
        const QString name = isAlone ? portable.fileStem : QString(portable.part).replace(breaksTheLine, "_");
        const ExportFiles::ImageName imageStart{
            imageFolderFor(fileName(path)), isAlone ? QString() : portable.fileStem + '_', portable.fileStem};
        blocks << "newmtl " + name.toUtf8() + '\n' + MtlWriter(portable, imageStart, green, output).text();
    }
    output.addMain(fileName(path), "# Exported by Relievo\n" + blocks.join('\n'));
    return success;
}

} // namespace relievo
