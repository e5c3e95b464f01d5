#pragma once

#include "editor/document/DocumentState.h"

namespace relievo {

class Document;
class LiveAssets;
struct Mesh;
struct Scene;
struct ShippedLook;

enum class Comparison {
    Off,
    NoNormalMap,
    OtherConvention,
    OtherEngine,
    SavedFile,
    OtherPreset,
    Sculpt,
    Shipped
};

Scene withoutNormalMaps(Scene scene);

/// What a comparison shows to the right of its divider.
class OtherSide {
public:
    OtherSide(const Document& document, LiveAssets& live) : m_document(document), m_live(live) {}

    [[nodiscard]] Comparison comparison() const { return m_comparison; }
    /// `preset` is for `OtherPreset`.
    void choose(Comparison comparison, const Material& preset);
    void setSculpt(std::shared_ptr<const Mesh> sculpt) { m_sculpt = std::move(sculpt); }
    void setShipped(std::shared_ptr<const ShippedLook> look) { m_shipped = std::move(look); }
    /// Has the materials that it needs loaded. Gives whether its scene may have changed.
    bool followDocument();

    /// Its scene, which has no mesh while there is nothing to show, and its label. `material` is the number
    /// of the picked one.
    [[nodiscard]] std::pair<Scene, QString> beside(const Scene& scene, int material) const;

private:
    [[nodiscard]] Scene asShipped(Scene scene) const;

    const Document& m_document;
    LiveAssets& m_live;
    Comparison m_comparison = Comparison::Off;
    Material m_otherPreset;
    /// For a comparison that has materials of its own.
    std::optional<DocumentState> m_compared;
    std::shared_ptr<const Mesh> m_sculpt;
    std::shared_ptr<const ShippedLook> m_shipped;
};

} // namespace relievo
