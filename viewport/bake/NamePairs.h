#pragma once

#include "viewport/mesh/Mesh.h"

#include <QStringList>

namespace relievo {

/// What a name such as "lid_high_bolts" says.
struct BakeName {
    enum Side { Neither, Low, High, Cage };
    explicit BakeName(const QString& name);
    /// That of the object, of its geometry, or of the nearest group above it that says a side.
    BakeName(const Mesh& mesh, int object);

    Side side = Neither;
    /// What comes before the side, as written; all of a name that says none.
    QString stem;

    [[nodiscard]] QString key() const { return stem.toCaseFolded(); }
};

/// Objects that are baked together, by their numbers in the two meshes. Either list may be empty.
struct ObjectPair {
    std::vector<int> low;
    std::vector<int> high;
};

/// Pairs the given objects by name. Those without a partner make up the last pair, or if no names pair up,
/// the only one.
struct NamePairs {
    NamePairs(const Mesh& low, const Mesh& high, const ObjectPair& objects);
    std::vector<ObjectPair> pairs;
    ObjectPair unpaired;
};

} // namespace relievo
