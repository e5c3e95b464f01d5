#pragma once

#include "editor/document/DocumentState.h"
#include "materials/core/Result.h"

namespace relievo {

/// Each part of the model in its own material.
std::vector<PartMaterial> ownParts(const Model& model, const QString& variant = {});

/// Matches the parts with a model that has been read, or read again. They follow its materials, except those
/// that the artist has edited. An edited part that the model lacks stays in the list, so that it can be
/// saved.
void followModel(DocumentState& state, const Model& model);

/// An edited part takes what differs between the two variants, and keeps the rest of its edits.
void switchVariant(DocumentState& state, const Model& model, const QString& variant);

/// Those that the state has and its mesh lacks.
QStringList lostParts(const DocumentState& state);

/// `asked` is the name that is not among them.
Error unknownPart(const DocumentState& state, const QString& asked, const QString& file);

} // namespace relievo
