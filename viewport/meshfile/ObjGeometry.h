#pragma once

#include "materials/core/Progress.h"
#include "viewport/mesh/MeshRole.h"
#include "viewport/mesh/Surface.h"

class QIODevice;

namespace relievo {

/// An OBJ's polygons. They are read here because Assimp gives each corner a vertex of its own, which takes
/// several times as long, and silently misreads indented lines, comments after data and numbers such as .5.
struct ObjGeometry {
    /// One for each run of faces with one object and material.
    std::vector<Surface> surfaces;
    /// From the `o` lines, or in a file without any, as Maya and 3ds Max write it, from the `g` lines.
    std::vector<MeshObject> objects;
    /// By the surfaces' material numbers. The first is empty, for faces before any `usemtl`.
    QStringList materialNames{QString()};
    /// What follows each `mtllib`.
    QStringList libraries;
    bool hasLines = false;
};

/// `progress.fraction` runs up to `fraction`.
Result<ObjGeometry> readObjGeometry(QIODevice& text, Progress& progress, float fraction, MeshRole role);

} // namespace relievo
