#include "viewport/render/MaterialMaps.h"

#include "materials/model/EngineRules.h"
#include "materials/model/PbrLayers.h"
#include "viewport/scene/UvTransform.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>

namespace relievo {
namespace {

/// What the shaders call a slot, and its defines while it has no map.
struct SlotNames {
    QByteArray lower;
    QByteArray upper;
    QByteArrayList withoutMap;
};

const SlotNames& namesOf(Slot slot) {
    static const PerSlot<SlotNames> table = [] {
        PerSlot<SlotNames> names;
        for (const Slot each : allSlots) {
            const SlotInfo& info = slotInfo(each);
            const QByteArray upper = info.stem.toUpper().toLatin1();
            const char* constant = info.content == Content::OneValue ? "_VALUE(at) 1.0"
                                   : info.content == Content::Normal ? "_TEXEL(at) FLAT_TEXEL"
                                   : each == Slot::Anisotropy        ? "_TEXEL(at) vec4(1.0, 0.5, 1.0, 1.0)"
                                                                     : "_TEXEL(at) vec4(1.0)";
            names[each] = {info.stem.toLatin1(), upper, {upper + "_AT(at) at", upper + constant}};
        }
        return names;
    }();
    return table[slot];
}

glm::vec2 strengthAndGreen(const LoadedMaterial& loaded, Slot slot, double strength) {
    const SharedTexture& texture = loaded.textures[slot];
    const bool isGreenDown = conventionOf(loaded.material, slot) == Convention::DirectX && texture &&
                             texture->normals != Texture::Normals::FromHeight;
    return {strength, isGreenDown ? -1 : 1};
}

glm::mat3 matrixOf(const UvTransform& tiling) {
    return {glm::vec3(tiling.matrix[0], 0), glm::vec3(tiling.matrix[1], 0), glm::vec3(tiling.offset, 1)};
}

bool usesVertexOpacity(const Material& material, const VertexLayout& layout) {
    return layout.hasColors && material.vertexColors == VertexColors::Rgba;
}

} // namespace

bool hasOpacity(const LoadedMaterial& loaded, const VertexLayout& layout) {
    return loaded.material.opacity < 1 || loaded.textures[Slot::Opacity] ||
           usesVertexOpacity(loaded.material, layout);
}

MaterialMaps::MaterialMaps(const Preview& preview, const LoadedMaterial& loaded, const VertexLayout& layout,
                           int samplers)
    : m_preview(preview), m_loaded(loaded), m_layout(layout) {
    for (const Slot slot : allSlots) {
        const Tiling& tiling = m_tilings[slot] = tilingOf(loaded.material, slot, loaded.textures[slot].get());
        if (!loaded.textures[slot] ||
            (showsData(preview.view) ? layerOfSlot(slot).has_value() : !shadesWith(loaded.material, slot)))
            continue;
        const auto isSharable = [&](Slot other) {
            return m_samplerOf[other] == other && loaded.textures[other] == loaded.textures[slot] &&
                   m_tilings[other].wrapU == tiling.wrapU && m_tilings[other].wrapV == tiling.wrapV &&
                   m_tilings[other].filter == tiling.filter;
        };
        if (const auto shared = std::ranges::find_if(allSlots, isSharable); shared != allSlots.end())
            m_samplerOf[slot] = *shared;
        else if (samplers-- > 0)
            m_samplerOf[slot] = slot;
        else
            m_leftOut.push_back(slot);
    }
}

bool MaterialMaps::liesLikeMaterial(Slot slot) const {
    return m_tilings[slot].liesLike(tilingOf(m_loaded.material));
}

QByteArray MaterialMaps::uvOf(UvSet set, bool isInVertexShader) const {
    const std::optional<int> extra = m_layout.extraSetFor(set);
    if (!extra)
        return isInVertexShader ? "uv" : "mainUv";
    return QByteArray(isInVertexShader ? "extraUvs" : "uvSets") + (*extra < 2 ? "01" : "23") +
           (*extra % 2 == 0 ? ".xy" : ".zw");
}

QByteArray MaterialMaps::rulesFor(Engine engine, Slot slot) const {
    const EngineRules rules = rulesOf(engine);
    const bool isReference = engine == Engine::Reference;
    FrameRule frame = m_layout.lacksTangents ? rules.frameWithoutTangents : rules.frame;
    // The tangents were made for another set.
    if (m_layout.extraSetFor(m_tilings[slot].set) &&
        (m_layout.lacksTangents || (isReference && slot == Slot::Normal)))
        frame = FrameRule::Derivatives;
    const bool turns = isReference && m_loaded.material.uvTurnsNormals && frame != FrameRule::Derivatives;
    const StrengthRule strength =
        isReference && slot == Slot::Normal ? m_loaded.material.normalStrengthRule : rules.strength;
    return QString("Rules(%1, %2, bool(%3), bool(%4))")
        .arg(int(frame))
        .arg(int(strength))
        .arg(int(rules.ignoresBlue))
        .arg(int(turns))
        .toLatin1();
}

void MaterialMaps::addSlotDefines(Slot slot, QByteArrayList& defines, QByteArray& uniforms) const {
    const auto& [lower, upper, withoutMap] = namesOf(slot);
    if (!has(slot))
        return defines.append(withoutMap);
    const QByteArray sampler = namesOf(m_samplerOf[slot].value_or(slot)).lower + "_map";
    if (m_samplerOf[slot] == slot)
        uniforms += "uniform sampler2D " + sampler + "; ";
    QByteArray footprint = "at";
    if (!liesLikeMaterial(slot)) {
        uniforms += "uniform mat3 " + lower + "_tiling; uniform mat2 " + lower + "_parallax; ";
        footprint = "ownFootprint(" + lower + "_tiling, " + uvOf(m_tilings[slot].set, false) + ", " + lower +
                    "_parallax * at.parallax)";
    }
    defines << "HAS_" + upper << upper + "_SAMPLER " + sampler << upper + "_AT(at) " + footprint;
    const QByteArray texel = "fetch(" + sampler + ", " + upper + "_AT(at))";
    if (slotInfo(slot).content != Content::OneValue)
        return defines.append(upper + "_TEXEL(at) " + texel);
    uniforms += "uniform vec4 " + lower + "_channel; ";
    defines << upper + "_VALUE(at) oneValue(" + texel + ", " + lower + "_channel)";
}

QByteArrayList MaterialMaps::defines() const {
    QByteArrayList defines{"MATERIAL_UV " + uvOf(m_loaded.material.uvSet, true),
                           "RULES " + rulesFor(m_preview.engine, Slot::Normal)};
    QByteArray uniforms;
    for (const Slot slot : allSlots)
        addSlotDefines(slot, defines, uniforms);
    defines << "MAP_UNIFORMS " + uniforms;
    const bool showsDifference = m_preview.view == View::EngineDifference;
    if (showsDifference)
        defines << "OTHER_RULES " + rulesFor(m_preview.otherEngine, Slot::Normal);
    if (hasLayer(m_loaded.material, PbrLayer::Clearcoat))
        defines << "COAT_RULES " + rulesFor(m_preview.engine, Slot::ClearcoatNormal);
    if (showsDifference || rulesOf(m_preview.engine).frame != FrameRule::PerPixel)
        defines << "VERTEX_BITANGENTS";
    if (std::ranges::any_of(allSlots, [&](Slot slot) { return has(slot) && !liesLikeMaterial(slot); }))
        defines << "OWN_TILINGS";
    if (m_layout.hasColors && m_loaded.material.vertexColors != VertexColors::None)
        defines << "VERTEX_COLORS";
    if (usesVertexOpacity(m_loaded.material, m_layout))
        defines << "VERTEX_OPACITY";
    if (has(Slot::Height) && isDisplaced(m_preview, m_loaded))
        defines << "DISPLACED";
    return defines;
}

/// Takes a step in the height map's coordinates to one in these. Nothing relates two UV sets.
glm::mat2 MaterialMaps::parallaxTo(const Tiling& tiling) const {
    const Tiling& height = m_tilings[Slot::Height];
    if (tiling.liesLike(height))
        return glm::identity<glm::mat2>();
    const glm::mat2 matrix = UvTransform(height).matrix;
    const bool isRelated = m_layout.extraSetFor(tiling.set) == m_layout.extraSetFor(height.set) &&
                           std::isnormal(glm::determinant(matrix));
    return isRelated ? UvTransform(tiling).matrix * glm::inverse(matrix) : glm::mat2(0);
}

void MaterialMaps::setUniforms(gl::Program& program, const Frame& frame) const {
    const Material& material = m_loaded.material;
    for (const Slot slot : allSlots) {
        if (!has(slot))
            continue;
        const QByteArray& name = namesOf(slot).lower;
        if (m_samplerOf[slot] == slot)
            program.setTexture(name + "_map",
                               frame.cache.texture(m_loaded.textures[slot], frame.preview.colorSpace).name(),
                               frame.cache.sampler(m_tilings[slot]));
        glm::vec4 weights(0);
        weights[int(material.maps[slot].channel)] = material.maps[slot].invert ? -1 : 1;
        program.set(name + "_channel", weights);
        program.set(name + "_tiling", matrixOf(UvTransform(m_tilings[slot])));
        program.set(name + "_parallax", parallaxTo(m_tilings[slot]));
    }
    const UvTransform tiling(tilingOf(material));
    const auto axes = [&](Slot slot) { return UvTransform(m_tilings[slot]).axes; };
    program.set("model", frame.model);
    program.set("viewScale", frame.scene.mesh->viewScale);
    program.set("uvMatrix", tiling.matrix);
    program.set("uvOffset", tiling.offset);
    program.set("parallaxToMaterial", parallaxTo(tilingOf(material)));
    program.set("heightAxes", axes(Slot::Height));
    program.set("normalAxes", axes(Slot::Normal));
    program.set("detailAxes", axes(Slot::DetailNormal));
    program.set("coatAxes", axes(Slot::ClearcoatNormal));
    program.set("anisotropyAxes",
                material.uvTurnsNormals && has(Slot::Anisotropy) ? axes(Slot::Anisotropy) : glm::mat2(1));
    program.set("normalScale", strengthAndGreen(m_loaded, Slot::Normal, material.normalStrength));
    program.set("detailScale", strengthAndGreen(m_loaded, Slot::DetailNormal, material.detailStrength));
    program.set("coatScale",
                strengthAndGreen(m_loaded, Slot::ClearcoatNormal, material.clearcoatNormalStrength));
    program.set("opacityFactor", float(material.opacity));
    // The depth is in widths of one tile.
    const SharedTexture& height = m_loaded.textures[Slot::Height];
    program.set("heightDepth", float(material.heightDepth / (height ? height->tiles.width() : 1)));
    if (has(Slot::Height) && isDisplaced(m_preview, m_loaded)) {
        const Subdivision& sizes = frame.cache.subdivision(frame.scene.mesh).sizes;
        const UvTransform own(m_tilings[Slot::Height]);
        const float repeats = std::max(std::sqrt(std::abs(glm::determinant(own.matrix))), 0.01F);
        const float texelsPerPiece = sizes.pieceUvLength * repeats * float(height->levels.front()->width());
        program.set("toHeightMap", matrixOf(own));
        program.set("displacedDepth", std::min(float(material.heightDepth) * sizes.uvLength / repeats, 0.5F));
        program.set("displacedLevel", std::log2(std::max(texelsPerPiece, 1.0F)));
    }
}

} // namespace relievo
