#pragma once

#include "materials/core/Result.h"
#include "materials/core/Scratch.h"
#include "materials/doctor/Diagnosis.h"

#include <QHash>

namespace relievo::cli {

struct MapTarget {
    QString path;
    QString shownAs;
    MapUse use;
    /// It lay in a folder without a normal map's name, so it counts only if its pixels are normals.
    bool isGuess = false;
    /// A mesh names it, so it may be missing.
    bool isOptional = false;
};

struct MeshReport {
    QString shownAs;
    Findings findings;
};

/// What the arguments of `check` stand for, in their order.
struct CheckTargets {
    std::vector<MapTarget> maps;
    std::vector<MeshReport> meshes;
    Warnings warnings;
    /// Files that could not be used.
    Warnings failures;
    /// Their places in `maps`.
    QMultiHash<QString, std::size_t> mapsByPath;

    void add(const MapTarget& map) {
        mapsByPath.insert(map.path, maps.size());
        maps.push_back(map);
    }
};

CheckTargets findCheckTargets(const QStringList& arguments, Scratch& scratch);

} // namespace relievo::cli
