#pragma once

#include "editor/document/Assets.h"

#include <QImage>

namespace relievo {

class BackgroundRenderer;

struct Thumbnail {
    /// Null if the preset cannot be read.
    QImage picture;
    /// Why there is no picture, or else the maps that it lacks.
    Warnings problems;
    /// The preset and its maps.
    QStringList files;
};

/// Draws presets' materials on a sphere, and keeps the pictures in a folder under a hash of the material's
/// values and its maps' bytes. So a preset that is renamed, copied or moved is not drawn again. For one
/// thread.
class ThumbnailMaker {
public:
    static constexpr int side = 160;

    explicit ThumbnailMaker(QString folder) : m_folder(std::move(folder)) {}
    Thumbnail make(const QString& presetPath, BackgroundRenderer& renderer);

private:
    [[nodiscard]] QString cachePath(Material material, QString (*identify)(const QString& path)) const;
    void draw(const Material& material, AssetCache& cache, BackgroundRenderer& renderer,
              Thumbnail& thumbnail);
    Thumbnail makeFromSources(const QString& path, BackgroundRenderer& renderer);
    void store(const QImage& picture, const QString& path);

    QString m_folder;
    bool m_hasStored = false;
    AssetCache m_cache;
    /// The sphere and the panorama, held from one picture to the next.
    Assets m_stage;
};

} // namespace relievo
