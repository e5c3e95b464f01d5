#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <map>
#include <vector>

namespace relievo::test {

/// JSON with single quotation marks in place of double ones.
QJsonValue json(const QByteArray& text);

/// A glTF that a test puts together.
class TestGltf {
public:
    /// Stores the numbers in a view of their own, and gives their accessor.
    template <class Number>
    int add(const char* type, const std::vector<Number>& numbers, bool isNormalized = false) {
        const int componentType = std::is_same_v<Number, float> ? 5126
                                  : sizeof(Number) == 4
                                      ? 5125
                                      : 5120 + 2 * int(sizeof(Number) - 1) + std::is_unsigned_v<Number>;
        return addAccessor(
            type, {reinterpret_cast<const char*>(numbers.data()), qsizetype(numbers.size() * sizeof(Number))},
            qsizetype(numbers.size()), componentType, isNormalized);
    }
    int addView(const QByteArray& bytes);
    /// A node with a square from -1 to 1 that faces +Z. The first one's accessors are, from 0: positions,
    /// normals, UVs and indices, unless some were added before. `attributes` add to its own or replace them.
    void addSquare(const QJsonObject& material, const QJsonObject& attributes = {}, float z = 0);
    void set(const char* key, const QByteArray& value);
    /// Adds the keys to an element of a top-level list. For "primitives" it is a mesh's first.
    void edit(const QString& list, int index, const QByteArray& keys);

    [[nodiscard]] QByteArray text() const;
    [[nodiscard]] QByteArray glb() const;

private:
    int addAccessor(const char* type, const QByteArray& bytes, qsizetype numbers, int componentType,
                    bool isNormalized);
    int append(const char* list, const QJsonObject& element);

    QJsonObject m_root{{"asset", QJsonObject{{"version", "2.0"}}}};
    QByteArray m_buffer;
};

/// A square of a text FBX, in a material of its own.
struct FbxSquare {
    QByteArray name;
    /// Lines for the material's Properties70.
    QByteArray properties;
    /// Files, by the properties that they drive.
    std::map<QByteArray, QByteArray> textures;
    QByteArray textureProperties;
    QByteArray objectProperties;
    QByteArray shadingModel = "phong";
};

QByteArray fbxText(const std::vector<FbxSquare>& squares, const QByteArray& creator = "FBX SDK");
/// A line for Properties70.
QByteArray fbxProperty(const QByteArray& name, const QByteArray& values);

} // namespace relievo::test
