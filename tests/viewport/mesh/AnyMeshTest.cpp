#include "tests/support/TestRunner.h"
#include "viewport/mesh/MeshAssembly.h"

#include <QTest>

#include <glm/glm.hpp>

#include <random>

namespace relievo::test {
namespace {

/// Polygons that share, repeat and collapse their corners, with numbers of any finite size.
class SurfaceMaker {
public:
    explicit SurfaceMaker(unsigned seed) : m_random(seed) {}

    Surface make() {
        Surface surface{.hasUvs = below(4) != 0, .creaseDegrees = float(below(3)) * 60};
        surface.hasTangents = surface.hasUvs && below(4) == 0;
        const float positionScale = scale();
        const float normalScale = scale();
        const float uvScale = scale();
        for (unsigned count = 3 + below(12); count > 0; --count) {
            Vertex& vertex = surface.vertices.emplace_back();
            vertex.position = vector(positionScale);
            vertex.normal = vector(normalScale);
            vertex.uv = surface.hasUvs ? vector(uvScale) : glm::vec3(0);
            if (surface.hasTangents)
                vertex.tangent = {unitOrZero(vector(1)), below(2) == 0 ? -1 : 1};
        }
        for (unsigned faces = 1 + below(16); faces > 0; --faces)
            for (unsigned corners = surface.faceSizes.emplace_back(3 + below(4)); corners > 0; --corners)
                surface.corners.push_back(below(unsigned(surface.vertices.size())));
        if (below(2) == 0)
            for (int column = 0; column < 4; ++column)
                surface.placement[column] = glm::dvec4(vector(scale()), column == 3 ? 1 : 0);
        return surface;
    }

private:
    unsigned below(unsigned count) { return m_random() % count; }

    float scale() {
        constexpr float extremes[] = {0, 1e-42F, 1e-20F, 1e20F, std::numeric_limits<float>::max()};
        return below(2) == 0 ? 1 : extremes[below(std::size(extremes))];
    }

    /// Whole numbers are frequent, for corners that lie on one point or line.
    glm::vec3 vector(float size) {
        const auto number = [&] {
            return below(2) == 0 ? float(below(3)) - 1 : float(below(2001)) / 1000 - 1;
        };
        return glm::vec3{number(), number(), number()} * size;
    }

    std::mt19937 m_random;
};

/// False for a NaN too.
bool isUnit(const glm::vec3& vector) {
    return std::abs(glm::length(vector) - 1) < 1e-3F;
}

} // namespace

class AnyMeshTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyVertexHasAFiniteFrame() {
        constexpr unsigned meshCount = 2000;
        unsigned drawable = 0;
        for (unsigned seed = 0; seed < meshCount; ++seed) {
            SurfaceMaker maker(seed);
            std::vector surfaces{maker.make()};
            if (seed % 3 == 0)
                surfaces.push_back(maker.make());
            const Mesh mesh = assembleMesh(surfaces);
            drawable += mesh.indices.empty() ? 0 : 1;
            const QByteArray where = "seed " + QByteArray::number(seed);
            for (const std::uint32_t index : mesh.indices) {
                const Vertex& vertex = mesh.vertices.at(index);
                QVERIFY2(isUnit(vertex.normal) && isUnit(vertex.tangent), where);
                QVERIFY2(std::abs(vertex.tangent.w) == 1, where);
                QVERIFY2(glm::length(glm::cross(vertex.normal, glm::vec3(vertex.tangent))) > 0, where);
                QVERIFY2(std::isfinite(vertex.uv.x) && std::isfinite(vertex.uv.y), where);
                QVERIFY2(
                    glm::all(glm::lessThanEqual(glm::abs(mesh.viewPosition(index)), glm::vec3(1.00001F))),
                    where);
            }
        }
        QVERIFY(drawable > meshCount / 2);
    }
};

RELIEVO_TEST(AnyMeshTest)

} // namespace relievo::test

#include "AnyMeshTest.moc"
