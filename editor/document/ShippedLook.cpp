#include "editor/document/ShippedLook.h"

#include "materials/normalmap/Bilinear.h"
#include "materials/normalmap/Direction.h"

#include <numeric>

namespace relievo {
namespace {

Pair normalErrorOf(const Image& full, const Image& shipped, double strength, bool isGreenDown) {
    std::vector<float> degrees;
    std::vector<Rgba> before(full.width());
    std::vector<Rgba> after(full.width());
    // An odd step, so that every row of a block has its turn.
    for (int y = 0; y < full.height(); y += 1 + 2 * (full.height() / 256)) {
        full.readRow(y, before);
        readResizedRow(shipped, y, full.height(), Wrap::Repeat, after);
        for (int x = 0; x < full.width(); ++x) {
            const Direction d = decoded(before[x]);
            degrees.push_back(
                degreesBetween({d.x * float(strength), d.y * float(isGreenDown ? -strength : strength), d.z},
                               decoded(after[x])));
        }
    }
    const auto high = degrees.begin() + std::ptrdiff_t(0.99 * double(degrees.size() - 1));
    std::ranges::nth_element(degrees, high);
    return {std::accumulate(degrees.begin(), degrees.end(), 0.0) / double(degrees.size()), *high};
}

void showImage(const ExportFiles::WrittenImage& image, const Portable& portable, LoadedMaterial& loaded,
               ShippedLook& look) {
    const Content content = image.averaging == Averaging::Srgb      ? Content::Color
                            : image.averaging == Averaging::Normals ? Content::Normal
                                                                    : Content::OneValue;
    const auto texture = std::make_shared<Texture>(
        Texture{.content = content, .source = image.shipped.levels.front(), .levels = image.shipped.levels});
    Material& material = loaded.material;
    for (std::size_t channel = 0; channel < image.channels.size(); ++channel) {
        const auto& [slot, component, isInverted, hasFactor] = image.channels[channel];
        // A colour or normal that is spread over other images keeps its full map.
        if (!slot || !portable.has(*slot) ||
            (slotInfo(*slot).content != Content::OneValue && (content == Content::OneValue || channel != 1)))
            continue;
        if (hasFactor)
            fillSlot(material, *slot, {});
        material.maps[*slot] = {{}, Channel(channel), isInverted};
        loaded.textures[*slot] = texture;
        material.occlusionStrength = hasFactor && slot == Slot::Occlusion ? 1 : material.occlusionStrength;
        if (slot != Slot::Normal)
            continue;
        material.normalConvention = isInverted ? Convention::DirectX : Convention::OpenGl;
        const Pair error = normalErrorOf(*portable.images[*slot], *texture->source,
                                         hasFactor ? portable.material.normalStrength : 1, isInverted);
        material.normalStrength = hasFactor ? 1 : material.normalStrength;
        look.normalError = look.normalError && look.normalError->x > error.x ? look.normalError : error;
    }
}

} // namespace

ShippedLook shippedLook(std::span<const Portable> materials, const ExportFiles& output) {
    ShippedLook look;
    for (const Portable& portable : materials) {
        LoadedMaterial& loaded = look.materials[portable.part] = {portable.material};
        loaded.material.normalConvention = Convention::OpenGl;
        loaded.material.detailConvention = DetailConvention::OpenGl;
        for (const ExportFiles::WrittenImage& image : output.images)
            if (image.part == portable.part)
                showImage(image, portable, loaded, look);
        for (const Slot slot : allSlots)
            if (portable.has(slot) && !loaded.textures[slot])
                loaded.textures[slot] = std::make_shared<Texture>(
                    makeTexture(portable.images[slot], {.content = slotInfo(slot).content}));
    }
    return look;
}

} // namespace relievo
