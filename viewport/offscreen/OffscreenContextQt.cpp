// Windows and macOS, which have no EGL but always have a window system.

#include "viewport/offscreen/OffscreenContext.h"
#include "viewport/render/Renderer.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace relievo {
namespace {

struct QtContext : OffscreenContext {
    QOffscreenSurface surface;
    QOpenGLContext context;
};

} // namespace

Result<std::unique_ptr<OffscreenContext>> OffscreenContext::create() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    auto made = std::make_unique<QtContext>();
    made->surface.setFormat(format);
    made->surface.create();
    made->context.setFormat(format);
    if (!made->context.create() || !made->context.makeCurrent(&made->surface))
        return noOpenGl(tr("no driver gives such a context"));
    return std::unique_ptr<OffscreenContext>(std::move(made));
}

std::unique_ptr<QCoreApplication> makeWindowlessApplication(int& argc, char** argv) {
    return std::make_unique<QGuiApplication>(argc, argv);
}

} // namespace relievo
