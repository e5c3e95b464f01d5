#pragma once

#include "materials/core/Progress.h"
#include "materials/core/Result.h"
#include "materials/model/Material.h"

#include <functional>
#include <vector>

namespace relievo {

/// A one-value map that the other program reads in a way that no factor gives: as `atBlack` where the channel
/// is 0 and as `atWhite` where it is 1, after decoding it if `isSrgb`.
struct Remap {
    Slot slot;
    double atBlack = 0;
    double atWhite = 1;
    bool isSrgb = false;
};

/// The nearest Relievo material to one in another program's file. Its maps may be missing on disk.
struct ImportedMaterial {
    Material material;
    /// For `loadImportedMaps` to work into new images.
    std::vector<Remap> remaps;
    /// Every material of a file that holds several.
    QStringList choices;
    Warnings warnings;
};

struct ImportOptions {
    /// Of several materials in the file; empty for the first.
    QString materialName;
    /// Where the texture lies that the material file at `path` calls `name`.
    std::function<QString(const QString& name, const QString& path)> locate = besideFile;
    /// Lets the search of a large project be abandoned.
    const Progress* progress = nullptr;

    /// `locate`, kept from searching at length for a name that is too long for any file.
    [[nodiscard]] QString pathOf(const QString& name, const QString& path) const;
    static QString besideFile(const QString& name, const QString& path);
};

/// The tint strength at which a non-metal's reflectance is its tint: 1 over the usual 4%.
inline constexpr double specularColorAsTint = 25;

/// A file's 0.8F is 0.800000011920929 as a double; this makes it 0.8 again.
double tidy(double value);

/// A finite number with a decimal point, in any locale.
std::optional<double> readNumber(QStringView text);

/// A linear colour as a picker shows it.
Color pickedColor(const Color& linear);

/// For a mesh that has vertex colours and no material: they show as they are.
void showVertexColors(Material& material);

/// A name from a file that does not say its encoding. Where it is not UTF-8, the bytes past ASCII are written
/// as %XX, so that different names stay different.
QString nameFromBytes(const QByteArray& bytes);

/// Splits light of any brightness into a colour and a strength.
void setLinearEmission(Material& material, const Color& linear);

/// So that the material can be saved and read again.
Material withinRanges(const Material& material);
/// What `withinRanges` would change, in words for `notShown`.
QStringList valuesOutOfRange(const Material& material);

/// The one warning for the features that a material uses and Relievo lacks; none for none.
Warnings notShown(QStringList features, const QString& path);

/// The same for a mesh's materials: one warning for each feature, which names the parts.
using PartsByFeature = std::map<QString, QStringList>;
Warnings notShownOnParts(const PartsByFeature& parts, const QString& path);

} // namespace relievo
