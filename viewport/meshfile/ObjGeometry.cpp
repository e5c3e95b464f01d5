#include "viewport/meshfile/ObjGeometry.h"

#include "materials/core/Limits.h"
#include "materials/exchange/common/ImportedMaterial.h"

#include <QIODevice>

#include <fast_float/fast_float.h>

#include <array>
#include <charconv>
#include <cmath>
#include <map>

namespace relievo {
namespace {

constexpr std::uint32_t none = ~0U;

/// The words of one statement, in text that ends with a line end.
class Words {
public:
    explicit Words(const char* at) : m_at(at) {}

    /// Empty at the statement's end, and at a comment.
    std::string_view next() {
        skipBlanks();
        const char* start = m_at;
        while (quint8(*m_at) > ' ' && *m_at != '#' && *m_at != '\\')
            ++m_at;
        return {start, m_at};
    }

    /// All that is left, # included, since a name may hold one.
    std::string_view rest() {
        skipBlanks();
        const char* start = m_at;
        while (!endsLine(*m_at))
            ++m_at;
        return {start, m_at};
    }

    [[nodiscard]] const char* position() const { return m_at; }

private:
    static bool endsLine(char letter) { return letter == '\n' || letter == '\r'; }

    void skipBlanks() {
        for (;; ++m_at) {
            if (*m_at == '\\' && endsLine(m_at[1])) // the statement goes on in the next line
                m_at += m_at[1] == '\r' && m_at[2] == '\n' ? 2 : 1;
            else if (quint8(*m_at) > ' ' || endsLine(*m_at))
                return;
        }
    }

    const char* m_at;
};

/// Not a number if the word is none.
float numberIn(std::string_view word) {
    const char* start = word.data() + (word.front() == '+');
    const char* end = word.data() + word.size();
    double number = NAN;
    // Some exporters write their locale's decimal comma.
    if (fast_float::from_chars(start, end, number).ptr != end)
        fast_float::from_chars_advanced(start, end, number,
                                        fast_float::parse_options(fast_float::chars_format::general, ','));
    return std::abs(number) <= std::numeric_limits<float>::max() ? float(number) : NAN;
}

class ObjReader {
public:
    /// `block` holds whole statements.
    Status read(const QByteArray& block, MeshRole role) {
        for (const char* at = block.constBegin(); at < block.constEnd();) {
            Words words(at);
            const std::string_view keyword = words.next();
            if (keyword == "v")
                readPosition(words);
            else if (keyword == "vt")
                m_uvs.emplace_back(readVector(words));
            else if (keyword == "vn")
                m_normals.push_back(readVector(words));
            else if (keyword == "f")
                readFace(words);
            else if (keyword == "o" || keyword == "g" || keyword == "usemtl" || keyword == "mtllib")
                readName(keyword, QByteArrayView(words.rest()).trimmed().toByteArray());
            else if (keyword == "l" || keyword == "p")
                m_geometry.hasLines = true;
            words.rest();
            at = words.position() + 1;
        }
        return checkTriangleCount(m_triangles, role);
    }

    Result<ObjGeometry> finish() {
        std::vector<std::uint32_t> lastAt(m_positions.size(), none);
        ObjGeometry geometry = std::move(m_geometry);
        // Some scanners write colours as bytes.
        const bool hasByteColors = std::ranges::any_of(
            m_colors, [](const glm::vec3& color) { return color.r + color.g + color.b > 6; });
        for (glm::vec3& color : m_colors)
            for (int channel = 0; channel < 3; ++channel)
                color[channel] = srgbToLinear(color[channel] / (hasByteColors ? 255 : 1));
        const bool namesObjects =
            std::ranges::any_of(m_runs, [](const Run& run) { return !run.object.isEmpty(); });
        std::map<QByteArray, int> objects;
        for (Run& run : m_runs) {
            if (!std::all_of(run.corners.begin(), run.corners.end(),
                             [&](const Corner& corner) { return isKnown(corner); }))
                return damagedMesh(tr("a face's vertex number is out of range"));
            const auto [object, isNew] =
                objects.emplace(namesObjects ? run.object : run.group, int(objects.size()));
            if (isNew)
                geometry.objects.push_back({.name = nameFromBytes(object->first)});
            geometry.surfaces.emplace_back(surfaceOf(std::exchange(run, {}), lastAt)).object = object->second;
        }
        return geometry;
    }

private:
    /// A position, a UV and a normal, each counted from 1; 0 where there is none.
    using Corner = std::array<std::uint32_t, 3>;
    struct Run {
        QByteArray object;
        QByteArray group;
        int material = 0;
        std::vector<Corner> corners;
        std::vector<std::uint32_t> faceSizes;
    };

    static glm::vec3 readVector(Words& words) {
        glm::vec3 vector(0);
        for (int axis = 0; axis < 3; ++axis)
            if (const std::string_view word = words.next(); !word.empty())
                vector[axis] = numberIn(word);
        return vector;
    }

    void readPosition(Words& words) {
        glm::vec3& position = m_positions.emplace_back(readVector(words));
        // One more number is a weight; several are a colour.
        const std::string_view weight = words.next();
        if (const std::string_view green = words.next(); !green.empty()) {
            const glm::vec3 color(numberIn(weight), numberIn(green), readVector(words).x);
            m_colors.resize(m_positions.size(), glm::vec3(1));
            if (std::isfinite(color.r + color.g + color.b))
                m_colors.back() = glm::max(color, 0.0F);
        } else if (!weight.empty()) {
            position /= numberIn(weight);
        }
    }

    [[nodiscard]] Corner cornerIn(std::string_view word) const {
        const std::int64_t counts[] = {std::ssize(m_positions), std::ssize(m_uvs), std::ssize(m_normals)};
        Corner corner{};
        const char* at = word.data();
        const char* end = at + word.size();
        for (int list = 0; list < 3 && at < end; ++list, ++at) {
            int number = 0;
            at = std::from_chars(at + (*at == '+'), end, number).ptr;
            const bool isValid = (at == end || *at == '/') && number >= -counts[list];
            corner[list] = !isValid ? none : std::uint32_t(number < 0 ? counts[list] + 1 + number : number);
        }
        return corner;
    }

    void readFace(Words& words) {
        if (std::exchange(m_startsRun, false))
            m_runs.push_back(
                {m_names["o"], m_names["g"] == "default" ? QByteArray() : m_names["g"], m_material});
        Run& run = m_runs.back();
        std::uint32_t size = 0;
        for (std::string_view word; !(word = words.next()).empty() && size < limits::triangles + 3; ++size)
            run.corners.push_back(cornerIn(word));
        if (size < 3)
            return run.corners.resize(run.corners.size() - size);
        run.faceSizes.push_back(size);
        m_triangles += size - 2;
    }

    void readName(std::string_view keyword, const QByteArray& name) {
        if (std::exchange(m_names[std::string(keyword)], name) == name && keyword != "o")
            return;
        m_startsRun = true;
        if (keyword == "mtllib")
            m_geometry.libraries << nameFromBytes(name);
        if (keyword != "usemtl")
            return;
        const auto [entry, isNew] = m_materialNumbers.try_emplace(name, int(m_geometry.materialNames.size()));
        if (isNew)
            m_geometry.materialNames << nameFromBytes(name);
        m_material = entry->second;
    }

    /// Some exporters number UVs or normals that they never write.
    [[nodiscard]] bool isKnown(const Corner& corner) const {
        return corner[0] - 1 < m_positions.size() && (corner[1] <= m_uvs.size() || m_uvs.empty()) &&
               (corner[2] <= m_normals.size() || m_normals.empty());
    }

    [[nodiscard]] Vertex vertexOf(const Corner& corner) const {
        Vertex vertex{m_positions[corner[0] - 1]};
        if (corner[1] - 1 < m_uvs.size() && std::isfinite(m_uvs[corner[1] - 1].x + m_uvs[corner[1] - 1].y))
            vertex.uv = m_uvs[corner[1] - 1];
        if (corner[2] - 1 < m_normals.size())
            vertex.normal = m_normals[corner[2] - 1];
        return vertex;
    }

    /// A corner shares the vertex last made at its position if it can; welding later finds the rest.
    Surface surfaceOf(const Run& run, std::vector<std::uint32_t>& lastAt) const {
        Surface surface{.layout = {.hasColors = !m_colors.empty(), .lacksTangents = true},
                        .hasUvs = false,
                        .material = run.material,
                        .isDoubleSided = true};
        surface.corners.reserve(run.corners.size());
        std::vector<Corner> made;
        std::span<const Corner> rest(run.corners);
        for (const std::uint32_t size : run.faceSizes) {
            const std::span<const Corner> face = std::exchange(rest, rest.subspan(size)).first(size);
            if (!std::all_of(face.begin(), face.end(), [&](const Corner& corner) {
                    const glm::dvec3 position(m_positions[corner[0] - 1]);
                    return std::isfinite(position.x + position.y + position.z);
                }))
                continue;
            for (const Corner& corner : face) {
                std::uint32_t& vertex = lastAt[corner[0] - 1];
                if (vertex >= made.size() || made[vertex] != corner) {
                    vertex = std::uint32_t(made.size());
                    made.push_back(corner);
                }
                surface.corners.push_back(vertex);
            }
            surface.faceSizes.push_back(size);
        }
        surface.vertices.reserve(made.size());
        for (const Corner& corner : made)
            surface.hasUvs |= surface.vertices.emplace_back(vertexOf(corner)).uv != glm::vec2(0);
        if (surface.layout.hasColors) {
            std::vector<VertexExtras> extras;
            extras.reserve(made.size());
            for (const Corner& corner : made)
                extras.push_back(
                    {{corner[0] <= m_colors.size() ? m_colors[corner[0] - 1] : glm::vec3(1), 1}});
            setExtras(surface, extras);
        }
        return surface;
    }

    std::vector<glm::vec3> m_positions;
    std::vector<glm::vec2> m_uvs;
    std::vector<glm::vec3> m_normals;
    std::vector<Run> m_runs;
    std::vector<glm::vec3> m_colors;
    bool m_startsRun = true;
    double m_triangles = 0;
    std::map<std::string, QByteArray> m_names;
    std::map<QByteArray, int> m_materialNumbers{{{}, 0}};
    int m_material = 0;
    ObjGeometry m_geometry;
};

} // namespace

Result<ObjGeometry> readObjGeometry(QIODevice& text, Progress& progress, float fraction, MeshRole role) {
    ObjReader reader;
    if (text.peek(3) == "\uFEFF")
        text.skip(3);
    for (QByteArray block; !(block = text.read(limits::mebibyte)).isEmpty() && !progress.abandoned;) {
        do
            block += text.readLine();
        while (!text.atEnd() && (block.endsWith("\\\n") || block.endsWith("\\\r\n")));
        if (const Status fits = reader.read(block.append("\n\n\n"), role); !fits)
            return fits.error();
        progress.fraction = fraction * float(text.pos()) / float(text.size());
    }
    return reader.finish();
}

} // namespace relievo
