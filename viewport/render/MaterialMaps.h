#pragma once

#include "viewport/render/Frame.h"

namespace relievo {

/// All that OpenGL 3.3 promises a fragment shader.
inline constexpr int maxSamplers = 16;

/// Whether the material lets anything behind it show through, by blending or by cutting out.
bool hasOpacity(const LoadedMaterial& loaded, const VertexLayout& layout);

/// A material's maps on some vertices, as `surface.vert`, `maps.glsl` and `normals.glsl` need them.
class MaterialMaps {
public:
    /// Takes the maps that the view uses, in the slots' order, while `samplers` last. Slots that read one
    /// image share a sampler. The arguments must outlast it.
    MaterialMaps(const Preview& preview, const LoadedMaterial& loaded, const VertexLayout& layout,
                 int samplers = maxSamplers);

    [[nodiscard]] bool has(Slot slot) const { return m_samplerOf[slot].has_value(); }
    /// The maps that found no sampler.
    [[nodiscard]] const std::vector<Slot>& leftOut() const { return m_leftOut; }
    [[nodiscard]] QByteArrayList defines() const;
    /// All but the camera and the lights.
    void setUniforms(gl::Program& program, const Frame& frame) const;

private:
    [[nodiscard]] bool liesLikeMaterial(Slot slot) const;
    [[nodiscard]] QByteArray uvOf(UvSet set, bool isInVertexShader) const;
    [[nodiscard]] QByteArray rulesFor(Engine engine, Slot slot) const;
    void addSlotDefines(Slot slot, QByteArrayList& defines, QByteArray& uniforms) const;
    [[nodiscard]] glm::mat2 parallaxTo(const Tiling& tiling) const;

    const Preview& m_preview;
    const LoadedMaterial& m_loaded;
    const VertexLayout& m_layout;
    PerSlot<Tiling> m_tilings;
    /// The slot whose sampler each one reads.
    PerSlot<std::optional<Slot>> m_samplerOf;
    std::vector<Slot> m_leftOut;
};

} // namespace relievo
