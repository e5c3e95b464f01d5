// Linux and the BSDs: plain EGL, because Qt gives no context without a display.

#include "viewport/offscreen/OffscreenContext.h"
#include "viewport/render/Renderer.h"

#include <QCoreApplication>

#define EGL_NO_X11
#include <epoxy/egl.h>

namespace relievo {
namespace {

class EglContext : public OffscreenContext {
public:
    EglContext(EGLDisplay display, EGLContext context) : m_display(display), m_context(context) {}
    ~EglContext() override {
        eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(m_display, m_context);
    }

private:
    EGLDisplay m_display;
    EGLContext m_context;
};

/// GPUs first, which is the only way to NVIDIA's driver, and then whatever Mesa has.
std::vector<EGLDisplay> candidateDisplays() {
    const char* extensions = eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS);
    const auto offers = [&](const char* name) { return epoxy_extension_in_string(extensions, name); };
    std::vector<EGLDisplay> displays;
    EGLDeviceEXT devices[16];
    EGLint count = 0;
    if (offers("EGL_EXT_platform_device") && eglQueryDevicesEXT(std::size(devices), devices, &count))
        for (EGLDeviceEXT device : std::span(devices, count))
            if (!epoxy_extension_in_string(eglQueryDeviceStringEXT(device, EGL_EXTENSIONS),
                                           "EGL_MESA_device_software"))
                displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
    if (offers("EGL_MESA_platform_surfaceless"))
        displays.push_back(
            eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr));
    return displays;
}

EGLContext makeCurrentContext(EGLDisplay display) {
    const EGLint wantedConfig[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                                   EGL_NONE};
    const EGLint wantedContext[] = {EGL_CONTEXT_MAJOR_VERSION,
                                    3,
                                    EGL_CONTEXT_MINOR_VERSION,
                                    3,
                                    EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                    EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                    EGL_NONE};
    EGLConfig config = nullptr;
    EGLint count = 0;
    if (!eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API) ||
        !eglChooseConfig(display, wantedConfig, &config, 1, &count) || count == 0)
        return EGL_NO_CONTEXT;
    EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, wantedContext);
    return context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) ? context
                                                                                       : EGL_NO_CONTEXT;
}

} // namespace

Result<std::unique_ptr<OffscreenContext>> OffscreenContext::create() {
    if (!epoxy_has_egl())
        return noOpenGl(tr("the EGL library is missing"));
    for (EGLDisplay display : candidateDisplays())
        if (EGLContext context = makeCurrentContext(display))
            return std::unique_ptr<OffscreenContext>(std::make_unique<EglContext>(display, context));
    return noOpenGl(tr("no EGL driver gives such a context"));
}

std::unique_ptr<QCoreApplication> makeWindowlessApplication(int& argc, char** argv) {
    return std::make_unique<QCoreApplication>(argc, argv);
}

} // namespace relievo
