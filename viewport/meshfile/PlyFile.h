#pragma once

#include "materials/core/Result.h"

#include <vector>

namespace relievo {

struct PlyProperty {
    struct Type {
        int bytes = 0;
        bool isFloat = false;
        bool isSigned = false;
    };
    QByteArray name;
    Type type;
    /// Of a list's length; no bytes for a single value.
    Type countType;
};

struct PlyElement {
    QByteArray name;
    std::size_t count = 0;
    std::vector<PlyProperty> properties;

    /// The place of the first of these names that it has, or -1.
    [[nodiscard]] int find(std::initializer_list<const char*> names) const;
};

/// A PLY's header, and then its numbers row by row.
class PlyFile {
public:
    /// The bytes must outlast it.
    static Result<PlyFile> open(const QByteArray& bytes);

    /// The next row, which is one of `element`: a list for each property. False if the file ends, or is
    /// damaged.
    bool readRow(const PlyElement& element, std::vector<std::vector<double>>& row);

    std::vector<PlyElement> elements;
    /// From the `comment TextureFile` lines.
    QStringList textures;

private:
    bool readNumber(const PlyProperty::Type& type, double& number);

    enum class Format { Text, LittleEndian, BigEndian };
    Format m_format = Format::Text;
    const char* m_at = nullptr;
    const char* m_end = nullptr;
};

Error plyEndsEarly();

} // namespace relievo
