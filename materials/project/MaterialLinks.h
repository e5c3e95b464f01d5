#pragma once

#include "materials/core/Result.h"

namespace relievo {

/// The images that another program's material uses as normal maps.
struct NormalMapLinks {
    QStringList paths;
    QStringList unityGuids;
};

/// Of a Unity .mat, a Godot .tres or an .mtl, under any shader. Unlike an import, it searches no project.
Result<NormalMapLinks> readNormalMapLinks(const QString& path);

} // namespace relievo
