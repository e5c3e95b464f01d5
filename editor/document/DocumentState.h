#pragma once

#include "materials/model/Parameter.h"

namespace relievo {

struct Model;

struct PartMaterial {
    /// The material's name in the mesh; empty on a built-in mesh.
    QString part;
    Material material;
    /// What the mesh brought for this part.
    Material own;
    bool operator==(const PartMaterial&) const = default;
};

/// Everything that the artist can change: a material for each part of the mesh, and the preview.
struct DocumentState {
    /// Never empty.
    std::vector<PartMaterial> parts{{}};
    Preview preview;

    /// Null if there is no such part.
    [[nodiscard]] const PartMaterial* findPart(const QString& name) const;
    /// The part that `preview.part` picks, or else the first.
    [[nodiscard]] const PartMaterial& currentPart() const;
    [[nodiscard]] const Material& material() const { return currentPart().material; }
    [[nodiscard]] Preset preset() const { return {material(), preview}; }

    /// Changes the picked part's material, or every part's if none is picked.
    void editMaterials(const std::function<void(Material&)>& edit);
    void set(const Parameter& row, const Value& value);

    bool operator==(const DocumentState&) const = default;
};

/// Each part of the model in its own material.
std::vector<PartMaterial> ownParts(const Model& model);

/// `preview` seen from where `viewpoint` looks: with its camera, light position, view and part.
Preview withViewpointOf(const Preview& preview, const Preview& viewpoint);

bool sameButForViewpoint(const DocumentState& a, const DocumentState& b);

/// After the mesh file changed: parts follow its new materials, except those that the artist has edited.
void followModel(DocumentState& state, const Model& model);

} // namespace relievo
