#pragma once

#include "materials/core/Limits.h"
#include "materials/core/Progress.h"
#include "materials/core/Result.h"

#include <functional>

namespace relievo {

struct WalkedFiles {
    /// In order of their paths.
    QStringList files;
    QStringList folders;
    /// Folders and names that could not be read.
    Warnings unread;
};

/// Every wanted file at any depth. Hidden files and Unity's generated folders are not looked at. Fails if
/// there are more than `maxEntries` files and folders.
Result<WalkedFiles> walkProject(const QString& top,
                                const std::function<bool(const QString& path, bool isFolder)>& isWanted,
                                const Progress& progress, int maxEntries = limits::searchedEntries);

} // namespace relievo
