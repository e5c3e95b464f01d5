#pragma once

#include <QByteArray>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <functional>

namespace relievo::test {

/// Writes shapes as an OBJ, with normals and UVs.
class ObjShapes {
public:
    struct Point {
        glm::vec3 position;
        glm::vec3 normal;
        glm::vec2 uv;
    };

    /// A whole line, such as "o lid_low".
    ObjShapes& line(const QByteArray& text);
    /// `pointAt` gets a place from 0 to 1 on both axes.
    ObjShapes& grid(int columns, int rows, const std::function<Point(glm::vec2)>& pointAt);
    /// It faces +Z, and its UVs run from `uvFrom` to `uvTo`.
    ObjShapes& square(const glm::vec3& center, float halfSide, glm::vec2 uvFrom = {0, 0},
                      glm::vec2 uvTo = {1, 1});
    ObjShapes& sphere(const glm::vec3& center, float radius, int rings);
    /// Each face has an island of its own; `boxUv` gives the places on the +Z one. `rounding` is the radius
    /// of its edges.
    ObjShapes& box(float halfSide, bool isSmooth, float rounding = 0, int cuts = 1);
    /// An open cap that faces +Z, with a level skirt at the height of `center`. A negative `rise` is a dent.
    ObjShapes& floater(const glm::vec3& center, float radius, float rise);

    [[nodiscard]] const QByteArray& text() const { return m_text; }

private:
    QByteArray m_text;
    int m_count = 0;
};

/// `place` runs from -1 to 1 across the +Z face.
glm::vec2 boxUv(const glm::vec2& place);
/// Of `ObjShapes::sphere`.
glm::vec3 sphereDirection(const glm::vec2& uv);

} // namespace relievo::test
