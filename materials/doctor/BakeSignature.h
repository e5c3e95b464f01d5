#pragma once

#include "materials/model/BakeRecipe.h"

namespace relievo {

/// What the baker notes in a PNG. It holds only while no other program has changed the file.
struct BakeSignature {
    BakeMap map = BakeMap::Normal;
    Convention convention = Convention::OpenGl;
    /// What follows the recipe's output in the file's name. Empty for an image that was named outright.
    QString ending;
    QString settings;

    void addTo(QByteArray& png) const;
    static std::optional<BakeSignature> of(const QString& path);
};

} // namespace relievo
