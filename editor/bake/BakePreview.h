#pragma once

#include "editor/document/Baking.h"
#include "viewport/scene/Scene.h"

namespace relievo {

/// Textures of a bake that are in no file: a coarse bake's maps, and the marks of rays that missed.
class BakePreview {
public:
    /// Takes the misses, and if `takesMaps` the maps too.
    void add(const UvSquare& square, BakedSquare& baked, bool takesMaps);
    /// Call it once all the squares have been added. Throws std::bad_alloc.
    void makeTextures();

    /// Null if there is none. Without a `map`, it is the marks.
    [[nodiscard]] SharedTexture texture(int material, std::optional<BakeMap> map) const;
    void dropMaps();
    void takeMarks(const BakePreview& other);

private:
    using Key = std::pair<int, std::optional<BakeMap>>;
    /// By UDIM number.
    std::map<Key, std::map<int, SharedImage>> m_tiles;
    std::map<Key, SharedTexture> m_textures;
};

/// What the artist sees while the full bake runs, each finer than the last.
std::vector<Baker::Quality> coarseQualities(const Baker& baker);

} // namespace relievo
