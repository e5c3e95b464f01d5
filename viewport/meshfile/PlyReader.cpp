#include "viewport/meshfile/PlyReader.h"

#include "materials/exchange/common/ClassicMaterial.h"
#include "materials/exchange/common/ImportedMaterial.h"
#include "materials/exchange/common/TextureFinder.h"
#include "viewport/meshfile/PlyFile.h"

namespace relievo {
namespace {

using PlyRow = std::vector<std::vector<double>>;

/// `fallback` where the element lacks the property. Not a number if no float holds the value.
float valueIn(const PlyRow& row, int place, float fallback = 0, std::size_t item = 0) {
    if (place < 0 || item >= row[place].size())
        return fallback;
    return std::abs(row[place][item]) <= std::numeric_limits<float>::max() ? float(row[place][item]) : NAN;
}

glm::vec2 finiteUv(float u, float v) {
    return std::isfinite(u + v) ? glm::vec2(u, v) : glm::vec2();
}

class PlyColors {
public:
    explicit PlyColors(const PlyElement& element)
        : m_places{element.find({"red", "diffuse_red", "r"}), element.find({"green", "diffuse_green", "g"}),
                   element.find({"blue", "diffuse_blue", "b"}), element.find({"alpha"})} {
        if (exist() && !element.properties[m_places[0]].type.isFloat)
            m_unit = element.properties[m_places[0]].type.bytes == 2 ? 65535 : 255;
    }

    [[nodiscard]] bool exist() const { return m_places[0] >= 0; }

    [[nodiscard]] glm::vec4 linear(const PlyRow& row) const {
        glm::vec4 color;
        for (int channel = 0; channel < 4; ++channel) {
            const float value =
                std::max(0.0F, std::min(1.0F, valueIn(row, m_places[channel], m_unit) / m_unit));
            color[channel] = channel < 3 ? srgbToLinear(value) : value;
        }
        return color;
    }

private:
    std::array<int, 4> m_places;
    float m_unit = 1;
};

class PlyReader {
public:
    PlyReader(PlyFile& file, MeshRole role) : m_file(file), m_role(role) {}

    Status read() {
        for (const PlyElement& element : m_file.elements)
            if (Status fits = checkTriangleCount(element.name == "face" ? double(element.count) : 0, m_role);
                !fits)
                return fits;
        for (const PlyElement& element : m_file.elements) {
            const bool hasFaces = element.name == "face" || element.name == "tristrips";
            if (Status done = element.name == "vertex" ? readVertices(element)
                              : hasFaces               ? readFaces(element)
                                                       : skip(element);
                !done)
                return done;
        }
        return success;
    }

    /// By the number of the texture.
    std::map<int, Surface> surfaces() {
        for (auto& [texture, surface] : m_surfaces) {
            if (surface.vertices.empty()) { // its corners number the file's own
                surface.vertices = std::move(m_vertices);
                m_extras[texture] = std::move(m_colors);
            }
            surface.hasUvs = std::ranges::any_of(
                surface.vertices, [](const Vertex& vertex) { return vertex.uv != glm::vec2(0); });
            surface.layout = {.hasColors = !m_extras[texture].empty(), .lacksTangents = true};
            surface.isDoubleSided = true;
            if (surface.layout.hasColors)
                setExtras(surface, m_extras[texture]);
        }
        return std::move(m_surfaces);
    }

    QStringList unread;

private:
    template <class Use>
    Status readRows(const PlyElement& element, Use use) {
        PlyRow row;
        for (std::size_t i = 0; i < element.count && !element.properties.empty(); ++i) {
            if (!m_file.readRow(element, row))
                return plyEndsEarly();
            if (Status used = use(row); !used)
                return used;
        }
        return success;
    }

    Status skip(const PlyElement& element) {
        if (element.count > 0 && element.name != "camera")
            unread << tr("its %1 elements").arg(inQuotes(nameFromBytes(element.name)));
        return readRows(element, [](const PlyRow&) { return Status(success); });
    }

    Status readVertices(const PlyElement& element) {
        const std::array places{element.find({"x"}),
                                element.find({"y"}),
                                element.find({"z"}),
                                element.find({"nx"}),
                                element.find({"ny"}),
                                element.find({"nz"}),
                                element.find({"s", "u", "texture_u", "tx"}),
                                element.find({"t", "v", "texture_v", "ty"})};
        const PlyColors colors(element);
        return readRows(element, [&](const PlyRow& row) {
            const auto at = [&](int field) { return valueIn(row, places[field]); };
            m_vertices.push_back({{at(0), at(1), at(2)}, {at(3), at(4), at(5)}, {}, finiteUv(at(6), at(7))});
            if (colors.exist() || !m_colors.empty())
                m_colors.resize(m_vertices.size(), {colors.linear(row)});
            return Status(success);
        });
    }

    Status readFaces(const PlyElement& element) {
        const int corners = element.find({"vertex_indices", "vertex_index"});
        if (corners < 0 || std::exchange(m_hasFaces, true))
            return skip(element);
        m_uvPlace = element.find({"texcoord"});
        m_texturePlace = element.find({"texnumber"});
        m_faceColors.emplace(element);
        return readRows(element, [&](const PlyRow& row) {
            return element.name == "face" ? addFace(row[corners], row) : addStrips(row[corners], row);
        });
    }

    /// A negative number starts a new strip.
    Status addStrips(const std::vector<double>& strips, const PlyRow& row) {
        for (std::size_t i = 0, start = 0; i < strips.size(); ++i) {
            if (strips[i] < 0)
                start = i + 1;
            if (i < start + 2)
                continue;
            const std::size_t odd = (i - start) % 2;
            if (Status added = addFace(std::array{strips[i - 2 + odd], strips[i - 1 - odd], strips[i]}, row);
                !added)
                return added;
        }
        return success;
    }

    Status addFace(std::span<const double> corners, const PlyRow& row) {
        for (const double corner : corners) {
            if (!(corner >= 0) || corner >= double(m_vertices.size()))
                return damagedMesh(tr("a face's vertex number is out of range"));
            if (const glm::dvec3 position(m_vertices[std::size_t(corner)].position);
                !std::isfinite(position.x + position.y + position.z))
                return success;
        }
        if (corners.size() < 3)
            return success;
        const float number = valueIn(row, m_texturePlace);
        const int texture = number > 0 && number < float(m_file.textures.size()) ? int(number) : 0;
        Surface& surface = m_surfaces[texture];
        const bool hasOwnColor = m_faceColors && m_faceColors->exist() && m_colors.empty();
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const auto vertex = std::uint32_t(corners[i]);
            if (m_uvPlace < 0 && m_texturePlace < 0 && !hasOwnColor) {
                surface.corners.push_back(vertex);
                continue;
            }
            surface.corners.push_back(std::uint32_t(surface.vertices.size()));
            glm::vec2& uv = surface.vertices.emplace_back(m_vertices[vertex]).uv;
            uv = finiteUv(valueIn(row, m_uvPlace, uv.x, 2 * i), valueIn(row, m_uvPlace, uv.y, 2 * i + 1));
            if (hasOwnColor || !m_colors.empty())
                m_extras[texture].push_back(hasOwnColor ? VertexExtras{m_faceColors->linear(row)}
                                                        : m_colors[vertex]);
        }
        surface.faceSizes.push_back(std::uint32_t(corners.size()));
        return checkTriangleCount(m_triangles += double(corners.size() - 2), m_role);
    }

    PlyFile& m_file;
    MeshRole m_role;
    std::vector<Vertex> m_vertices;
    std::vector<VertexExtras> m_colors;
    bool m_hasFaces = false;
    int m_uvPlace = -1;
    int m_texturePlace = -1;
    std::optional<PlyColors> m_faceColors;
    std::map<int, Surface> m_surfaces;
    std::map<int, std::vector<VertexExtras>> m_extras;
    double m_triangles = 0;
};

} // namespace

Result<std::vector<Surface>> readPly(const QString& path, const QByteArray& bytes, Model& model) {
    Result<PlyFile> file = PlyFile::open(bytes);
    if (!file)
        return file.error();
    if (std::ranges::count(file->elements, "vertex", &PlyElement::name) > 1)
        return Error{tr("The mesh is damaged (it has two lists of vertices). Export it again.")};
    PlyReader reader(*file, model.role);
    if (const Status read = reader.read(); !read)
        return read.error();
    const TextureFinder find;
    std::vector<Surface> surfaces;
    model.materials.clear();
    for (auto& [texture, surface] : reader.surfaces()) {
        surface.material = int(model.materials.size());
        Material& material = model.materials.emplace_back();
        const QString name = file->textures.value(texture);
        if (!name.isEmpty())
            material = classicMaterial({.textures = {{ClassicKey::Diffuse, {name}}}},
                                       [&](const QString& image, Slot) { return find(image, path); });
        else if (surface.layout.hasColors)
            showVertexColors(material);
        model.hasOwnMaterials |= !name.isEmpty() || surface.layout.hasColors;
        surfaces.push_back(std::move(surface));
    }
    model.mesh.objects = {MeshObject()};
    model.leaveOut(reader.unread, path);
    return surfaces;
}

} // namespace relievo
