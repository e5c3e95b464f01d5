#include "viewport/gltf/GltfPrimitive.h"

#include "viewport/gltf/GltfDraco.h"

#include <numeric>

namespace relievo {
namespace {

bool isFiniteVector(const glm::vec4& vector) {
    return std::isfinite(double(vector.x) + vector.y + vector.z + vector.w);
}

/// glTF's V runs down the image.
glm::vec2 uprightUv(const glm::vec4& stored) {
    return isFiniteVector(stored) ? glm::vec2(stored.x, 1 - stored.y) : glm::vec2();
}

std::vector<std::uint32_t> asTriangles(std::vector<std::uint32_t> indices, int mode) {
    if (mode == gltf::Triangles) {
        indices.resize(indices.size() / 3 * 3);
        return indices;
    }
    std::vector<std::uint32_t> corners;
    for (std::size_t i = 0; i + 2 < indices.size(); ++i) {
        if (mode == gltf::TriangleFan)
            corners.insert(corners.end(), {indices[i + 1], indices[i + 2], indices[0]});
        else
            corners.insert(corners.end(), {indices[i], indices[i + 1 + i % 2], indices[i + 2 - i % 2]});
    }
    return corners;
}

class PrimitiveReader {
public:
    PrimitiveReader(GltfDocument& document, QJsonValue primitive)
        : m_document(document), m_primitive(std::move(primitive)) {}

    Surface read(int mainUvSet, const GltfPose& pose) {
        readCorners();
        if (m_surface.corners.empty())
            return {};
        readVertices(mainUvSet);
        for (qsizetype target = 0; target < pose.morphWeights.size(); ++target)
            if (const double weight = pose.morphWeights[target].toDouble(); weight != 0)
                applyMorph(m_primitive["targets"][target], float(std::clamp(weight, -1e6, 1e6)));
        if (!pose.joints.empty())
            applySkin(pose.joints);
        readExtras();
        dropUnusableFaces();
        m_surface.faceSizes.assign(m_surface.corners.size() / 3, 3);
        m_surface.creaseDegrees = 0; // glTF asks for flat shading where normals are missing
        return std::move(m_surface);
    }

private:
    /// Empty if there is none.
    GltfAccessor accessor(const QJsonValue& index) {
        GltfAccessor found = index.isUndefined() ? GltfAccessor() : GltfAccessor(m_document, index);
        if (!index.isUndefined() && found.size() < m_vertexCount)
            refuseDamagedGltf(tr("an attribute has too few vertices"));
        return found;
    }

    GltfAccessor attribute(const QString& name) {
        const auto decoded = m_draco.attributes.find(name);
        if (decoded != m_draco.attributes.end() && decoded->second.size() >= m_vertexCount)
            return decoded->second;
        return accessor(m_primitive["attributes"][name]);
    }

    void readCorners() {
        const bool isDraco = m_primitive["extensions"]["KHR_draco_mesh_compression"].isObject();
        if (isDraco)
            m_draco = decodeDraco(m_document, m_primitive);
        m_positions = attribute("POSITION");
        m_vertexCount = m_positions.size();
        if (m_vertexCount == 0)
            return;
        std::vector<std::uint32_t> indices = std::move(m_draco.indices);
        if (!isDraco && m_primitive["indices"].isUndefined()) {
            indices.resize(m_vertexCount);
            std::iota(indices.begin(), indices.end(), 0);
        } else if (!isDraco) {
            indices = GltfAccessor(m_document, m_primitive["indices"]).indices();
        }
        if (std::ranges::any_of(indices, [&](std::uint32_t index) { return index >= m_vertexCount; }))
            refuseDamagedGltf(tr("a face's vertex number is out of range"));
        m_surface.corners = asTriangles(
            std::move(indices), isDraco ? gltf::Triangles : m_primitive["mode"].toInt(gltf::Triangles));
        chooseVertices();
    }

    /// Many primitives may each use a little of one long list of vertices.
    void chooseVertices() {
        std::vector<std::uint32_t>& corners = m_surface.corners;
        if (m_vertexCount <= corners.size()) {
            m_used.resize(m_vertexCount);
            return std::iota(m_used.begin(), m_used.end(), 0);
        }
        m_used = corners;
        std::ranges::sort(m_used);
        m_used.erase(std::unique(m_used.begin(), m_used.end()), m_used.end());
        for (std::uint32_t& corner : corners)
            corner = std::uint32_t(std::ranges::lower_bound(m_used, corner) - m_used.begin());
    }

    void readVertices(int mainUvSet) {
        VertexLayout& layout = m_surface.layout;
        for (int set = 0; set < maxUvSets; ++set)
            if (m_uvs[set] = attribute(QString("TEXCOORD_%1").arg(set)); m_uvs[set].size() > 0)
                layout.uvSetCount = set + 1;
        layout.mainUvSet = m_uvs[mainUvSet].size() > 0 ? mainUvSet : 0;
        const GltfAccessor& uvs = m_uvs[layout.mainUvSet];
        const GltfAccessor normals = attribute("NORMAL");
        m_surface.hasUvs = uvs.size() > 0;
        const GltfAccessor tangents =
            m_surface.hasUvs && normals.size() > 0 ? attribute("TANGENT") : GltfAccessor();
        m_surface.vertices.reserve(m_used.size());
        for (const std::uint32_t index : m_used) {
            const glm::vec4 tangent = tangents.at(index);
            m_surface.vertices.push_back({m_positions.at(index),
                                          normals.at(index),
                                          {unitOrZero(tangent), tangent.w < 0 ? -1 : 1},
                                          uprightUv(uvs.at(index))});
            m_surface.hasTangents =
                m_surface.hasTangents || glm::vec3(m_surface.vertices.back().tangent) != glm::vec3(0);
        }
        layout.lacksTangents = !m_surface.hasTangents;
        if (layout.lacksTangents)
            for (Vertex& vertex : m_surface.vertices)
                vertex.tangent = {};
    }

    void applyMorph(const QJsonValue& target, float weight) {
        const GltfAccessor positions = accessor(target["POSITION"]);
        const GltfAccessor normals = accessor(target["NORMAL"]);
        const GltfAccessor tangents = m_surface.hasTangents ? accessor(target["TANGENT"]) : GltfAccessor();
        for (std::size_t i = 0; i < m_used.size(); ++i) {
            Vertex& vertex = m_surface.vertices[i];
            vertex.position += weight * glm::vec3(positions.at(m_used[i]));
            vertex.normal += weight * glm::vec3(normals.at(m_used[i]));
            vertex.tangent += weight * glm::vec4(glm::vec3(tangents.at(m_used[i])), 0);
        }
    }

    void applySkin(const std::vector<glm::mat4>& joints) {
        std::vector<std::pair<GltfAccessor, GltfAccessor>> sets;
        for (int set = 0; !m_primitive["attributes"][QString("JOINTS_%1").arg(set)].isUndefined(); ++set)
            sets.emplace_back(attribute(QString("JOINTS_%1").arg(set)),
                              attribute(QString("WEIGHTS_%1").arg(set)));
        for (std::size_t i = 0; i < m_used.size(); ++i) {
            glm::mat4 skin(0);
            for (const auto& [numbers, weights] : sets) {
                const glm::vec4 joint = numbers.at(m_used[i]);
                const glm::vec4 weight = weights.at(m_used[i]);
                for (int k = 0; k < 4; ++k)
                    if (weight[k] > 0 && joint[k] >= 0 && joint[k] < float(joints.size()))
                        skin += weight[k] * joints[std::size_t(joint[k])];
            }
            skin = skin[3].w > 0 ? skin / skin[3].w : joints.front();
            Vertex& vertex = m_surface.vertices[i];
            vertex.position = skin * glm::vec4(vertex.position, 1);
            vertex.normal = unitOrZero(glm::mat3(skin) * vertex.normal); // as engines do, without the inverse
            vertex.tangent = {unitOrZero(glm::mat3(skin) * glm::vec3(vertex.tangent)), vertex.tangent.w};
        }
    }

    void readExtras() {
        const GltfAccessor colors = attribute("COLOR_0");
        VertexLayout& layout = m_surface.layout;
        layout.hasColors = colors.size() > 0;
        if (!layout.hasExtras())
            return;
        std::vector<VertexExtras> extras(m_used.size());
        for (std::size_t i = 0; i < m_used.size(); ++i) {
            if (const glm::vec4 color = colors.at(m_used[i], glm::vec4(1)); isFiniteVector(color))
                extras[i].color = color;
            for (int set = 0; set < layout.uvSetCount; ++set)
                if (set != layout.mainUvSet)
                    extras[i].uvs[set] = uprightUv(m_uvs[set].at(m_used[i]));
        }
        setExtras(m_surface, extras);
    }

    void dropUnusableFaces() {
        const auto isUsable = [](const Vertex& vertex) { return isFiniteVector({vertex.position, 0}); };
        if (std::ranges::all_of(m_surface.vertices, isUsable))
            return;
        const std::vector<std::uint32_t> corners = std::exchange(m_surface.corners, {});
        for (auto face = corners.begin(); face != corners.end(); face += 3)
            if (std::all_of(face, face + 3,
                            [&](std::uint32_t vertex) { return isUsable(m_surface.vertices[vertex]); }))
                m_surface.corners.insert(m_surface.corners.end(), face, face + 3);
    }

    GltfDocument& m_document;
    const QJsonValue m_primitive;
    DracoMesh m_draco;
    GltfAccessor m_positions;
    std::array<GltfAccessor, maxUvSets> m_uvs;
    std::size_t m_vertexCount = 0;
    /// The file's number for each of the surface's vertices.
    std::vector<std::uint32_t> m_used;
    Surface m_surface;
};

} // namespace

Surface readGltfPrimitive(GltfDocument& document, const QJsonValue& primitive, int mainUvSet,
                          const GltfPose& pose) {
    return PrimitiveReader(document, primitive).read(mainUvSet, pose);
}

double gltfTriangleCount(const GltfDocument& document, const QJsonValue& primitive) {
    const int accessor = primitive["indices"].toInt(primitive["attributes"]["POSITION"].toInt(-1));
    const double corners = document["accessors"][accessor]["count"].toDouble();
    const int mode = primitive["mode"].toInt(gltf::Triangles);
    return std::max(0.0, mode == gltf::Triangles                                    ? corners / 3
                         : mode == gltf::TriangleStrip || mode == gltf::TriangleFan ? corners - 2
                                                                                    : 0);
}

} // namespace relievo
