#pragma once

#include "materials/doctor/Diagnosis.h"

namespace relievo {

/// What says that an image is a normal map, before its pixels are seen.
enum class Claim {
    /// It is plainly something else, and need not be decoded.
    Other,
    None,
    /// A word that may mean something else, such as _n, or the name of its folder.
    Hinted,
    Named,
    /// The artist named the file, a material uses it as one, or the engine imports it as one.
    Certain
};

/// An image to check, with all that is known of it.
struct MapTarget {
    QString path;
    QString shownAs;
    Claim claim = Claim::None;
    /// Its reliefs are not decoded yet.
    MapUse use;
    /// Its name or its neighbours are those of an interface's pictures, where "normal" is a button's state.
    bool looksLikeInterface = false;
    /// A colour map lies beside it.
    bool hasSet = false;
    /// Only a mesh or another program's material names it, so it may be missing.
    bool isOptional = false;
    /// It lies in a mesh or a zip, so it cannot be changed there.
    bool isPacked = false;
    /// The codes of the findings that are to stay quiet.
    QStringList accepted;
    bool operator==(const MapTarget&) const = default;
};

} // namespace relievo
