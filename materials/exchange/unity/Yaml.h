#pragma once

#include "materials/core/Result.h"

#include <vector>

namespace relievo {

/// A YAML value. Unlike a dictionary it keeps repeated keys, which old Unity files rely on.
struct Yaml {
    /// Its key in the parent, if that is a mapping.
    QString key;
    QString text;
    std::vector<Yaml> children;

    /// The first child with this key, or else an empty value.
    const Yaml& operator[](const char* wanted) const;
    [[nodiscard]] double number(double fallback) const;
};

/// A value whose children are the file's documents. Refuses aliases, and what is past the limits.
Result<Yaml> readYaml(const QByteArray& bytes, const QString& path);

} // namespace relievo
