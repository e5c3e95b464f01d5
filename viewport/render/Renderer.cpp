#include "viewport/render/Renderer.h"

#include "viewport/render/CompositePass.h"
#include "viewport/render/OutlinePass.h"
#include "viewport/render/SurfacePass.h"
#include "viewport/render/SurfaceShading.h"

#include <glm/common.hpp>

#include <cstring>

namespace relievo {
namespace {

/// Bounds GPU memory: a multisampled float tile of this side takes 340 MB.
constexpr int tileSide = 2560;

bool glows(const Preview& preview) {
    return preview.view == View::BloomOnly ||
           (preview.bloom && preview.bloomIntensity > 0 && !showsData(preview.view));
}

glm::ivec2 shadedSize(QSize size, double resolution) {
    const QSize shaded = (size * resolution).expandedTo({1, 1});
    return {shaded.width(), shaded.height()};
}

/// The scene without the settings that apply only after the surface is shaded.
Scene unprocessed(Scene scene) {
    Preview& preview = scene.preview;
    const Preview plain;
    scene.outlined = {};
    preview.part = plain.part;
    preview.bloom = plain.bloom;
    preview.bloomThreshold = plain.bloomThreshold;
    preview.bloomIntensity = plain.bloomIntensity;
    preview.bloomRadius = plain.bloomRadius;
    preview.toneMap = plain.toneMap;
    if (hasGlass(scene))
        return scene;
    preview.background = plain.background;
    if (!hasOverlays(scene)) // their lines are drawn to cancel the exposure
        preview.exposure = plain.exposure;
    return scene;
}

/// The context may be shared with other drawing code, which leaves its own state behind.
void resetState() {
    // There are only a few error flags to clear, but a lost context may report itself for ever.
    constexpr int maxErrorFlags = 16;
    for (int cleared = 0; cleared < maxErrorFlags && glGetError() != GL_NO_ERROR; ++cleared) {
    }
    for (const GLenum state : {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_DITHER, GL_SCISSOR_TEST})
        glDisable(state);
    glDepthMask(GL_TRUE);
}

template <class Work>
auto guarded(Work work) -> Result<decltype(work())> {
    try {
        resetState();
        auto result = work();
        if (const GLenum error = glGetError(); error != GL_NO_ERROR)
            throw gl::Failure(error == GL_OUT_OF_MEMORY  ? "out of memory"
                              : error == GL_CONTEXT_LOST ? "the GPU was reset"
                                                         : "error " + std::to_string(error));
        return result;
    } catch (const std::exception& failure) {
        return Error{tr("The graphics driver cannot draw this (%1). Try a smaller image or smaller maps, "
                        "or update the driver.")
                         .arg(failure.what())};
    }
}

} // namespace

struct Renderer::Passes {
    explicit Passes(int largestTextureSide) : cache(largestTextureSide) {}

    /// With `glowIsReady`, the glow comes from an earlier drawing of the whole picture.
    const gl::RenderTarget& drawTile(const Scene& scene, const Tile& tile, bool glowIsReady,
                                     const CompositePass::Output& to) {
        const Frame frame(scene, tile, cache);
        const gl::RenderTarget& light = kept ? *kept->light : surface.draw(frame);
        if (glows(scene.preview) && !glowIsReady)
            bloom.draw(frame, light);
        composite.draw(frame, light, glows(scene.preview) ? &bloom : nullptr, to);
        return light;
    }

    void readTile(const Tile& tile, Image& picture) const {
        Image rows(tile.size.x, tile.size.y, 4, Depth::Bits8);
        glPixelStorei(GL_PACK_ALIGNMENT, 1);
        glReadPixels(0, 0, tile.size.x, tile.size.y, GL_RGBA, GL_UNSIGNED_BYTE, rows.row(0));
        const int channels = picture.channels();
        for (int y = 0; y < tile.size.y; ++y) {
            std::uint8_t* to =
                picture.row(picture.height() - 1 - tile.origin.y - y) + tile.origin.x * channels;
            const std::uint8_t* from = rows.row(y);
            // Whole pixels are quicker to copy, and each overwrites the spare byte of the one before.
            for (int left = tile.size.x - 1; left > 0; --left, from += 4, to += channels)
                std::memcpy(to, from, 4);
            std::memcpy(to, from, channels);
        }
    }

    /// What `draw` last shaded.
    struct Kept {
        Scene scene;
        const gl::RenderTarget* light;
    };

    GpuCache cache;
    std::optional<Kept> kept;
    SurfacePass surface;
    BloomPass bloom;
    CompositePass composite;
    OutlinePass outline;
    gl::RenderTarget output;
};

Error noOpenGl(const QString& detail) {
    return {tr("Relievo needs OpenGL 3.3, and this system does not offer it (%1). Update the graphics "
               "driver, or install Mesa, which can draw without a GPU.")
                .arg(detail)};
}

Result<std::unique_ptr<Renderer>> Renderer::create(int largestTextureSide) {
    if (!epoxy_is_desktop_gl() || epoxy_gl_version() < 33)
        return noOpenGl(tr("it has %1").arg(reinterpret_cast<const char*>(glGetString(GL_VERSION))));
    GLint driverLimit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &driverLimit);
    return std::unique_ptr<Renderer>(new Renderer(std::min(largestTextureSide, driverLimit)));
}

Renderer::Renderer(int largestTextureSide) : m_passes(std::make_unique<Passes>(largestTextureSide)) {}
Renderer::~Renderer() = default;

Result<bool> Renderer::prepare(const Scene& scene, const QDeadlineTimer& deadline) {
    Result<bool> isReady = guarded([&] { return m_passes->cache.prepare(scene, deadline); });
    if (!isReady) // or a copy that got no memory would be drawn as nothing, without an error
        m_passes->cache.clear();
    return isReady;
}

void Renderer::reserveLike(const Texture* texture, ColorSpace colorSpace) {
    // After a failure, the upload meets the same one and reports it.
    std::ignore = guarded([&] {
        m_passes->cache.reserveLike(texture, colorSpace);
        return success;
    });
}

Status Renderer::takeTextures(Scene& scene) {
    return guarded([&] {
        m_passes->cache.takeTextures(scene);
        return success;
    });
}

Status Renderer::draw(const Scene& scene, unsigned framebuffer, QSize size, int fromX, double resolution) {
    Status drawn = guarded([&] {
        if (!hasLightOf(scene, size, resolution))
            m_passes->kept.reset();
        m_passes->cache.prepare(scene, QDeadlineTimer::Forever);
        const CompositePass::Output output{framebuffer, {size.width(), size.height()}, fromX};
        const gl::RenderTarget& light =
            m_passes->drawTile(scene, {shadedSize(size, resolution)}, false, output);
        m_passes->outline.draw({scene, {output.size}, m_passes->cache}, output);
        m_passes->kept = {unprocessed(scene), &light};
        return success;
    });
    if (!drawn) {
        m_passes->kept.reset();
        m_passes->cache.clear();
    }
    return drawn;
}

bool Renderer::hasLightOf(const Scene& scene, QSize size, double resolution) const {
    const std::optional<Passes::Kept>& kept = m_passes->kept;
    return kept && kept->light->size() == shadedSize(size, resolution) && kept->scene == unprocessed(scene);
}

Result<Image> Renderer::picture(const Scene& scene, QSize size, bool onTransparency) {
    return guarded([&] {
        m_passes->kept.reset();
        Scene shown = scene;
        shown.shell = nullptr;
        if (onTransparency)
            shown.preview.backdrop = Backdrop::Hidden;
        m_passes->cache.prepare(shown, QDeadlineTimer::Forever);
        const glm::ivec2 whole(size.width(), size.height());
        const bool isTiled = std::max(whole.x, whole.y) > tileSide;
        if (isTiled && glows(shown.preview)) {
            const QSize reduced = size.scaled(tileSide, tileSide, Qt::KeepAspectRatio).expandedTo({1, 1});
            const Frame frame(shown, {{reduced.width(), reduced.height()}}, m_passes->cache);
            m_passes->bloom.draw(frame, m_passes->surface.draw(frame));
        }
        Image picture(whole.x, whole.y, onTransparency ? 4 : 3, Depth::Bits8);
        for (glm::ivec2 origin(0); origin.y < whole.y; origin.y += tileSide) {
            for (origin.x = 0; origin.x < whole.x; origin.x += tileSide) {
                const Tile tile{whole, origin, glm::min(whole - origin, tileSide)};
                m_passes->output.bind({.size = tile.size, .color = GL_RGBA8});
                m_passes->drawTile(shown, tile, isTiled,
                                   {m_passes->output.framebuffer(), tile.size, 0, onTransparency});
                m_passes->readTile(tile, picture);
            }
        }
        return picture;
    });
}

Warnings Renderer::reducedMaps(const Scene& scene) {
    Warnings warnings;
    for (const LoadedMaterial& loaded : scene.materials) {
        const VertexLayout layout;
        const MaterialMaps maps(scene.preview, loaded, layout,
                                samplersForMaps(scene.preview, loaded.material));
        QStringList labels;
        for (const Slot slot : maps.leftOut())
            labels << slotInfo(slot).label;
        if (!labels.isEmpty())
            warnings << Error{tr("OpenGL 3.3 has %1 samplers, and lighting takes some, so these maps are not "
                                 "drawn: %2. They are "
                                 "still saved and exported. Pack grey maps into the channels of one image.")
                                  .arg(QString::number(maxSamplers), labels.join(", ")),
                              loaded.material.name};
        for (const Slot slot : allSlots) {
            const SharedTexture& texture = loaded.textures[slot];
            const std::size_t level =
                texture ? m_passes->cache.texture(texture, scene.preview.colorSpace).firstLevel() : 0;
            if (level == 0 && !(texture && texture->hasReducedTiles))
                continue;
            const Error warning{tr("The map is larger than this GPU allows, so it is shown at %1 x %2. The "
                                   "file is unchanged.")
                                    .arg(texture->levels[level]->width())
                                    .arg(texture->levels[level]->height()),
                                loaded.material.maps[slot].path};
            if (!warnings.contains(warning))
                warnings << warning;
        }
    }
    return warnings;
}

void Renderer::finish() {
    glFinish();
}

QString Renderer::driver() const {
    const auto text = [](GLenum name) { return QString(reinterpret_cast<const char*>(glGetString(name))); };
    return text(GL_RENDERER) + ", OpenGL " + text(GL_VERSION);
}

} // namespace relievo
