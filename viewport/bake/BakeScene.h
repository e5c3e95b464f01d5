#pragma once

#include "materials/model/BakeRecipe.h"
#include "viewport/bake/NamePairs.h"
#include "viewport/bake/RayScenes.h"
#include "viewport/bake/Triangle.h"
#include "viewport/mesh/Model.h"

namespace relievo {

/// Low objects with the sculpt's objects that they see.
struct BakePair {
    ObjectPair objects;
    Bounds lowBounds;
    Bounds highBounds;
    TriangleRuns lowTriangles;
    TriangleRuns highTriangles;
    std::shared_ptr<const RayScene> low;
    std::shared_ptr<const RayScene> high;
};

/// The low mesh and the sculpts in one space, paired and ready for rays. That space is the scene's, where the
/// low mesh's longest side is 2 long. Making it is the slow part of starting a bake. Throws std::bad_alloc.
struct BakeScene {
    static constexpr int noPair = -1;

    /// With no sculpts, `lowModel` stands in for them.
    BakeScene(const Model& lowModel, const std::vector<SharedModel>& sculpts, BakeMatch match);
    BakeScene(const BakeScene&) = delete;
    BakeScene& operator=(const BakeScene&) = delete;

    /// A length of this space in the low file's units.
    [[nodiscard]] double inFileUnits(float length) const { return length / double(fileScale); }

    float fileScale;
    /// Of the low mesh's bounding box.
    glm::vec3 size{};
    Mesh low;
    /// All the sculpts' objects that count. It can be drawn.
    Mesh high;
    std::vector<Material> highMaterials;
    std::vector<BakePair> pairs;
    /// For each low triangle. Hidden objects, and a sculpt that lies in the low mesh's file, have `noPair`.
    std::vector<int> pairOf;
    ObjectPair unpaired;
    /// Those of `low` that are not baked.
    QStringList skippedObjects;
};

} // namespace relievo
