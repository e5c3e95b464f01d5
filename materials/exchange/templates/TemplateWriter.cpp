#include "materials/exchange/templates/TemplateWriter.h"

#include "materials/exchange/common/ChannelPacking.h"
#include "materials/exchange/common/Simplifying.h"

namespace relievo {
namespace {

/// These settings have no file to go in.
void dropSettings(const Portable& portable, ExportFiles& output) {
    const Material& material = portable.material;
    if (portable.isScaledOrOffset())
        output.drop({"uv_scale", "uv_offset"},
                    tr("Textures hold no tiling. In the material, multiply the UVs by (%1, %2) and add (%3, "
                       "%4), where V runs down.")
                        .arg(decimal(material.uvScale.x), decimal(material.uvScale.y),
                             decimal(material.uvOffset.x),
                             decimal(1 - material.uvScale.y - material.uvOffset.y)));
    if (portable.hasImages() && material.uvWrap != Wrap::Repeat)
        output.drop({"uv_wrap"}, tr("Textures hold no edge mode. Set their tiling method to %1.")
                                     .arg(material.uvWrap == Wrap::Clamp ? "Clamp" : "Mirror"));
    if (portable.isCutout())
        output.drop({"opacity_mode", "opacity_cutoff"},
                    tr("Textures hold no blend mode. Make the material Masked, with a clip value of %1.")
                        .arg(decimal(material.opacityCutoff)));
    else if (portable.isSeeThrough())
        output.drop({"opacity_mode"}, tr("Textures hold no blend mode. Make the material Translucent."));
    if (portable.has(Slot::Height) && material.heightDepth > 0)
        output.drop({"height_depth"}, tr("The height map is written without its depth, %1 texture widths.")
                                          .arg(decimal(material.heightDepth)));
}

class TemplatePacker {
public:
    TemplatePacker(const Portable& portable, ExportFiles& output)
        : m_portable(portable), m_material(portable.material), m_output(output) {}

    [[nodiscard]] bool holds(Slot slot) const {
        return slot == Slot::Emissive                         ? m_portable.emits()
               : slot == Slot::Opacity                        ? m_portable.isSeeThrough()
               : slot == Slot::Normal || slot == Slot::Height ? m_portable.has(slot)
                                                              : true;
    }

    /// None if the material has nothing for it.
    std::optional<PackedImage> pack(std::vector<ChannelSource> sources) {
        const auto isAbsent = [&](const ChannelSource& source) {
            return source.slot && !holds(*source.slot);
        };
        if (std::ranges::any_of(sources, isAbsent) &&
            std::ranges::all_of(
                sources, [&](const ChannelSource& source) { return !source.slot || isAbsent(source); }))
            return std::nullopt;
        if (sources.size() == 4 && sources.back().slot == Slot::Opacity && !sources.back().isInverted &&
            !holds(Slot::Opacity))
            sources.pop_back();
        // Compressed, X and Y alone are BC5, which has no blue.
        if (m_output.options.format == ShippedFormat::Dds && sources.size() == 3 && !sources[2].slot &&
            sources[0].text() == "normal.r" && sources[1].text().endsWith("normal.g"))
            sources[2] = {Slot::Normal, Channel::B};
        std::vector<Layer> layers;
        bool isWholeMap = sources.size() >= 3;
        Depth depth = Depth::Bits8;
        for (const ChannelSource& source : sources) {
            const Layer layer = layerFor(source);
            layers.push_back(source.isInverted ? layer.inverted() : layer);
            if (layers.size() <= 3)
                isWholeMap = isWholeMap && source.slot == sources.front().slot &&
                             int(source.component) == std::ssize(layers) - 1;
            if (layer.image && (source.slot == Slot::Normal || source.slot == Slot::Height))
                depth = std::clamp(layer.image->depth(), depth, Depth::Bits16);
        }
        PackedImage packed = packLayers(layers, m_material.uvWrap, depth);
        if (isWholeMap)
            packed.averaging = sources.front().slot == Slot::Normal ? Averaging::Normals : Averaging::Srgb;
        return packed;
    }

private:
    Layer layerFor(const ChannelSource& source) {
        if (!source.slot)
            return Layer().times(source.constant);
        const Layer own = layerOf(m_portable, *source.slot);
        switch (*source.slot) {
        case Slot::Occlusion:
            return own.faded(m_material.occlusionStrength);
        case Slot::Roughness:
            return own.times(m_material.roughness);
        case Slot::Metallic:
            return own.times(m_material.metallic);
        case Slot::Opacity:
            return own.times(m_material.opacity);
        case Slot::Height:
            return own.image ? own : Layer().times(0.5);
        default:
            return {
                finished(*source.slot), source.component, 1, 0, {source.slot, source.component, false, true}};
        }
    }

    /// A colour or the normals, with the factor.
    SharedImage finished(Slot slot) {
        SharedImage& image = m_finished[slot];
        if (!image && slot == Slot::Normal)
            image = m_portable.has(slot)
                        ? std::make_shared<Image>(
                              packNormals(*m_portable.images[slot], slot, m_material.normalStrength).image)
                        : flatNormals();
        else if (!image)
            image = std::make_shared<Image>(
                packColor(m_portable, slot,
                          slot == Slot::Base ? m_material.diffuse : emissionUpToWhite(m_portable, m_output))
                    .image);
        return image;
    }

    const Portable& m_portable;
    const Material& m_material;
    ExportFiles& m_output;
    PerSlot<SharedImage> m_finished;
};

void dropUnpackedMaps(Portable& portable, const PackingTemplate& packing, ExportFiles& output) {
    for (const Slot slot : allSlots) {
        const bool isPacked = std::ranges::any_of(packing.files, [&](const PackingTemplate::File& file) {
            return std::ranges::count(file.channels, slot, &ChannelSource::slot) > 0;
        });
        const Material& material = portable.material;
        const bool hasValue = (slot == Slot::Metallic && material.metallic > 0) ||
                              (slot == Slot::Emissive && portable.emits()) ||
                              (slot == Slot::Opacity && portable.isSeeThrough()) ||
                              (slot == Slot::Base && material.diffuse != grey(1)) || slot == Slot::Roughness;
        if (!isPacked && (std::exchange(portable.images[slot], nullptr) || hasValue))
            output.drop(
                slot == Slot::Height ? heightKeys() + ownTilingKeys(slot)
                                     : QStringList{slotInfo(slot).stem + "_map"},
                tr("The template has no channel for %1, so that is left out.").arg(slotInfo(slot).label));
    }
}

} // namespace

Status writeByTemplate(std::span<Portable> materials, const PackingTemplate& packing, ExportFiles& output) {
    if (output.options.names.isEmpty())
        output.options.names = packing.names;
    for (Portable& portable : materials) {
        output.startPart(portable.part);
        simplify(portable, {}, output);
        convertToPbr(portable, output);
        straightenTiling(portable, output);
        dropUnpackedMaps(portable, packing, output);
        dropSettings(portable, output);
        TemplatePacker packer(portable, output);
        for (const PackingTemplate::File& file : packing.files)
            if (const std::optional<PackedImage> image = packer.pack(file.channels))
                output.addImage({.material = portable.fileStem, .map = file.map}, *image,
                                portable.material.uvWrap);
    }
    if (output.files.empty())
        return Error{
            tr("The material has none of the maps that the template packs. Choose another template.")};
    return success;
}

} // namespace relievo
