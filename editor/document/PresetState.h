#pragma once

#include "editor/document/DocumentState.h"

namespace relievo {

// The one way between a document and its file, for Save, Collect, recovery and the command line.

/// All that is needed to open the state again. It lists parts only where the top level alone would lose
/// something. `isListed` says which parts cannot be left to follow the mesh's file.
Preset presetOf(const DocumentState& state,
                const std::function<bool(const PartMaterial&)>& isListed = &PartMaterial::isEdited);

/// `model` is the preset's mesh. If it is null, the parts wait for `followModel`.
DocumentState stateOf(const Preset& preset, const Model* model);

} // namespace relievo
