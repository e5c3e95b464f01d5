#pragma once

#include "materials/model/Material.h"

#include <map>

namespace relievo {

/// KHR_materials_emissive_strength, which Assimp 5.2 skips.
class GltfEmission {
public:
    /// An empty path gives no strengths.
    explicit GltfEmission(const QString& path);

    /// Assimp reorders materials, so one is known by its name in the file and its emissive colour.
    void apply(const QString& name, Material& material) const;

private:
    struct Entry {
        Color linear;
        double strength;
    };
    std::multimap<QString, Entry> m_entries;
};

} // namespace relievo
