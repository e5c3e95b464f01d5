#pragma once

#include "editor/document/DocumentState.h"
#include "viewport/mesh/Mesh.h"

namespace relievo {

SubmeshFlags hiddenSubmeshes(const Preview& preview, const Model& model);
/// Those of the picked parts that are not hidden. None on a mesh of one part, where picking means nothing.
SubmeshFlags outlinedSubmeshes(const DocumentState& state, const Model& model);

/// Some of a mesh's parts by name, and some of its objects by label.
struct PartsAndObjects {
    QStringList parts;
    QStringList objects;
};

/// Hides them, or shows them if all are hidden.
void toggleHidden(Preview& preview, const PartsAndObjects& chosen);
/// Hides everything else, or shows everything if they are alone already.
void toggleAlone(Preview& preview, const PartsAndObjects& chosen, const Model& model);
void showAll(Preview& preview);

} // namespace relievo
