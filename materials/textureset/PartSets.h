#pragma once

#include <QStringList>

#include <map>

namespace relievo {

struct PartSets {
    /// By part.
    std::map<QString, QStringList> files;
    /// Those that are named after no part.
    QStringList others;
};

/// Sorts images by the mesh's material that their set's name ends in, as Substance Painter names them:
/// "Seat_Normal" and "chair_Seat_Normal" both belong to the part "Seat", and to "M_Seat". The longest name
/// wins.
PartSets sortByPart(const QStringList& images, const QStringList& parts);

} // namespace relievo
