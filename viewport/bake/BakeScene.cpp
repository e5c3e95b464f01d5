#include "viewport/bake/BakeScene.h"

#include <QSet>

#include <set>

namespace relievo {
namespace {

/// A file may hold both meshes, and a cage. Then the names say which objects are meant.
std::set<int> objectsOnSide(const Mesh& mesh, BakeName::Side wanted) {
    std::map<int, BakeName> names;
    QSet<QString> wantedKeys;
    for (const Submesh& submesh : mesh.submeshes)
        if (!mesh.objects[submesh.object].startsHidden && !names.contains(submesh.object))
            if (const BakeName& name = names.try_emplace(submesh.object, mesh, submesh.object).first->second;
                name.side == wanted)
                wantedKeys << name.key();
    std::set<int> objects;
    for (const auto& [object, name] : names)
        if (name.side == wanted || name.side == BakeName::Neither || !wantedKeys.contains(name.key()))
            objects.insert(object);
    return objects;
}

void appendSculpt(const Model& sculpt, const Mesh& lowFile, Mesh& high, std::vector<Material>& materials) {
    // Farther off than this, floats could not hold a ray's arithmetic, and nothing is in reach anyway.
    constexpr double farthest = 1e9;
    const Mesh& mesh = sculpt.mesh;
    const auto firstVertex = std::uint32_t(high.vertices.size());
    const auto firstExtras = std::uint32_t(mesh.extras.empty() ? 0 : high.extras.size());
    for (Vertex vertex : mesh.vertices) {
        vertex.position = glm::clamp((glm::dvec3(vertex.position) + (mesh.center - lowFile.center)) *
                                         double(lowFile.viewScale),
                                     -farthest, farthest);
        vertex.extras += firstExtras;
        high.radius = std::max(high.radius, glm::length(vertex.position));
        high.vertices.push_back(vertex);
    }
    high.extras.insert(high.extras.end(), mesh.extras.begin(), mesh.extras.end());
    const std::set<int> objects = objectsOnSide(mesh, BakeName::High);
    for (Submesh submesh : mesh.submeshes) {
        if (!objects.contains(submesh.object))
            continue;
        const auto indices = std::span(mesh.indices).subspan(submesh.firstIndex, submesh.indexCount);
        submesh.firstIndex = std::uint32_t(high.indices.size());
        submesh.object += int(high.objects.size());
        submesh.material += int(materials.size());
        high.submeshes.push_back(submesh);
        for (const std::uint32_t vertex : indices)
            high.indices.push_back(firstVertex + vertex);
    }
    const int firstObject = int(high.objects.size());
    for (const MeshObject& object : mesh.objects)
        if (high.objects.emplace_back(object).parent >= 0)
            high.objects.back().parent += firstObject;
    materials.insert(materials.end(), sculpt.materials.begin(), sculpt.materials.end());
}

} // namespace

BakeScene::BakeScene(const Model& lowModel, const std::vector<SharedModel>& sculpts, BakeMatch match)
    : fileScale(lowModel.mesh.viewScale), low(lowModel.mesh), pairOf(low.triangleCount(), noPair) {
    Bounds bounds;
    for (Vertex& vertex : low.vertices)
        bounds.add(vertex.position *= fileScale);
    size = bounds.max - bounds.min;
    low.viewScale = 1;

    std::size_t vertexCount = 0;
    std::size_t indexCount = 0;
    for (const SharedModel& sculpt : sculpts) {
        vertexCount += sculpt->mesh.vertices.size();
        indexCount += sculpt->mesh.indices.size();
    }
    high.vertices.reserve(vertexCount);
    high.indices.reserve(indexCount);
    high.extras.emplace_back(); // for the vertices that have none
    for (const SharedModel& sculpt : sculpts)
        appendSculpt(*sculpt, lowModel.mesh, high, highMaterials);
    if (sculpts.empty())
        appendSculpt(lowModel, lowModel.mesh, high, highMaterials);
    if (high.extras.size() == 1)
        high.extras.clear();

    const std::set<int> lowObjects = objectsOnSide(low, BakeName::Low);
    std::set<int> highObjects;
    for (const Submesh& submesh : high.submeshes)
        highObjects.insert(submesh.object);
    std::vector<ObjectPair> objectPairs{
        {{lowObjects.begin(), lowObjects.end()}, {highObjects.begin(), highObjects.end()}}};
    if (match == BakeMatch::Names) {
        NamePairs named(low, high, objectPairs.front());
        objectPairs = std::move(named.pairs);
        unpaired = std::move(named.unpaired);
    }

    std::vector<int> lowPairs(low.objects.size(), noPair);
    std::vector<int> highPairs(high.objects.size(), noPair);
    for (const ObjectPair& objects : objectPairs) {
        for (const int object : objects.low)
            lowPairs[object] = int(pairs.size());
        for (const int object : objects.high)
            highPairs[object] = int(pairs.size());
        pairs.push_back({objects});
    }
    for (const Submesh& submesh : low.submeshes) {
        const int pair = lowPairs[submesh.object];
        if (pair == noPair) {
            skippedObjects << low.objects[submesh.object].label;
            continue;
        }
        std::fill_n(pairOf.begin() + submesh.firstIndex / 3, submesh.indexCount / 3, pair);
        pairs[pair].lowTriangles.add(low, submesh);
        pairs[pair].lowBounds.add(low, submesh);
    }
    skippedObjects.removeDuplicates();
    for (const Submesh& submesh : high.submeshes) {
        if (const int pair = highPairs[submesh.object]; pair != noPair) {
            pairs[pair].highTriangles.add(high, submesh);
            pairs[pair].highBounds.add(high, submesh);
        }
    }
    for (BakePair& pair : pairs) {
        pair.low = pair.lowTriangles.makeScene();
        pair.high = pair.highTriangles.makeScene();
    }
}

} // namespace relievo
