#pragma once

#include "materials/core/Result.h"
#include "materials/exchange/common/ClassicMaterial.h"

#include <vector>

namespace relievo {

struct MtlStatement {
    int line;
    QString keyword;
    QString arguments;
};

struct MtlText {
    /// In the file's order.
    QStringList names;
    std::map<QString, std::vector<MtlStatement>> statements;
};

MtlText splitMtl(const QByteArray& bytes);

/// From one to `max` numbers and nothing else but a comment; otherwise none.
std::vector<double> mtlNumbers(const QString& arguments, std::size_t max);

/// A texture statement's options and file name.
struct MtlTexture : ClassicTexture {
    std::optional<double> bumpScale;
    /// Options that change the picture and that Relievo has nothing for.
    QStringList otherOptions;
};

/// None if an option lacks its value.
std::optional<MtlTexture> mtlTexture(const QString& arguments);

} // namespace relievo
