#include "viewport/bake/SculptColors.h"

#include "materials/normalmap/Bilinear.h"
#include "viewport/scene/UvTransform.h"

#include <QColor>

#include <map>

namespace relievo {
namespace {

glm::vec3 linearColor(float r, float g, float b) {
    return {srgbToLinear(r), srgbToLinear(g), srgbToLinear(b)};
}

Neighbours neighboursAt(float coordinate, int size, Wrap wrap) {
    const float folded = wrap == Wrap::Repeat   ? glm::fract(coordinate)
                         : wrap == Wrap::Mirror ? 1 - std::abs(glm::mod(coordinate, 2.0F) - 1)
                                                : coordinate;
    return {std::isfinite(folded) ? std::clamp(folded, 0.0F, 1.0F) * double(size) : 0, size, wrap};
}

glm::vec3 linearTexel(const Image& image, const glm::vec2& uv, const Tiling& tiling) {
    const Neighbours columns = neighboursAt(uv.x, image.width(), tiling.wrapU);
    const Neighbours rows = neighboursAt(1 - uv.y, image.height(), tiling.wrapV);
    const auto row = [&](int y) {
        const Rgba left = image.pixel(columns.first, y);
        const Rgba right = image.pixel(columns.second, y);
        return glm::mix(glm::vec3(left.r, left.g, left.b), glm::vec3(right.r, right.g, right.b),
                        columns.fraction);
    };
    const glm::vec3 stored = glm::mix(row(rows.first), row(rows.second), rows.fraction);
    return image.depth() == Depth::Float ? stored : linearColor(stored.r, stored.g, stored.b);
}

} // namespace

SculptColors::SculptColors(const BakeScene& scene, std::vector<SharedTexture> baseMaps)
    : m_scene(scene), m_baseMaps(std::move(baseMaps)) {
    m_baseMaps.resize(scene.highMaterials.size());
    // Numbered by name, so that the colours stay when the objects are exported in another order.
    std::map<std::pair<QString, int>, int> numbers;
    const auto byMaterial = [&](const Submesh& submesh) {
        return std::pair(scene.highMaterials[submesh.material].name, 0);
    };
    const bool hasOneMaterial = std::ranges::all_of(scene.high.submeshes, [&](const Submesh& submesh) {
        return byMaterial(submesh) == byMaterial(scene.high.submeshes.front());
    });
    const auto keyOf = [&](const Submesh& submesh) {
        return hasOneMaterial ? std::pair(scene.high.objects[submesh.object].label, submesh.object)
                              : byMaterial(submesh);
    };
    for (const Submesh& submesh : scene.high.submeshes)
        numbers[keyOf(submesh)];
    int count = 0;
    for (auto& [key, number] : numbers)
        number = count++;
    for (const Submesh& submesh : scene.high.submeshes) {
        const int number = numbers[keyOf(submesh)];
        const QColor color =
            QColor::fromHsvF(float(glm::fract(number * 0.618034)), (number & 8) == 0 ? 1.0F : 0.55F,
                             1 - 0.2F * float(number >> 4 & 3));
        m_ids.push_back(glm::vec3(color.red(), color.green(), color.blue()) / 255.0F);
    }
}

glm::vec3 SculptColors::colorAt(const RayHit& hit) const {
    const Mesh& mesh = m_scene.high;
    const Submesh& submesh = mesh.submeshes[submeshOf(mesh, hit.triangle)];
    const Material& material = m_scene.highMaterials[submesh.material];
    const Texture* texture = submesh.layout.hasProjectedUvs ? nullptr : m_baseMaps[submesh.material].get();
    const Triangle triangle(mesh, hit.triangle);
    const auto extra = [&](auto valueOf) {
        return valueOf(mesh.extras[triangle.a.extras]) * (1 - hit.u - hit.v) +
               valueOf(mesh.extras[triangle.b.extras]) * hit.u +
               valueOf(mesh.extras[triangle.c.extras]) * hit.v;
    };
    const glm::vec3 painted = submesh.layout.hasColors
                                  ? extra([](const VertexExtras& extras) { return glm::vec3(extras.color); })
                                  : glm::vec3(1);
    const bool showsPainted = material.vertexColors != VertexColors::None;
    // Polypaint comes with a plain material that does not ask for it.
    if (submesh.layout.hasColors && !showsPainted && !texture)
        return painted;
    glm::vec3 color =
        linearColor(float(material.diffuse.r), float(material.diffuse.g), float(material.diffuse.b)) *
        (showsPainted ? painted : glm::vec3(1));
    if (texture) {
        const Tiling tiling = tilingOf(material, Slot::Base, texture);
        const std::optional<int> set = submesh.layout.extraSetFor(tiling.set);
        const glm::vec2 uv = set ? extra([&](const VertexExtras& extras) { return extras.uvs[*set]; })
                                 : triangle.at(&Vertex::uv, hit.u, hit.v);
        const UvTransform transform(tiling);
        color *= linearTexel(*texture->levels.front(), transform.matrix * uv + transform.offset, tiling);
    }
    return color;
}

} // namespace relievo
