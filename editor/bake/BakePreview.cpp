#include "editor/bake/BakePreview.h"

#include "materials/image/MipChain.h"
#include "materials/texture/UdimSheet.h"

namespace relievo {

void BakePreview::add(const UvSquare& square, BakedSquare& baked, bool takesMaps) {
    constexpr int largestMarks = 2048;
    while (std::max(baked.misses.width(), baked.misses.height()) > largestMarks)
        baked.misses = halve(baked.misses, Averaging::Plain);
    if (square.udim != 0 || std::ranges::any_of(baked.tallies, &BakedSquare::Tally::missed))
        m_tiles[{square.material, std::nullopt}][square.udim] =
            std::make_shared<Image>(std::move(baked.misses));
    for (auto& [map, image] : baked.maps)
        if (takesMaps)
            m_tiles[{square.material, map}][square.udim] = std::make_shared<Image>(std::move(image));
}

void BakePreview::makeTextures() {
    for (const auto& [key, images] : std::exchange(m_tiles, {})) {
        const std::optional<Slot> slot = key.second ? bakeMapInfo(*key.second).slot : std::nullopt;
        const TextureRequest request{.content = slot ? slotInfo(*slot).content : Content::Color};
        if (images.contains(0)) {
            m_textures[key] = std::make_shared<Texture>(makeTexture(images.at(0), request));
            continue;
        }
        std::map<int, QString> names;
        for (const auto& [udim, image] : images)
            names[udim] = QString::number(udim);
        Result<UdimSheet> sheet = joinUdimTiles(
            names, !slot, [&images = images](const QString& name) { return images.at(name.toInt()); });
        Texture texture = makeTexture(std::make_shared<Image>(std::move(sheet->image)), request);
        texture.tiles = sheet->tiles;
        m_textures[key] = std::make_shared<Texture>(std::move(texture));
    }
}

SharedTexture BakePreview::texture(int material, std::optional<BakeMap> map) const {
    const auto found = m_textures.find({material, map});
    return found == m_textures.end() ? nullptr : found->second;
}

void BakePreview::dropMaps() {
    std::erase_if(m_textures, [](const auto& entry) { return entry.first.second.has_value(); });
}

void BakePreview::takeMarks(const BakePreview& other) {
    std::erase_if(m_textures, [](const auto& entry) { return !entry.first.second; });
    m_textures.insert(other.m_textures.begin(), other.m_textures.end());
}

std::vector<Baker::Quality> coarseQualities(const Baker& baker) {
    const Baker::Quality full = baker.fullQuality();
    const bool isSlow = baker.recipe().castsRays() || baker.recipe().wants(BakeMap::Curvature);
    const auto costOf = [&](const Baker::Quality& quality) {
        return double(quality.size.x) * quality.size.y * (quality.samples + (isSlow ? quality.rays : 0));
    };
    std::vector<Baker::Quality> qualities;
    for (const double side : {isSlow ? 256 : 512, isSlow ? 640 : 1536}) {
        const double scale = std::min(
            1.0, side / std::sqrt(double(full.size.x) * full.size.y * double(baker.layout().squares.size())));
        const Baker::Quality coarse{glm::max(glm::ivec2(glm::dvec2(full.size) * scale), 1), 1,
                                    std::min(full.rays, 16)};
        if (qualities.empty() || 16 * costOf(coarse) < costOf(full))
            qualities.push_back(coarse);
    }
    return qualities;
}

} // namespace relievo
