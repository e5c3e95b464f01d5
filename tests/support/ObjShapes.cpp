#include "tests/support/ObjShapes.h"

#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>
#include <glm/mat3x3.hpp>

namespace relievo::test {
namespace {

glm::vec2 islandUv(int face, const glm::vec2& place) {
    return (glm::vec2(face % 3, face < 3 ? 0 : 1) + 0.5F + 0.45F * place) / 3.0F;
}

} // namespace

ObjShapes& ObjShapes::line(const QByteArray& text) {
    m_text += text + '\n';
    return *this;
}

ObjShapes& ObjShapes::grid(int columns, int rows, const std::function<Point(glm::vec2)>& pointAt) {
    const auto numbers = [](const auto& vector) {
        QByteArray text;
        for (int axis = 0; axis < vector.length(); ++axis)
            text += ' ' + QByteArray::number(vector[axis], 'g', 8);
        return text;
    };
    for (int y = 0; y <= rows; ++y) {
        for (int x = 0; x <= columns; ++x) {
            const Point point = pointAt(glm::vec2(x, y) / glm::vec2(columns, rows));
            line("v" + numbers(point.position) + "\nvn" + numbers(glm::normalize(point.normal)) + "\nvt" +
                 numbers(point.uv));
        }
    }
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            QByteArray face = "f";
            for (const int step : {0, 1, columns + 2, columns + 1}) {
                const QByteArray number = QByteArray::number(m_count + 1 + y * (columns + 1) + x + step);
                face += ' ' + number + '/' + number + '/' + number;
            }
            line(face);
        }
    }
    m_count += (columns + 1) * (rows + 1);
    return *this;
}

ObjShapes& ObjShapes::square(const glm::vec3& center, float halfSide, glm::vec2 uvFrom, glm::vec2 uvTo) {
    return grid(1, 1, [&](glm::vec2 at) {
        return Point{
            center + glm::vec3(2.0F * at - 1.0F, 0) * halfSide, {0, 0, 1}, glm::mix(uvFrom, uvTo, at)};
    });
}

ObjShapes& ObjShapes::sphere(const glm::vec3& center, float radius, int rings) {
    return grid(2 * rings, rings, [&](glm::vec2 at) {
        return Point{center + radius * sphereDirection(at), sphereDirection(at), at};
    });
}

ObjShapes& ObjShapes::box(float halfSide, bool isSmooth, float rounding, int cuts) {
    const glm::vec3 x(1, 0, 0);
    const glm::vec3 y(0, 1, 0);
    const glm::vec3 z(0, 0, 1);
    const glm::mat3 faces[]{{x, y, z}, {-x, y, -z}, {-z, y, x}, {z, y, -x}, {x, -z, y}, {x, z, -y}};
    for (int face = 0; face < 6; ++face) {
        grid(cuts, cuts, [&](glm::vec2 at) {
            const glm::vec3 sharp = faces[face] * glm::vec3(2.0F * at - 1.0F, 1) * halfSide;
            const glm::vec3 core = glm::clamp(sharp, rounding - halfSide, halfSide - rounding);
            const glm::vec3 normal = rounding > 0 ? glm::normalize(sharp - core)
                                     : isSmooth   ? sharp
                                                  : faces[face][2];
            return Point{core + rounding * normal, normal, islandUv(face, 2.0F * at - 1.0F)};
        });
    }
    return *this;
}

ObjShapes& ObjShapes::floater(const glm::vec3& center, float radius, float rise) {
    return grid(32, 32, [&](glm::vec2 at) {
        const glm::vec2 place = (2.0F * at - 1.0F) * 1.25F;
        const float inside = std::max(0.0F, 1 - glm::dot(place, place));
        return Point{center + glm::vec3(place * radius, rise * inside * inside),
                     {place * (4 * rise * inside / radius), 1},
                     at};
    });
}

glm::vec2 boxUv(const glm::vec2& place) {
    return islandUv(0, place);
}

glm::vec3 sphereDirection(const glm::vec2& uv) {
    const float yaw = glm::two_pi<float>() * uv.x;
    const float pitch = glm::pi<float>() * (uv.y - 0.5F);
    return {std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch)};
}

} // namespace relievo::test
