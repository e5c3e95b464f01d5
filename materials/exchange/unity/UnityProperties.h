#pragma once

#include "materials/core/Result.h"
#include "materials/model/Material.h"

namespace relievo {

class UnityProject;

struct UnityTexture {
    /// Empty for an empty slot.
    QString guid;
    Pair scale{1, 1};
    Pair offset;
};

struct UnityColor {
    Color rgb;
    double alpha = 1;
};

/// What a Unity material stores, with what it inherits if it is a variant.
struct UnityProperties {
    QString name;
    QString shaderGuid;
    QString shaderId;
    QStringList keywords;
    std::map<QString, UnityTexture> textures;
    std::map<QString, double> numbers;
    std::map<QString, UnityColor> colors;
};

/// Without what it inherits. `parentGuid` is set, to nothing if it is no variant.
Result<UnityProperties> readOwnUnityProperties(const QByteArray& bytes, const QString& path,
                                               QString& parentGuid);

/// A parent that is missing or unreadable is a warning.
Result<UnityProperties> readUnityProperties(const QByteArray& bytes, const QString& path,
                                            UnityProject& project, Warnings& warnings);

} // namespace relievo
