#pragma once

#include "materials/project/MapCheck.h"

namespace relievo {

struct MeshReport {
    QString shownAs;
    Findings findings;
};

/// One HTML page that needs no other file and runs no script. The worst maps come first.
QByteArray reportPage(const QString& title, std::span<const MapReport> maps,
                      std::span<const MeshReport> meshes, const Warnings& problems);

} // namespace relievo
