#pragma once

#include "editor/controls/NoticeBoard.h"
#include "editor/document/Sources.h"

namespace relievo {

struct Workspace;

/// Says what went where and what was left out, and offers what the artist may want next.
/// `otherMaterials` dresses a new mesh the other way than it was.
void reportOpened(Workspace& workspace, const Sources& sources, const Warnings& warnings,
                  Convention conventionBefore, const std::optional<Notice::Action>& otherMaterials,
                  const std::function<void(const OpenRequest&)>& open);

/// Where each hovering file will go, as far as its name tells.
QStringList describeDrop(const QStringList& paths);

} // namespace relievo
