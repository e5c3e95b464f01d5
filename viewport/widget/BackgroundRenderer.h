#pragma once

#include "viewport/render/Renderer.h"

#include <QOffscreenSurface>
#include <QThreadPool>

class QOpenGLContext;

namespace relievo {

/// A thread with an OpenGL context of its own, so that its drawing never holds up the window. Make and
/// destroy it on the window's thread.
class BackgroundRenderer {
public:
    BackgroundRenderer();
    /// Drops the tasks that have not begun, and waits for the one that has.
    ~BackgroundRenderer();

    /// Tasks run one at a time, in order.
    void start(std::function<void()> task);
    /// For a task to call. The context is made on first need.
    Result<Image> picture(const Scene& scene, QSize size, bool onTransparency, Progress* progress = nullptr);

private:
    QOffscreenSurface m_surface;
    std::unique_ptr<QOpenGLContext> m_context;
    std::unique_ptr<Renderer> m_renderer;
    QThreadPool m_thread;
};

} // namespace relievo
