#include "viewport/gltf/GltfAccessor.h"

#include <QtEndian>

#include <cstring>

namespace relievo {
namespace {

std::size_t bytesOfType(int type) {
    if (type < gltf::Byte || type > gltf::Float || type == gltf::UnsignedInt - 1)
        refuseDamagedGltf(tr("a component type is unknown"));
    return type <= gltf::UnsignedByte ? 1 : type <= gltf::UnsignedShort ? 2 : 4;
}

double componentAt(const char* element, int component, gltf::Enum type) {
    switch (type) {
    case gltf::Byte:
        return qint8(element[component]);
    case gltf::UnsignedByte:
        return quint8(element[component]);
    case gltf::Short:
        return qFromLittleEndian<qint16>(element + 2 * component);
    case gltf::UnsignedShort:
        return qFromLittleEndian<quint16>(element + 2 * component);
    case gltf::UnsignedInt:
        return qFromLittleEndian<quint32>(element + 4 * component);
    default:
        return qFromLittleEndian<float>(element + 4 * component);
    }
}

} // namespace

float gltfUnit(int componentType) {
    constexpr float units[] = {127, 255, 32767, 65535};
    return componentType >= gltf::Byte && componentType <= gltf::UnsignedShort
               ? units[componentType - gltf::Byte]
               : 1;
}

GltfAccessor::GltfAccessor(GltfDocument& document, const QJsonValue& index) {
    static const QHash<QString, int> componentCounts{
        {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    const QJsonValue json = document.at("accessors", index);
    m_count = gltfSize(json["count"]);
    m_components = componentCounts.value(json["type"].toString());
    m_type = gltf::Enum(json["componentType"].toInt());
    m_isNormalized = json["normalized"].toBool();
    if (m_components == 0)
        refuseDamagedGltf(tr("an accessor's type is unknown"));
    if (!json["bufferView"].isUndefined()) {
        readLayout(document, json);
    } else { // all zero
        static constexpr char zeros[16 * sizeof(float)] = {};
        m_data = zeros;
        if (qsizetype(m_count) > document.byteCount())
            refuseDamagedGltf(tr("an accessor has no data"));
    }
    if (json["sparse"].isObject())
        applySparse(document, json["sparse"]);
}

GltfAccessor::GltfAccessor(std::vector<float> values, int components)
    : m_count(values.size() / components), m_stride(components * sizeof(float)), m_components(components) {
    const auto owned = std::make_shared<std::vector<float>>(std::move(values));
    m_data = reinterpret_cast<const char*>(owned->data());
    m_owned = owned;
}

void GltfAccessor::readLayout(GltfDocument& document, const QJsonValue& place) {
    const QByteArrayView view = document.view(place["bufferView"]);
    const std::size_t elementBytes = m_components * bytesOfType(m_type);
    const std::size_t start = gltfSize(place["byteOffset"]);
    m_stride = std::max<std::size_t>(elementBytes,
                                     gltfSize(document.at("bufferViews", place["bufferView"])["byteStride"]));
    if (double(start) + double(m_count) * double(m_stride) > double(view.size() + m_stride - elementBytes) ||
        start > std::size_t(view.size()))
        refuseDamagedGltf(tr("an accessor runs past its data"));
    m_data = view.data() + start;
}

void GltfAccessor::applySparse(GltfDocument& document, const QJsonValue& sparse) {
    GltfAccessor values = *this;
    values.m_count = gltfSize(sparse["count"]);
    GltfAccessor places = values;
    values.readLayout(document, sparse["values"]);
    places.m_components = 1;
    places.m_type = gltf::Enum(sparse["indices"]["componentType"].toInt());
    places.readLayout(document, sparse["indices"]);

    const std::size_t elementBytes = m_components * bytesOfType(m_type);
    const auto bytes = std::make_shared<std::vector<char>>(m_count * elementBytes);
    for (std::size_t element = 0; element < m_count; ++element)
        std::memcpy(bytes->data() + element * elementBytes, m_data + element * m_stride, elementBytes);
    for (const std::uint32_t element : places.indices()) {
        if (element >= m_count)
            refuseDamagedGltf(tr("a sparse accessor's index is out of range"));
        std::memcpy(bytes->data() + element * elementBytes, values.m_data, elementBytes);
        if (--values.m_count > 0)
            values.m_data += values.m_stride;
    }
    m_data = bytes->data();
    m_stride = elementBytes;
    m_owned = bytes;
}

glm::vec4 GltfAccessor::at(std::size_t element, glm::vec4 fallback, int first) const {
    const char* data = m_data + element * m_stride;
    for (int axis = 0; axis < 4 && first + axis < m_components; ++axis) {
        const auto value = float(componentAt(data, first + axis, m_type));
        fallback[axis] = m_isNormalized ? std::max(value / gltfUnit(m_type), -1.0F) : value;
    }
    return fallback;
}

std::vector<std::uint32_t> GltfAccessor::indices() const {
    if (m_type != gltf::UnsignedByte && m_type != gltf::UnsignedShort && m_type != gltf::UnsignedInt)
        refuseDamagedGltf(tr("indices are not whole numbers"));
    std::vector<std::uint32_t> numbers(m_count);
    for (std::size_t element = 0; element < m_count; ++element)
        numbers[element] = std::uint32_t(componentAt(m_data + element * m_stride, 0, m_type));
    return numbers;
}

} // namespace relievo
