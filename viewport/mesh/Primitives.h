#pragma once

#include "viewport/mesh/Mesh.h"

#include <QString>

namespace relievo {

/// The built-in mesh that the `mesh` key names; empty for another name.
Mesh makePrimitive(const QString& name);

} // namespace relievo
