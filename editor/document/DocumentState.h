#pragma once

#include "materials/model/Parameter.h"

#include <QHash>

namespace relievo {

struct Model;

struct PartMaterial {
    /// The material's name in the mesh. Empty on a built-in mesh, and for a preset's material that names no
    /// part and has not met its mesh yet.
    QString part;
    Material material;
    /// What the mesh brought for this part. None if the mesh lacks the part, or has not been read.
    std::optional<Material> own;

    /// Otherwise it follows the mesh's file.
    [[nodiscard]] bool isEdited() const { return material != own; }
    bool operator==(const PartMaterial&) const = default;
};

/// Everything that the artist can change: a material for each part of the mesh, and the preview.
struct DocumentState {
    /// Never empty. The mesh's own parts come first, in its order.
    std::vector<PartMaterial> parts{{}};
    Preview preview;
    /// Picked along with `preview.part`. They are not saved.
    QStringList otherPickedParts;
    /// From a preset with a list of parts, whose mesh has not been read yet. See `Preset::parts`.
    bool awaitsListedParts = false;

    /// Null if there is no such part.
    [[nodiscard]] const PartMaterial* findPart(const QString& name) const;
    /// For looking up many.
    [[nodiscard]] QHash<QString, const PartMaterial*> partsByName() const;
    /// The part that `preview.part` picks, or else the first.
    [[nodiscard]] const PartMaterial& currentPart() const;
    [[nodiscard]] const Material& material() const { return currentPart().material; }
    /// The current material with the preview, for reading rows of the parameter table.
    [[nodiscard]] Preset currentValues() const { return {material(), preview}; }

    /// The current one first; empty if none is picked.
    [[nodiscard]] QStringList pickedParts() const;
    [[nodiscard]] std::size_t pbrPartCount() const;
    void pick(const QStringList& names);
    /// What edits act on: the picked parts, or every part if none is picked.
    [[nodiscard]] std::vector<const PartMaterial*> targetParts() const;
    void editMaterials(const std::function<void(Material&)>& edit);
    void set(const Parameter& row, const Value& value);

    bool operator==(const DocumentState&) const = default;
};

void setValue(Material& material, const Parameter& row, const Value& value);

/// `preview` seen from where `viewpoint` looks: with its camera, light position, view, part and hidden
/// things.
Preview withViewpointOf(const Preview& preview, const Preview& viewpoint);
bool sameButForViewpoint(const DocumentState& a, const DocumentState& b);

/// Every file that the state and its mesh are read from. `model` may be null.
QStringList sourceFiles(const DocumentState& state, const Model* model);

} // namespace relievo
