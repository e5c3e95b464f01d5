#include "viewport/bake/BakeReport.h"

#include "materials/model/EngineRules.h"
#include "viewport/meshcheck/MeshMeasures.h"

namespace relievo {
namespace {

using BakeFindings = std::vector<BakeReport::Finding>;

QStringList labelsOf(const Mesh& mesh, const std::vector<int>& objects) {
    QStringList labels;
    for (const int object : objects)
        labels << mesh.objects[object].label;
    return labels;
}

void findUnpaired(const BakeScene& scene, BakeFindings& findings) {
    const QStringList low = labelsOf(scene.low, scene.unpaired.low);
    const QStringList high = labelsOf(scene.high, scene.unpaired.high);
    const QString advice = tr("Name them in pairs, as in lid_low and lid_high, or match all with all.");
    if (!low.isEmpty())
        findings.push_back({"no_partner",
                            (high.isEmpty() ? tr("No sculpt is named after %1, so nothing is baked there. %2")
                                            : tr("No sculpt is named after %1, so only the sculpts without a "
                                                 "partner are baked there. %2"))
                                .arg(quotedList(low), advice),
                            low});
    if (!high.isEmpty())
        findings.push_back(
            {"no_partner",
             (low.isEmpty() ? tr("No low object is named after %1, so it only casts occlusion. %2")
                            : tr("No low object is named after %1. %2"))
                 .arg(quotedList(high), advice),
             high});
    if (!scene.skippedObjects.isEmpty())
        findings.push_back({"not_baked",
                            tr("These objects of the low mesh are hidden, or named as a sculpt or cage, and "
                               "get no texels: %1.")
                                .arg(quotedList(scene.skippedObjects)),
                            scene.skippedObjects});
}

void findMisplaced(const BakeScene& scene, BakeFindings& findings) {
    QStringList scaled;
    QStringList apart;
    double ratio = 1;
    double offset = 0;
    for (const BakePair& pair : scene.pairs) {
        const Bounds& low = pair.lowBounds;
        const Bounds& high = pair.highBounds;
        if (high.isEmpty())
            continue;
        // A sculpt may hold more than the low mesh, such as its surroundings, and still fit it.
        std::size_t tried = 0;
        std::size_t near = 0;
        for (const TriangleRun& run : pair.lowTriangles.runs())
            for (std::uint32_t triangle = run.first; triangle < run.first + run.count;
                 triangle += 1 + run.count / 64, ++tried)
                near += bool(pair.high->nearest(Triangle(scene.low, triangle).center(), low.diagonal() / 12));
        const double sizes = double(high.diagonal()) / low.diagonal();
        const float shift = glm::distance(low.center(), high.center());
        const bool isSameSize = sizes > 0.75 && sizes < 1.33;
        if (near > 0.9 * double(tried) || (isSameSize && shift < low.diagonal() / 12))
            continue;
        (isSameSize ? apart : scaled) << labelsOf(scene.low, pair.objects.low);
        (isSameSize ? offset : ratio) = isSameSize ? scene.inFileUnits(shift) : sizes;
    }
    if (!scaled.isEmpty())
        findings.push_back({"scale_differs",
                            tr("The sculpt of %1 differs in scale: it is %2 times as large. Export both "
                               "meshes in the same unit, with their transforms applied.")
                                .arg(quotedList(scaled), lengthText(ratio)),
                            scaled});
    if (!apart.isEmpty())
        findings.push_back({"meshes_apart",
                            tr("%1 and its sculpt lie apart, by %2 units. Put them in the same place, and "
                               "export both with the same axes.")
                                .arg(quotedList(apart), lengthText(offset)),
                            apart});
}

void findLowMeshFaults(const Baker& baker, BakeFindings& findings) {
    const BakeScene& scene = *baker.scene();
    QStringList hard;
    QStringList unwrapped;
    QStringList unshaded;
    QStringList derived;
    std::size_t hardCount = 0;
    for (const Submesh& submesh : scene.low.submeshes) {
        if (submesh.indexCount == 0 || scene.pairOf[submesh.firstIndex / 3] == BakeScene::noPair)
            continue;
        const QString& label = scene.low.objects[submesh.object].label;
        if (submesh.layout.hasProjectedUvs) {
            unwrapped << label;
        } else if (const std::size_t count = countHardEdgesWithoutSeam(scene.low, submesh); count > 0) {
            hardCount += count;
            hard << label;
        }
        if (submesh.layout.lacksNormals)
            unshaded << label;
        if (submesh.layout.lacksTangents &&
            rulesOf(baker.recipe().engine).frameWithoutTangents == FrameRule::Derivatives)
            derived << label;
    }
    const auto add = [&](const QString& code, const QString& message, QStringList objects) {
        objects.removeDuplicates();
        if (!objects.isEmpty())
            findings.push_back({code, message.arg(quotedList(objects)), objects});
    };
    add("no_uvs", tr("%1 has no UVs, so it is not baked. Unwrap it, and export it with UVs."), unwrapped);
    add("hard_edge_without_seam",
        tr("Hard edges without a UV seam will show as lines: %1 on %2. Split the UVs there, or make the "
           "edges soft.")
            .arg(hardCount),
        hard);
    add("no_normals",
        tr("The file gives no normals for %1, so Relievo computes them. An engine may shade it "
           "otherwise: export it with normals."),
        unshaded);
    add("no_tangents",
        tr("The file gives no tangents for %1, so the map is for the frame that this engine derives. If the "
           "mesh will ship with tangents, bake from a file that has them."),
        derived);
    if (baker.layout().tilingTriangles > 0)
        findings.push_back({"tiling_uvs", tr("The UVs of %1 triangles repeat, as for a tiling texture, so no "
                                             "map can fit them. Unwrap the mesh into the square from 0 to 1.")
                                              .arg(baker.layout().tilingTriangles)});
    if (const double fraction = fractionWithoutUvArea(scene.low); fraction >= 0.001)
        findings.push_back(
            {"uvs_without_area",
             tr("On %1 of the surface the UVs have no area, so nothing is baked there. Unwrap those faces.")
                 .arg(percentText(fraction))});
}

} // namespace

BakeReport::BakeReport(const Baker& baker) : m_hasCage(!baker.recipe().cage.isEmpty()) {
    const BakeScene& scene = *baker.scene();
    heightRange = scene.inFileUnits(baker.heightRange());
    thickest = baker.recipe().occlusionDistance > 0 ? baker.recipe().occlusionDistance
                                                    : scene.inFileUnits(thickestOf(scene, 0));
    const bool isTyped = baker.recipe().distance > 0 && baker.recipe().cage.isEmpty();
    for (const BakePair& pair : scene.pairs)
        pairs.push_back({labelsOf(scene.low, pair.objects.low), labelsOf(scene.high, pair.objects.high),
                         isTyped ? baker.recipe().distance
                                 : scene.inFileUnits(baker.projection().distances()[pairs.size()])});
    findMisplaced(scene, m_meshFindings);
    if (4 * scene.high.triangleCount() < scene.low.triangleCount() && !baker.recipe().sculpts.isEmpty())
        m_meshFindings.push_back({"sculpt_coarser", tr("The sculpt has far fewer triangles than the low "
                                                       "mesh. If they are the wrong way round, swap them.")});
    findUnpaired(scene, m_meshFindings);
    findLowMeshFaults(baker, m_meshFindings);
    const auto isPlain = [&](const Submesh& submesh) {
        const Material& material = scene.highMaterials[submesh.material];
        return !submesh.layout.hasColors && material.maps[Slot::Base].path.isEmpty() &&
               material.diffuse == scene.highMaterials.front().diffuse;
    };
    if (baker.recipe().wants(BakeMap::Color) && std::ranges::all_of(scene.high.submeshes, isPlain))
        m_meshFindings.push_back({"no_color", tr("The sculpt has no vertex colours or base map, so the "
                                                 "colour map is plain. Export it with its polypaint.")});
}

void BakeReport::add(const BakedSquare& square) {
    for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
        pairs[pair].tally.rays += square.tallies[pair].rays;
        pairs[pair].tally.missed += square.tallies[pair].missed;
    }
    m_overlappingRays += square.overlappingRays;
}

BakedSquare::Tally BakeReport::total() const {
    BakedSquare::Tally sum;
    for (const Pair& pair : pairs)
        sum = {sum.rays + pair.tally.rays, sum.missed + pair.tally.missed};
    return sum;
}

std::vector<BakeReport::Finding> BakeReport::findings() const {
    constexpr double noticeable = 0.001;
    BakeFindings findings = m_meshFindings;
    if (const double fraction = missedFraction({total().rays, m_overlappingRays}); fraction >= noticeable)
        findings.push_back(
            {"overlapping_uvs",
             tr("The UVs overlap on %1 of the baked texels, where only one of the faces is baked. Move "
                "mirrored or stacked copies one square to the side, and separate the rest.")
                 .arg(percentText(fraction))});
    QStringList missing;
    for (const Pair& pair : pairs)
        if (missedFraction(pair.tally) >= 5 * noticeable && !pair.high.isEmpty())
            missing << pair.low;
    if (!missing.isEmpty())
        findings.push_back({"rays_missed",
                            tr("Rays missed the sculpt on %1, and those texels are flat. %2, or look there "
                               "for holes and for faces that point inwards.")
                                .arg(quotedList(missing), m_hasCage ? tr("Push the cage out past the sculpt")
                                                                    : tr("Raise the distance")),
                            missing});
    return findings;
}

double missedFraction(const BakedSquare::Tally& tally) {
    return tally.rays == 0 ? 0 : double(tally.missed) / double(tally.rays);
}

QString percentText(double fraction) {
    return (fraction > 0 && fraction < 1e-4 ? "<0.01" : numberText(std::round(fraction * 1e4) / 100)) + '%';
}

QString lengthText(double length) {
    return numberText(QString::number(length, 'g', 3).toDouble());
}

} // namespace relievo
