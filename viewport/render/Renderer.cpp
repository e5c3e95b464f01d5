#include "viewport/render/Renderer.h"

#include "viewport/render/CompositePass.h"
#include "viewport/render/OutlinePass.h"
#include "viewport/render/Refinement.h"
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

    /// The one that holds this scene, started anew unless it does.
    Refinement& refinementOf(const Scene& scene, const Tile& tile, bool isCompared, bool isSliced = false) {
        Refinement& own = scene.preview.quality == Quality::Draft ? draft : isCompared ? compared : full;
        if (own.isOf(scene, tile))
            return own;
        // The others would keep old textures alive, or miss their shadows halfway.
        for (Refinement* other : {&draft, &full, &compared})
            if (other != &full || !full.hasLight() || !(isCompared || full.isOf(scene)))
                other->forget();
        own.start(scene, tile, isSliced);
        return own;
    }

    void forgetLight() {
        for (Refinement* refinement : {&draft, &full, &compared})
            refinement->forget();
    }

    /// For a picture. `span` is where its progress starts, and how much of the whole it is.
    const gl::RenderTarget& shade(const Scene& scene, const Tile& tile, Progress* progress,
                                  const glm::vec2& span) {
        Refinement& refinement = refinementOf(scene, tile, false);
        while (!refinement.isDone() && !(refinement.hasLight() && progress && progress->abandoned)) {
            refinement.step(scene, surface, cache);
            if (progress && !refinement.isDone())
                glFinish(); // or the work would only be queued
            if (progress)
                progress->fraction = span.x + span.y * refinement.fraction();
        }
        return refinement.light();
    }

    /// With `glowIsReady`, the glow comes from an earlier drawing of the whole picture.
    void show(const Frame& frame, const gl::RenderTarget& light, bool glowIsReady,
              const CompositePass::Output& to) {
        if (glows(frame.preview) && !glowIsReady)
            bloom.draw(frame, light);
        composite.draw(frame, light, glows(frame.preview) ? &bloom : nullptr, to);
    }

    static void readTile(const Tile& tile, Image& picture) {
        constexpr int bandRows = 64; // which stay in the processor's cache
        Image band(tile.size.x, bandRows, 4, Depth::Bits8);
        glPixelStorei(GL_PACK_ALIGNMENT, 1);
        const int channels = picture.channels();
        for (int y = 0; y < tile.size.y; ++y) {
            if (y % bandRows == 0)
                glReadPixels(0, y, tile.size.x, std::min(bandRows, tile.size.y - y), GL_RGBA,
                             GL_UNSIGNED_BYTE, band.row(0));
            std::uint8_t* to =
                picture.row(picture.height() - 1 - tile.origin.y - y) + tile.origin.x * channels;
            const std::uint8_t* from = band.row(y % bandRows);
            // Whole pixels are quicker to copy, and each overwrites the spare byte of the one before.
            for (int left = tile.size.x - 1; left > 0; --left, from += 4, to += channels)
                std::memcpy(to, from, 4);
            std::memcpy(to, from, channels);
        }
    }

    template <class Work>
    auto forWindow(Work work) {
        auto result = guarded(work);
        if (!result) {
            forgetLight();
            cache.clear();
        }
        return result;
    }

    GpuCache cache;
    /// Apart, because a window switches between them all the time.
    Refinement draft;
    Refinement full;
    Refinement compared;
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

Result<float> Renderer::refine(const Scene& scene, QSize size, const QDeadlineTimer& deadline,
                               bool isCompared) {
    return m_passes->forWindow([&] {
        Refinement& refinement = m_passes->refinementOf(scene, {shadedSize(size, 1)}, isCompared, true);
        m_passes->cache.prepare(scene, QDeadlineTimer::Forever);
        for (bool isDue = true; isDue && !refinement.isDone(); isDue = !deadline.hasExpired()) {
            refinement.step(scene, m_passes->surface, m_passes->cache);
            glFinish();
        }
        return refinement.fraction();
    });
}

Status Renderer::draw(const Scene& scene, unsigned framebuffer, QSize size, std::optional<int> fromX,
                      double resolution) {
    return m_passes->forWindow([&] {
        const Tile tile{shadedSize(size, resolution)};
        Refinement& refinement = m_passes->refinementOf(scene, tile, fromX.has_value());
        m_passes->cache.prepare(scene, QDeadlineTimer::Forever);
        for (const bool showsPart = refinement.hasLight(); !showsPart && !refinement.isDone();)
            refinement.step(scene, m_passes->surface, m_passes->cache);
        const CompositePass::Output output{framebuffer, {size.width(), size.height()}, fromX.value_or(0)};
        m_passes->show({scene, tile, m_passes->cache}, refinement.light(), false, output);
        m_passes->outline.draw({scene, {output.size}, m_passes->cache}, output);
        return success;
    });
}

bool Renderer::hasLightOf(const Scene& scene, QSize size, double resolution) const {
    return std::ranges::any_of(std::array{&m_passes->draft, &m_passes->full, &m_passes->compared},
                               [&](const Refinement* kept) {
                                   return kept->isDone() && kept->isOf(scene, {shadedSize(size, resolution)});
                               });
}

Result<Image> Renderer::picture(const Scene& scene, QSize size, bool onTransparency, Progress* progress) {
    m_passes->forgetLight();
    Result<Image> drawn = guarded([&] {
        Scene shown = scene;
        shown.shell = nullptr;
        if (onTransparency)
            shown.preview.backdrop = Backdrop::Hidden;
        m_passes->cache.prepare(shown, QDeadlineTimer::Forever);
        const glm::ivec2 whole(size.width(), size.height());
        const glm::ivec2 tiles = (whole - 1) / tileSide + 1;
        const bool isTiled = tiles.x * tiles.y > 1;
        const bool drawsGlowFirst = isTiled && glows(shown.preview);
        const float share = 1 / float(tiles.x * tiles.y + int(drawsGlowFirst));
        if (drawsGlowFirst) {
            const QSize reduced = size.scaled(tileSide, tileSide, Qt::KeepAspectRatio).expandedTo({1, 1});
            const Tile tile{{reduced.width(), reduced.height()}};
            m_passes->bloom.draw({shown, tile, m_passes->cache},
                                 m_passes->shade(shown, tile, progress, {0, share}));
        }
        Image picture(whole.x, whole.y, onTransparency ? 4 : 3, Depth::Bits8);
        for (int index = 0; index < tiles.x * tiles.y && !(progress && progress->abandoned); ++index) {
            const glm::ivec2 origin = glm::ivec2(index % tiles.x, index / tiles.x) * tileSide;
            const Tile tile{whole, origin, glm::min(whole - origin, tileSide)};
            const gl::RenderTarget& light =
                m_passes->shade(shown, tile, progress, {share * float(index + int(drawsGlowFirst)), share});
            m_passes->output.bind({.size = tile.size, .color = GL_RGBA8});
            m_passes->show({shown, tile, m_passes->cache}, light, isTiled,
                           {m_passes->output.framebuffer(), tile.size, 0, onTransparency});
            Passes::readTile(tile, picture);
        }
        return picture;
    });
    m_passes->forgetLight();
    if (progress && progress->abandoned)
        return Error{tr("Stopped. No image was written.")};
    return drawn;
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
