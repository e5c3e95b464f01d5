#pragma once

#include <QByteArray>

#include <variant>
#include <vector>

namespace relievo {

/// A record of a text or binary FBX. Arrays, which hold the geometry, are left out. Its text points into the
/// file's bytes.
struct FbxNode {
    using Value = std::variant<std::int64_t, double, QByteArrayView>;
    QByteArrayView name;
    std::vector<Value> values;
    std::vector<FbxNode> children;

    /// An empty node if there is none.
    [[nodiscard]] const FbxNode& child(QByteArrayView childName) const;
    /// These give zero, or no text, for a value of another kind.
    [[nodiscard]] QByteArrayView text(std::size_t index = 0) const;
    [[nodiscard]] std::int64_t id(std::size_t index = 0) const;
    [[nodiscard]] double number(std::size_t index = 0) const;
};

bool isBinaryFbx(const QByteArray& bytes);
/// As the file writes it: 7400 is FBX 7.4. 0 if its first bytes do not say.
int fbxVersion(const QByteArray& start);
/// Of a damaged file, as much as can be read.
FbxNode readFbxTree(const QByteArray& bytes);

} // namespace relievo
