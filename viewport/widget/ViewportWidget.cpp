// Drawing. The mouse is in ViewportInput.cpp.

#include "viewport/widget/ViewportWidget.h"

#include "materials/model/Parameter.h"
#include "viewport/widget/ViewportMarks.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace relievo {
namespace {

constexpr int uploadSliceMs = 12;
/// Longer, because until the first picture there is nothing to keep alive, and each repaint delays it.
constexpr int firstUploadSliceMs = 60;
constexpr int stillMs = 300;

Scene inDraft(Scene scene) {
    scene.preview.quality = Quality::Draft;
    return scene;
}

bool haveSameTextures(const Scene& one, const Scene& other) {
    return std::ranges::equal(one.materials, other.materials, {}, &LoadedMaterial::textures,
                              &LoadedMaterial::textures);
}

} // namespace

void ViewportWidget::requestOpenGl33() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL); // or Qt may pick OpenGL ES, as on NVIDIA's EGL
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setOption(QSurfaceFormat::ResetNotification); // Qt then replaces a lost context
    QSurfaceFormat::setDefaultFormat(format);
}

Status ViewportWidget::checkOpenGl33() {
    QOpenGLContext context;
    if (!context.create())
        return noOpenGl(tr("no driver gives such a context"));
    if (context.isOpenGLES() || context.format().version() < qMakePair(3, 3))
        return noOpenGl(
            tr("it has %1.%2").arg(context.format().majorVersion()).arg(context.format().minorVersion()));
    return success;
}

ViewportWidget::ViewportWidget(QWidget* parent) : QOpenGLWidget(parent), m_marks(new ViewportMarks(this)) {
    setAccessibleName(tr("3D view"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setUpdateBehavior(PartialUpdate); // keeps the picture when only something over it is repainted
    for (QTimer* timer : {&m_uploadTimer, &m_refineTimer, &m_lightMarkTimer})
        timer->setSingleShot(true);
    connect(&m_uploadTimer, &QTimer::timeout, this, [this] {
        makeCurrent();
        if (m_renderer && uploadSome())
            update();
    });
    connect(&m_refineTimer, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&m_lightMarkTimer, &QTimer::timeout, this, [this] { m_marks->showLight(std::nullopt); });
}

ViewportWidget::~ViewportWidget() {
    releaseRenderer();
}

void ViewportWidget::releaseRenderer() {
    if (context())
        disconnect(context(), nullptr, this, nullptr);
    makeCurrent();
    m_renderer.reset();
    m_uploaded = {};
    doneCurrent();
}

void ViewportWidget::initializeGL() {
    // Reparenting replaces the context. The scene is on the CPU, so a new renderer picks up where this one
    // stops.
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &ViewportWidget::releaseRenderer);
    Result<std::unique_ptr<Renderer>> renderer = Renderer::create();
    if (!renderer)
        return report({renderer.error()});
    m_renderer = std::move(*renderer);
    m_driver = m_renderer->driver();
    m_isRoughShown = false;
    m_isSettled = false;
}

void ViewportWidget::setScene(const Scene& scene, const Scene& other, const QString& otherLabel) {
    if (scene == m_scene && other == m_other && otherLabel == m_otherLabel)
        return expectNewVersion(nullptr); // as after a save that could not be read
    const Preview& before = m_scene.preview;
    const bool lightMoved =
        scene.preview.lightYaw != before.lightYaw || scene.preview.lightPitch != before.lightPitch;
    if (m_scene.mesh && scene.materials == m_scene.materials && lightMoved) {
        m_marks->showLight(scene.preview);
        m_lightMarkTimer.start(900);
    }
    if (scene.mesh != m_scene.mesh)
        m_pacer.forgetFull();
    if (m_picker && m_picker->mesh() != scene.mesh)
        m_picker.reset();
    m_hasViewChanged |= scene.preview != before;
    const bool needsOnlyUpload =
        m_uploaded.mesh && isVisible() && !m_hasViewChanged && !haveSameTextures(scene, m_uploaded);
    m_scene = scene;
    m_other = other;
    m_otherLabel = other.mesh ? otherLabel : QString();
    m_marks->showSplit(m_split, m_otherLabel);
    const auto nameOf = [](Engine engine) { return parameter("engine").choices[int(engine)].label; };
    const Preview& now = scene.preview;
    m_marks->showAngleScale(now.view != View::EngineDifference ? QString()
                            : now.engine == now.otherEngine
                                ? tr("Choose another engine in the toolbar")
                                : tr("%1 against %2").arg(nameOf(now.engine), nameOf(now.otherEngine)));
    m_isChanging = true;
    m_isSettled = m_isRoughShown = false;
    if (needsOnlyUpload) // a repaint would show the old picture, and cost as much as several slices
        m_uploadTimer.start(0);
    else
        update();
}

void ViewportWidget::expectNewVersion(const SharedTexture& texture) {
    const bool isWanted = texture && m_isSettled && isVisible();
    if (!m_renderer || (!std::exchange(m_hasReserved, isWanted) && !isWanted))
        return;
    makeCurrent();
    m_renderer->reserveLike(isWanted ? texture.get() : nullptr, m_scene.preview.colorSpace);
}

bool ViewportWidget::uploadSome() {
    const QDeadlineTimer deadline(m_uploaded.mesh ? uploadSliceMs : firstUploadSliceMs);
    for (const Scene* scene : {&m_scene, &m_other}) {
        // After a failure, drawing meets the same one and reports it.
        if (const Result<bool> isReady = scene->mesh ? m_renderer->prepare(*scene, deadline) : true;
            isReady && !*isReady) {
            m_uploadTimer.start(0);
            return false;
        }
    }
    m_uploaded = m_scene;
    return true;
}

bool ViewportWidget::needsShading(bool isRough) const {
    return m_other.mesh || !m_renderer->hasLightOf(isRough ? inDraft(m_scene) : m_scene, pixelSize(),
                                                   isRough ? m_pacer.roughResolution() : 1);
}

Status ViewportWidget::drawScenes(bool isRough) {
    const QSize pixels = pixelSize();
    const auto draw = [&](const Scene& scene, int fromX) {
        return m_renderer->draw(isRough ? inDraft(scene) : scene, defaultFramebufferObject(), pixels, fromX,
                                isRough ? m_pacer.roughResolution() : 1);
    };
    if (m_uploaded != m_scene) {
        Scene stale = m_uploaded;
        stale.preview = m_scene.preview;
        stale.preview.colorSpace = m_uploaded.preview.colorSpace;
        stale.preview.backdrop = m_uploaded.preview.backdrop;
        return draw(stale, 0);
    }
    Status drawn = draw(m_scene, 0);
    return drawn && m_other.mesh ? draw(m_other, int(std::lround(m_split * pixels.width()))) : drawn;
}

void ViewportWidget::paintGL() {
    // A new screen brings a new framebuffer without a resize.
    if (std::exchange(m_drawnPixelRatio, devicePixelRatio()) != devicePixelRatio())
        m_hasViewChanged = true;
    else if (m_isSettled || (m_refineTimer.isActive() && m_isRoughShown))
        return;
    const bool isUploaded = m_renderer && m_scene.mesh && uploadSome();
    if (!m_renderer || !m_uploaded.mesh) {
        context()->functions()->glClearColor(0.11F, 0.11F, 0.11F, 1);
        context()->functions()->glClear(GL_COLOR_BUFFER_BIT);
        return;
    }
    if (!std::exchange(m_hasViewChanged, false) && !isUploaded)
        return; // the old picture still holds
    const bool isMoving =
        m_drag != Drag::None || (m_sinceFrame.isValid() && m_sinceFrame.elapsed() < stillMs);

    const bool isRough = (std::exchange(m_isChanging, false) || m_refineTimer.isActive() || !isUploaded) &&
                         m_pacer.wantsRough(isMoving) && needsShading(false);
    const bool isShaded = needsShading(isRough); // otherwise its time says nothing about the next frame's
    QElapsedTimer clock;
    clock.start();
    const Status drawn = drawScenes(isRough);
    m_renderer->finish();
    const double milliseconds = double(clock.nsecsElapsed()) / 1e6;
    m_sinceFrame.start();
    if (isRough) {
        if (isShaded)
            m_pacer.recordRough(milliseconds);
        m_refineTimer.start(isMoving ? stillMs : 0);
    } else if (isShaded) {
        m_pacer.recordFull(milliseconds);
    }
    m_isSettled = isUploaded && !isRough;
    m_isRoughShown = isUploaded && isRough;
    if (m_isSettled)
        report(drawn ? m_renderer->reducedMaps(m_scene) : Warnings{drawn.error()});
    Q_EMIT frameDrawn(milliseconds);
}

void ViewportWidget::report(const Warnings& problems) {
    if (std::exchange(m_problems, problems) != problems) // queued, because listeners may make widgets
        QMetaObject::invokeMethod(
            this, [this] { Q_EMIT drawingProblems(m_problems); }, Qt::QueuedConnection);
}

void ViewportWidget::resizeEvent(QResizeEvent* event) {
    m_isChanging = true;
    m_isSettled = m_isRoughShown = false;
    m_hasViewChanged = true;
    m_marks->resize(size());
    QOpenGLWidget::resizeEvent(event);
}

Result<Image> ViewportWidget::picture(QSize size, bool onTransparency) {
    if (!m_renderer || !m_scene.mesh)
        return Error{tr("There is no render yet. Wait until the 3D view shows one.")};
    makeCurrent();
    return m_renderer->picture(m_scene, size, onTransparency);
}

} // namespace relievo
