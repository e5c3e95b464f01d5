// Paints each recipe, derives its maps and writes them with its .mat.

#include "materials/core/Files.h"
#include "materials/core/Parallel.h"
#include "materials/image/ImageEncoder.h"
#include "materials/image/ImageRows.h"
#include "materials/model/MatFile.h"
#include "materials/normalmap/HeightToNormal.h"
#include "resources/generator/Generators.h"
#include "resources/generator/Painting.h"
#include "resources/generator/Recipes.h"
#include "resources/generator/WebpFile.h"

#include <QDir>

#include <map>

namespace relievo::generator {
namespace {

constexpr int side = 1024;

class Surface {
public:
    explicit Surface(Painter paint) : m_texels(std::size_t(side) * side), m_heights(m_texels.size()) {
        parallelRows(side, [&](int begin, int end) {
            for (int y = begin; y < end; ++y)
                for (int x = 0; x < side; ++x) {
                    m_texels[y * side + x] = paint((vec2(x, y) + 0.5F) / float(side));
                    m_heights[y * side + x] = m_texels[y * side + x].height / millimetres;
                }
        });
        const auto [lowest, highest] = std::minmax_element(m_heights.begin(), m_heights.end());
        m_floor = *lowest;
        m_depth = *highest - *lowest;
    }

    /// From the lowest point to the highest, in texture widths.
    [[nodiscard]] float depth() const { return m_depth; }

    [[nodiscard]] Image colors(vec3 Texel::*member) const {
        return image(3, [&](int x, int y) { return m_texels[y * side + x].*member; });
    }
    [[nodiscard]] Image heights(Depth precision) const {
        return image(
            1, [&](int x, int y) { return vec3((heightAt(x, y) - m_floor) / m_depth); }, precision);
    }
    [[nodiscard]] Image normals() const {
        return heightToNormal(heights(Depth::Float), {.depth = m_depth}, Depth::Bits8);
    }
    [[nodiscard]] Image specular() const {
        return image(1, [&](int x, int y) { return vec3(1 - m_texels[y * side + x].roughness); });
    }
    /// Occlusion, and with three channels roughness and metallic too, as glTF packs them.
    [[nodiscard]] Image packed(int channels) const {
        return image(channels, [&](int x, int y) {
            const Texel& texel = m_texels[y * side + x];
            return vec3(openSky(x, y), texel.roughness, texel.metallic);
        });
    }

private:
    template <class Function>
    static Image image(int channels, const Function& valueAt, Depth precision = Depth::Bits8) {
        return generateImage(side, side, channels, precision, [&](int y, std::span<Rgba> pixels) {
            for (int x = 0; x < side; ++x) {
                const vec3 value = valueAt(x, y);
                pixels[x] = {value.r, value.g, value.b, 1};
            }
        });
    }

    [[nodiscard]] float heightAt(int x, int y) const {
        return m_heights[unsigned(y) % side * side + unsigned(x) % side];
    }

    /// The fraction of the sky above the horizon, which is sought in eight directions.
    [[nodiscard]] float openSky(int x, int y) const {
        constexpr glm::ivec2 directions[] = {{2, 1},   {1, 2},   {-1, 2}, {-2, 1},
                                             {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};
        const float stride = std::sqrt(5.0F) / side;
        const float own = heightAt(x, y);
        float hidden = 0;
        for (const glm::ivec2& direction : directions) {
            float slope = 0;
            for (const int steps : {1, 2, 4, 8, 16})
                slope = std::max(slope, (heightAt(x + steps * direction.x, y + steps * direction.y) - own) *
                                            (1 / (float(steps) * stride)));
            hidden += slope / std::sqrt(1 + slope * slope);
        }
        return 1 - hidden / float(std::size(directions));
    }

    std::vector<Texel> m_texels;
    /// In texture widths.
    std::vector<float> m_heights;
    float m_floor = 0;
    float m_depth = 0;
};

Status writePreset(const Recipe& recipe, const QDir& folder) {
    const Surface surface(recipe.paint);
    Preset preset = recipe.preset;
    Material& material = preset.material;
    const bool isPbr = material.shading == Shading::Pbr;
    const char* packedName = isPbr ? "orm" : "ao";

    std::map<QString, Image> images;
    for (const Slot slot : recipe.slots) {
        const auto link = [&](const char* name, Channel channel = Channel::R) {
            material.maps[slot] = {folder.filePath(recipe.mapStem + '_' + name + recipe.mapEnding), channel};
            return material.maps[slot].path;
        };
        switch (slot) {
        case Slot::Base:
            images[link("color")] = surface.colors(&Texel::color);
            break;
        case Slot::Emissive:
            images[link("emissive")] = surface.colors(&Texel::glow);
            break;
        case Slot::Normal:
            images[link("normal")] = surface.normals();
            break;
        case Slot::Specular:
            images[link("specular")] = surface.specular();
            break;
        case Slot::Height:
            images[link("height")] = surface.heights(Depth::Bits8);
            material.heightDepth = std::round(surface.depth() * 1000.0) / 1000;
            break;
        case Slot::Occlusion:
            images[link(packedName)] = surface.packed(isPbr ? 3 : 1);
            break;
        case Slot::Roughness:
            link(packedName, Channel::G);
            break;
        case Slot::Metallic:
            link(packedName, Channel::B);
            break;
        default:
            return Error{"A recipe asks for a map that no texel holds.", recipe.fileStem};
        }
    }

    for (const auto& [path, image] : images) {
        const bool isColor =
            path == material.maps[Slot::Base].path || path == material.maps[Slot::Emissive].path;
        const Fidelity fidelity = isColor ? Fidelity::ToTheEye : Fidelity::WithinTwoLevels;
        if (Status written =
                path.endsWith(".png") ? writeImage(image, path) : writeWebP(image, path, fidelity);
            !written)
            return written;
    }
    const QString path = folder.filePath(recipe.fileStem + ".mat");
    return writeFile(path, matFileBytes(preset, path));
}

} // namespace

Status writePresets(const QString& folder) {
    QDir(folder).mkpath("textures");
    for (const auto recipe :
         {brushedSteel, cobblestone, glazedTiles, glowingPanel, hammeredCopper, lava, marbleFloor, oakPlanks,
          redBrick, stucco, tartanWool, treadPlate, tuftedLeather})
        if (Status written = writePreset(recipe(), folder); !written)
            return written;
    return success;
}

} // namespace relievo::generator
