#pragma once

#include "materials/exchange/unity/UnityProperties.h"

namespace relievo {

/// An image, and what its .meta makes of the pixels.
struct UnityImage {
    QString path;
    /// None where the .meta does not say.
    std::optional<bool> isSrgb;
    bool hasAlpha = true;
    bool isGreenFlipped = false;
    /// Set if Unity derives normals from the image's brightness.
    std::optional<double> bumpiness;
    bool isBumpSmooth = false;
    Wrap wrap = Wrap::Repeat;
};

/// A material's texture slots, resolved on demand.
class UnityTextures {
public:
    UnityTextures(const UnityProperties& properties, UnityProject& project, QString materialPath,
                  Warnings& warnings);

    /// Without a path if the slot is empty, or if its image cannot be found, which is a warning.
    const UnityImage& image(const QString& property);
    [[nodiscard]] UnityTexture slot(const QString& property) const;
    [[nodiscard]] bool isSet(const QString& property) const { return !slot(property).guid.isEmpty(); }
    /// The properties whose images no call of `image` has asked for.
    [[nodiscard]] QStringList unread() const;

private:
    UnityImage readMeta(const QString& path);

    const UnityProperties& m_properties;
    UnityProject& m_project;
    QString m_materialPath;
    Warnings& m_warnings;
    std::map<QString, UnityImage> m_imageOfGuid;
};

} // namespace relievo
