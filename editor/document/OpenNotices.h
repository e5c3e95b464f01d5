#pragma once

#include "editor/document/OpenPlan.h"

namespace relievo {

/// Says what went where and what was left out, and offers what the artist may want next.
std::vector<OpenNotice> openNotices(const Sources& sources, const Warnings& warnings,
                                    const DocumentState& before, const DocumentState& after);
/// One notice, or none for no warnings.
std::vector<OpenNotice> warningNotices(const Warnings& warnings);
/// Asks which of several texture sets is wanted.
OpenNotice setQuestion(const Sources& sources);
/// Offers the other materials than those `chosen`.
OpenNotice meshMaterialsQuestion(const Sources& sources, MeshMaterials chosen);

/// Where each hovering file will go, as far as its name tells.
QStringList describeDrop(const QStringList& paths);

} // namespace relievo
