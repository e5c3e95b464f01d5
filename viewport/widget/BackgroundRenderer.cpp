#include "viewport/widget/BackgroundRenderer.h"

#include <QOpenGLContext>

namespace relievo {

BackgroundRenderer::BackgroundRenderer() {
    m_thread.setMaxThreadCount(1);
    m_thread.setExpiryTimeout(-1); // the context belongs to this one thread
}

BackgroundRenderer::~BackgroundRenderer() {
    m_thread.clear();
    m_thread.start([this] {
        m_renderer.reset();
        m_context.reset();
    });
    m_thread.waitForDone();
}

void BackgroundRenderer::start(std::function<void()> task) {
    if (!m_surface.isValid())
        m_surface.create();
    m_thread.start(std::move(task));
}

Result<Image> BackgroundRenderer::picture(const Scene& scene, QSize size, bool onTransparency,
                                          Progress* progress) {
    if (!m_renderer) {
        m_context = std::make_unique<QOpenGLContext>();
        if (!m_context->create() || !m_context->makeCurrent(&m_surface))
            return noOpenGl(tr("no driver gives a second context"));
        Result<std::unique_ptr<Renderer>> renderer = Renderer::create();
        if (!renderer)
            return renderer.error();
        m_renderer = std::move(*renderer);
    }
    Result<Image> picture = m_renderer->picture(scene, size, onTransparency, progress);
    if (!picture) // the context may be lost, so the next picture gets a new one
        m_renderer.reset();
    return picture;
}

} // namespace relievo
