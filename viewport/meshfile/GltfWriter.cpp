#include "viewport/meshfile/GltfWriter.h"

#include "viewport/meshfile/GltfMaterialWriter.h"
#include "viewport/scene/UvTransform.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <meshoptimizer.h>

#include <bit>
#include <limits>

namespace relievo {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF's numbers are copied from memory");

/// glTF names these by OpenGL's numbers.
enum GlEnum {
    UnsignedInt = 5125,
    Float = 5126,
    Linear = 9729,
    LinearMipmapLinear = 9987,
    Repeat = 10497,
    ClampToEdge = 33071,
    MirroredRepeat = 33648,
    ArrayBuffer = 34962,
    ElementArrayBuffer = 34963,
};

/// Other readers do not turn normals along with a texture transform. They do follow the mesh's tangents.
void moveTurnedTilingIntoMesh(Portable& portable, Mesh& mesh, ExportFiles& output) {
    const UvTransform tiling(portable.material);
    if (tiling.axes == glm::mat2(1) || !portable.hasImages())
        return;
    for (Vertex& vertex : mesh.vertices) {
        const glm::vec3 tangent(vertex.tangent);
        const glm::vec3 bitangent = vertex.tangent.w * glm::cross(vertex.normal, tangent);
        vertex.uv = tiling.matrix * vertex.uv + tiling.offset;
        vertex.tangent = {glm::normalize(tiling.axes[0].x * tangent + tiling.axes[1].x * bitangent),
                          glm::determinant(tiling.axes) < 0 ? -vertex.tangent.w : vertex.tangent.w};
    }
    portable.material.uvScale = {1, 1};
    portable.material.uvOffset = {};
    output.losses << tr(
        "The turned or mirrored tiling is in the mesh's UVs, so the material does not take it "
        "to other meshes.");
}

/// Leaves the triangles of `mesh.parts` and the vertices that they use.
void keepListedParts(Mesh& mesh) {
    std::vector<std::uint32_t> indices;
    for (const MeshPart& part : mesh.parts) {
        const auto run = std::span(mesh.indices).subspan(part.firstIndex, part.indexCount);
        indices.insert(indices.end(), run.begin(), run.end());
    }
    mesh.vertices.resize(meshopt_optimizeVertexFetch(mesh.vertices.data(), indices.data(), indices.size(),
                                                     mesh.vertices.data(), mesh.vertices.size(),
                                                     sizeof(Vertex)));
    mesh.indices = std::move(indices);
}

template <class T>
QByteArrayView bytesOf(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()), qsizetype(values.size() * sizeof(T))};
}

void padToWord(QByteArray& bytes, char filler) {
    bytes.append((4 - bytes.size() % 4) % 4, filler);
}

class GltfWriter {
public:
    GltfWriter(GltfLayout layout, const QString& fileName, ExportFiles& output)
        : m_isBinary(layout == GltfLayout::OneBinaryFile), m_fileName(fileName), m_output(output) {}

    void addMesh(Mesh mesh) {
        keepListedParts(mesh);
        glm::vec3 min = mesh.vertices.front().position;
        glm::vec3 max = min;
        for (Vertex& vertex : mesh.vertices) {
            min = glm::min(min, vertex.position);
            max = glm::max(max, vertex.position);
            vertex.uv.y = 1 - vertex.uv.y; // the tangent's sign stays: glTF's green is up all the same
        }
        const int view =
            addView(bytesOf(mesh.vertices), {{"byteStride", int(sizeof(Vertex))}, {"target", ArrayBuffer}});
        const auto attribute = [&](std::size_t offset, const char* type, QJsonObject accessor = {}) {
            accessor["bufferView"] = view;
            accessor["byteOffset"] = int(offset);
            accessor["componentType"] = Float;
            accessor["count"] = qint64(mesh.vertices.size());
            accessor["type"] = type;
            return append("accessors", accessor);
        };
        const QJsonObject bounds{{"min", QJsonArray{min.x, min.y, min.z}},
                                 {"max", QJsonArray{max.x, max.y, max.z}}};
        const QJsonObject attributes{{"POSITION", attribute(offsetof(Vertex, position), "VEC3", bounds)},
                                     {"NORMAL", attribute(offsetof(Vertex, normal), "VEC3")},
                                     {"TANGENT", attribute(offsetof(Vertex, tangent), "VEC4")},
                                     {"TEXCOORD_0", attribute(offsetof(Vertex, uv), "VEC2")}};
        const int indices = append(
            "accessors", {{"bufferView", addView(bytesOf(mesh.indices), {{"target", ElementArrayBuffer}})},
                          {"componentType", UnsignedInt},
                          {"count", qint64(mesh.indices.size())},
                          {"type", "SCALAR"}});
        const QJsonObject primitive{{"attributes", attributes}, {"indices", indices}, {"material", 0}};
        const int node =
            append("nodes", {{"mesh", append("meshes", {{"primitives", QJsonArray{primitive}}})}});
        m_json["scene"] = append("scenes", {{"nodes", QJsonArray{node}}});
    }

    void addMaterial(const Portable& portable, bool isDoubleSided) {
        QStringList extensions;
        QJsonObject material = gltfMaterial(
            portable, [this](const QString& role, const Image& image) { return addTexture(role, image); },
            extensions);
        material["doubleSided"] = isDoubleSided;
        append("materials", material);
        if (!extensions.isEmpty())
            m_json["extensionsUsed"] = QJsonArray::fromStringList(extensions);
        if (m_json.contains("textures")) {
            const Wrap wrap = portable.material.uvWrap;
            const int mode = wrap == Wrap::Repeat  ? Repeat
                             : wrap == Wrap::Clamp ? ClampToEdge
                                                   : MirroredRepeat;
            append(
                "samplers",
                {{"magFilter", Linear}, {"minFilter", LinearMipmapLinear}, {"wrapS", mode}, {"wrapT", mode}});
        }
    }

    Status finish() {
        m_json["asset"] = QJsonObject{{"version", "2.0"}, {"generator", "Relievo"}};
        QJsonObject buffer{{"byteLength", m_buffer.size()}};
        if (!m_isBinary)
            buffer["uri"] = addSideFile("mesh.bin", m_buffer);
        append("buffers", buffer);
        if (m_isBinary)
            return finishBinary();
        m_output.addMain(m_fileName, QJsonDocument(m_json).toJson());
        return success;
    }

private:
    Status finishBinary() {
        constexpr qsizetype headerBytes = 12 + 8 + 8; // the file's and two chunks'
        QByteArray text = QJsonDocument(m_json).toJson(QJsonDocument::Compact);
        padToWord(text, ' ');
        const qsizetype size = headerBytes + text.size() + m_buffer.size();
        if (size > std::numeric_limits<std::uint32_t>::max())
            return Error{tr("A GLB holds at most 4 GB. Export a .gltf instead."), m_fileName};
        const auto word = [](qsizetype number) {
            return bytesOf(std::vector{std::uint32_t(number)}).toByteArray();
        };
        QByteArray file = "glTF" + word(2) + word(size) + word(text.size()) + "JSON" + text;
        m_output.addMain(m_fileName, file.append(word(m_buffer.size())).append("BIN\0", 4).append(m_buffer));
        return success;
    }

    int addTexture(const QString& role, const Image& image) {
        QJsonObject source{{"name", role}, {"mimeType", "image/png"}};
        if (m_isBinary)
            source["bufferView"] = addView(pngBytes(image), {});
        else
            source["uri"] = addSideFile(role + ".png", pngBytes(image));
        return append("textures", {{"sampler", 0}, {"source", append("images", source)}});
    }

    /// Returns its URI.
    QString addSideFile(const QString& name, const QByteArray& bytes) {
        m_output.files.push_back({imageFolderFor(m_fileName) + name, bytes});
        return QString::fromLatin1(QUrl::toPercentEncoding(m_output.files.back().name, "/"));
    }

    int addView(QByteArrayView bytes, QJsonObject view) {
        view["buffer"] = 0;
        view["byteOffset"] = m_buffer.size();
        view["byteLength"] = bytes.size();
        padToWord(m_buffer.append(bytes), 0);
        return append("bufferViews", view);
    }

    /// Returns its index in the list.
    int append(const QString& list, const QJsonObject& element) {
        QJsonArray elements = m_json.value(list).toArray();
        elements.append(element);
        m_json[list] = elements;
        return int(elements.size() - 1);
    }

    bool m_isBinary;
    QString m_fileName;
    ExportFiles& m_output;
    QJsonObject m_json;
    QByteArray m_buffer;
};

} // namespace

Status packGltf(Portable portable, Mesh mesh, GltfLayout layout, const QString& fileName,
                ExportFiles& output) {
    convertToPbr(portable, output);
    if (std::exchange(portable.images[Slot::Height], nullptr))
        output.drop({"height_map", "height_channel", "height_invert", "height_depth", "height_from_normals"},
                    tr("The height map is left out, and with it any parallax."));
    moveTurnedTilingIntoMesh(portable, mesh, output);
    const bool isDoubleSided = std::any_of(mesh.parts.begin(), mesh.parts.end(),
                                           [](const MeshPart& part) { return part.isDoubleSided; });
    GltfWriter writer(layout, fileName, output);
    writer.addMesh(std::move(mesh));
    writer.addMaterial(portable, isDoubleSided);
    return writer.finish();
}

} // namespace relievo
