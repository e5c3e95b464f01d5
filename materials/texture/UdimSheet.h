#pragma once

#include "materials/core/Result.h"
#include "materials/image/Image.h"

#include <QSize>

#include <functional>
#include <map>

namespace relievo {

struct UdimSheet {
    Image image;
    /// How many tiles it has along U and V.
    QSize tiles;
    /// To fit the limit of an image's size.
    bool isReduced = false;
};

/// Lays the tiles out as they lie in UV space, each at the size of the largest. Where a tile is missing,
/// colour is black, and other maps have the mean of their first tile. Throws std::bad_alloc.
Result<UdimSheet> joinUdimTiles(const std::map<int, QString>& tiles, bool isColor,
                                const std::function<Result<SharedImage>(const QString&)>& read);

} // namespace relievo
