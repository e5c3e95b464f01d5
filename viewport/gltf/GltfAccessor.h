#pragma once

#include "viewport/gltf/GltfDocument.h"
#include "viewport/gltf/GltfEnums.h"

#include <memory>

namespace relievo {

/// A list of numbers, vectors or matrices of any component type. Cheap to copy.
class GltfAccessor {
public:
    GltfAccessor() = default;
    /// Throws `GltfRefusal`.
    GltfAccessor(GltfDocument& document, const QJsonValue& index);
    GltfAccessor(std::vector<float> values, int components);

    [[nodiscard]] std::size_t size() const { return m_count; }
    /// Four components from `first` on; those that it lacks come from `fallback`.
    [[nodiscard]] glm::vec4 at(std::size_t element, glm::vec4 fallback = {}, int first = 0) const;
    [[nodiscard]] std::vector<std::uint32_t> indices() const;

private:
    void readLayout(GltfDocument& document, const QJsonValue& place);
    void applySparse(GltfDocument& document, const QJsonValue& sparse);

    const char* m_data = nullptr;
    std::size_t m_count = 0;
    std::size_t m_stride = 0;
    int m_components = 0;
    gltf::Enum m_type = gltf::Float;
    bool m_isNormalized = false;
    /// For values that are not in a buffer as they are.
    std::shared_ptr<const void> m_owned;
};

/// What a normalised whole number of this type is divided by.
float gltfUnit(int componentType);

} // namespace relievo
