#pragma once

#include "viewport/mesh/Mesh.h"

namespace relievo {

/// Also hides what no engine draws: collision hulls and lower levels of detail, by their names, and whatever
/// lies below a hidden object. If that leaves nothing to see, all show.
void hideHelperObjects(Mesh& mesh);

} // namespace relievo
