#include "viewport/meshcheck/MeshCheck.h"

#include "materials/core/Text.h"
#include "viewport/meshcheck/MeshMeasures.h"

namespace relievo {
namespace {

QString percent(double fraction) {
    return QString::number(100 * fraction, 'f', fraction < 0.01 ? 1 : 0);
}

} // namespace

Findings checkMesh(const Mesh& mesh, bool hasProjectedUvs) {
    if (hasProjectedUvs)
        return {{Fault::NoUvs, Severity::Warning, tr("The mesh has no UVs"),
                 tr("Relievo projects the maps from six sides, which an engine will not do, and a baked map "
                    "cannot fit. Unwrap the mesh, and export it with UVs.")}};
    Findings findings;
    // Slivers that cover less than this cannot be seen.
    if (const double fraction = fractionWithoutUvArea(mesh); fraction >= 0.001)
        findings.push_back(
            {Fault::UvsWithoutArea, Severity::Warning, tr("UVs without area"),
             tr("On %1% of the surface the UVs collapse to a line or a point, so the maps smear "
                "there and the normal map has no direction. Unwrap those faces.")
                 .arg(percent(fraction))});
    if (const std::size_t count = countHardEdgesWithoutSeam(mesh); count > 0)
        findings.push_back(
            {Fault::HardEdgeWithoutSeam, Severity::Warning, tr("Hard edges without a UV seam"),
             tr("Both sides of a hard edge share texels, so a map baked for this mesh will show "
                "a line along it. Split the UVs there, or make the edge soft. Tiling maps are "
                "not affected. Edges found: %1.")
                 .arg(count)});
    // A few corners differ between correct programs, by how they cut quads and weld.
    if (const double fraction = fractionOfForeignTangents(mesh); fraction >= 0.05)
        findings.push_back({Fault::TangentsNotMikk, Severity::Warning, tr("Tangents are not MikkTSpace"),
                            tr("At %1% of the corners the file's tangents differ from those that most bakers "
                               "use, so a baked map may show gradients and seams. Export with MikkTSpace "
                               "tangents or with none, unless the map was baked with these.")
                                .arg(percent(fraction))});
    return findings;
}

} // namespace relievo
