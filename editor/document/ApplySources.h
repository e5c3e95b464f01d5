#pragma once

#include "editor/document/Sources.h"

namespace relievo {

/// What a mesh among the files uses.
enum class MeshMaterials { ItsOwn, Current };

/// Lays the sources over the work. Later ones win: the mesh's own materials, a preset or another program's
/// material, textures, settings. Fails if a setting names a part that the mesh lacks.
Result<DocumentState> applySources(DocumentState state, const Sources& sources, MeshMaterials meshMaterials,
                                   Warnings& warnings);

/// One entry for each filled slot: "Roughness (G, inverted)".
QStringList describeUses(const SlotFilling& filling);
/// What went where, one line for each file: "wall_orm.png: Occlusion (R), Roughness (G)".
QStringList describeFilling(const SlotFilling& filling);

/// The same for all of the sources' textures. Sets that went to parts by name take one line each.
QStringList describeTextures(const Sources& sources);

} // namespace relievo
