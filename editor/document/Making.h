#pragma once

#include "editor/document/AssetCache.h"
#include "materials/make/PhotometricStereo.h"

namespace relievo {

/// A material's maps that are in no file yet.
using MadeMaps = std::map<Slot, SharedImage>;

/// From `material`'s settings for photographs and tiling, as the window would show them.
Result<MadeMaps> makeFromPhotograph(const QString& path, const Material& material, AssetCache& cache);
/// Colour, normals, height and occlusion.
Result<MadeMaps> makeFromLitPhotographs(const QStringList& paths, const PhotoLights& lights,
                                        const Material& material, AssetCache& cache);

/// The word that ends the name of a slot's file.
QString madeMapEnding(Slot slot);

/// Marked, so that making again may replace it while nobody has changed it. Throws std::bad_alloc.
QByteArray madePngBytes(const Image& image);
bool isMadeMap(const QString& path);

} // namespace relievo
