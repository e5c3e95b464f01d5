#pragma once

#include "materials/core/Progress.h"
#include "materials/core/Result.h"
#include "viewport/scene/Scene.h"

#include <QDeadlineTimer>
#include <QSize>

namespace relievo {

/// Draws scenes for the window, screenshots and the command line alike. One OpenGL 3.3 context must be
/// current for every call and for the destructor.
class Renderer {
public:
    /// `largestTextureSide` can only lower the driver's limit.
    static Result<std::unique_ptr<Renderer>> create(int largestTextureSide = 1 << 30);
    ~Renderer();

    /// Uploads what the scene needs until the deadline; true once all is there. Drawing does the rest itself.
    Result<bool> prepare(const Scene& scene, const QDeadlineTimer& deadline);

    /// Allocates for a texture of this one's shape, which the next `prepare` takes or frees. A software
    /// driver needs as long for that as for the upload. There is one such room at most; null frees it.
    void reserveLike(const Texture* texture, ColorSpace colorSpace);

    /// Uploads the maps one by one and leaves the scene stand-ins without texels, so that a map is never long
    /// in memory twice. Only this renderer can draw the scene afterwards, and only in its present colour
    /// space.
    Status takeTextures(Scene& scene);

    /// Shades in short steps until the deadline, and gives the share that is done. `draw` then has no more to
    /// shade, and meanwhile shows the best quality's frames so far. Finish a scene before the one that it is
    /// compared with.
    Result<float> refine(const Scene& scene, QSize size, const QDeadlineTimer& deadline,
                         bool isCompared = false);

    /// Draws into `framebuffer`; a compared scene, from the column `fromX` rightwards. A `resolution` below 1
    /// shades fewer pixels.
    Status draw(const Scene& scene, unsigned framebuffer, QSize size, std::optional<int> fromX = {},
                double resolution = 1);

    /// Whether a scene whose light is kept differs from this one at most in bloom, exposure, tone mapping and
    /// background, so that the surface will not be shaded again.
    [[nodiscard]] bool hasLightOf(const Scene& scene, QSize size, double resolution = 1) const;

    /// 8-bit RGB, or RGBA on transparency. A large picture is drawn in tiles.
    Result<Image> picture(const Scene& scene, QSize size, bool onTransparency = false,
                          Progress* progress = nullptr);

    /// One for each of the scene's maps that is too large for the GPU, or one too many. Call it once the
    /// scene is prepared.
    Warnings reducedMaps(const Scene& scene);

    /// Waits until the GPU has drawn everything.
    void finish();
    [[nodiscard]] QString driver() const;

private:
    struct Passes;
    explicit Renderer(int largestTextureSide);
    std::unique_ptr<Passes> m_passes;
};

Error noOpenGl(const QString& detail);

} // namespace relievo
