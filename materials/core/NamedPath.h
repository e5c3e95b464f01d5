#pragma once

#include <QDir>

namespace relievo {

/// The absolute path of what a file in `folder` calls `name`. Qt alone would take a name that starts with a
/// colon for one of the program's own resources.
inline QString namedPath(const QDir& folder, const QString& name) {
    return QDir::cleanPath(folder.absoluteFilePath(name.startsWith(':') ? "./" + name : name));
}

} // namespace relievo
