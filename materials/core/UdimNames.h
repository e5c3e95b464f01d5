#pragma once

#include <QStringList>

#include <map>

namespace relievo {

// A map whose file is numbered as a UDIM tile, such as body.1001.png, stands for all the tiles beside it.

inline constexpr int firstUdim = 1001;
inline constexpr int udimsInRow = 10;

/// The tiles' paths by their numbers, from 1001. Empty unless there are several.
std::map<int, QString> udimTiles(const QString& path);
/// The file's name with <UDIM> in place of a tile's number. Empty if it has none.
QString udimPattern(const QString& path);
/// The paths, each followed by the other tiles of its map.
QStringList withUdimTiles(const QStringList& paths);
/// For a path with <UDIM> in place of the number: that of the first tile. Any other path stays.
QString firstUdimTile(const QString& path);
/// Of the tiles of one map, only the first stays.
QStringList withoutFurtherUdimTiles(const QStringList& paths);
/// A file's name without its extension, and without a tile's number after a dot, or `_1001`.
QString stemWithoutUdim(const QString& path);

} // namespace relievo
