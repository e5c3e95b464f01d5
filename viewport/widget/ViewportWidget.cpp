// Drawing. The mouse is in ViewportInput.cpp.

#include "viewport/widget/ViewportWidget.h"

#include "materials/model/Parameter.h"
#include "viewport/scene/SunAndSky.h"
#include "viewport/widget/ViewportMarks.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace relievo {
namespace {

constexpr int uploadSliceMs = 12;
/// Longer, because until the first picture there is nothing to keep alive, and each repaint delays it.
constexpr int firstUploadSliceMs = 60;
constexpr int stillMs = 300;
constexpr int refineSliceMs = 12;
/// Between the pictures that show the best quality coming.
constexpr int refineShowMs = 500;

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
    connect(&m_refineTimer, &QTimer::timeout, this, &ViewportWidget::refineSome);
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
    unsettle();
}

void ViewportWidget::unsettle() {
    m_stage = Stage::Changed;
    m_refineTimer.stop();
    m_refinedMs = 0;
}

void ViewportWidget::setScene(const Scene& scene, const Scene& other, const QString& otherLabel) {
    if (scene == m_scene && other == m_other && (!other.mesh || otherLabel == m_otherLabel))
        return expectNewVersion(nullptr); // as after a save that could not be read
    const Preview& before = m_scene.preview;
    const Preview lit = withLightAtSun(scene.preview, scene.environment.get());
    const Preview litBefore = withLightAtSun(before, m_scene.environment.get());
    const bool lightMoved = lit.lightYaw != litBefore.lightYaw || lit.lightPitch != litBefore.lightPitch;
    if (m_scene.mesh && scene.materials == m_scene.materials && lightMoved) {
        m_marks->showLight(lit);
        m_lightMarkTimer.start(900);
    }
    if (scene.mesh != m_scene.mesh || scene.preview.quality != before.quality)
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
    unsettle();
    if (needsOnlyUpload) // a repaint would show the old picture, and cost as much as several slices
        m_uploadTimer.start(0);
    else
        update();
}

void ViewportWidget::expectNewVersion(const SharedTexture& texture) {
    const bool isWanted = texture && isSettled() && isVisible();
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

bool ViewportWidget::hasLight(std::optional<double> roughResolution) const {
    const auto has = [&](const Scene& scene) {
        return !scene.mesh || m_renderer->hasLightOf(roughResolution ? inDraft(scene) : scene, pixelSize(),
                                                     roughResolution.value_or(1));
    };
    return has(m_scene) && has(m_other);
}

Status ViewportWidget::drawScenes(std::optional<double> roughResolution) {
    const QSize pixels = pixelSize();
    const auto draw = [&](const Scene& scene, std::optional<int> fromX) {
        return m_renderer->draw(roughResolution ? inDraft(scene) : scene, defaultFramebufferObject(), pixels,
                                fromX, roughResolution.value_or(1));
    };
    if (m_uploaded != m_scene) {
        Scene stale = m_uploaded;
        stale.preview = m_scene.preview;
        stale.preview.colorSpace = m_uploaded.preview.colorSpace;
        stale.preview.backdrop = m_uploaded.preview.backdrop;
        return draw(stale, {});
    }
    Status drawn = draw(m_scene, {});
    return drawn && m_other.mesh ? draw(m_other, int(std::lround(m_split * pixels.width()))) : drawn;
}

void ViewportWidget::refineSome() {
    if (!m_renderer)
        return;
    makeCurrent();
    QElapsedTimer clock;
    clock.start();
    const QDeadlineTimer deadline(refineSliceMs);
    Result<float> done = m_renderer->refine(m_scene, pixelSize(), deadline);
    if (done && *done == 1 && m_other.mesh)
        done = m_renderer->refine(m_other, pixelSize(), deadline, true);
    m_refinedMs += double(clock.nsecsElapsed()) / 1e6;
    if (!done || *done == 1) { // after a failure, drawing meets the same one and reports it
        m_stage = Stage::Refined;
        return update();
    }
    m_refineTimer.start(0);
    // The first few frames of sky shadows are blotchy.
    if (m_scene.preview.quality == Quality::Best && !m_other.mesh && *done >= 0.125F &&
        m_sinceFrame.elapsed() > refineShowMs) {
        m_stage = Stage::PartlyRefined;
        m_refinedFraction = *done;
        update();
    }
}

void ViewportWidget::paintGL() {
    // A new screen brings a new framebuffer without a resize.
    if (std::exchange(m_drawnPixelRatio, devicePixelRatio()) != devicePixelRatio()) {
        unsettle();
        m_hasViewChanged = true;
    } else if (m_stage == Stage::Settled || m_stage == Stage::Refining) {
        return;
    }
    const bool isUploaded = m_renderer && m_scene.mesh && uploadSome();
    if (!m_renderer || !m_uploaded.mesh) {
        context()->functions()->glClearColor(0.11F, 0.11F, 0.11F, 1);
        context()->functions()->glClear(GL_COLOR_BUFFER_BIT);
        return;
    }
    if (!std::exchange(m_hasViewChanged, false) && !isUploaded)
        return; // the old picture still holds
    const bool isMoving =
        m_drag != Drag::None || (m_sinceChange.isValid() && m_sinceChange.elapsed() < stillMs);
    std::optional<double> roughResolution;
    if (m_stage == Stage::Changed && m_pacer.wantsRough() && !hasLight({}))
        roughResolution = m_pacer.roughResolution(isMoving);
    // Otherwise its time says nothing about the next frame's.
    const bool isShaded = m_stage == Stage::Changed && !hasLight(roughResolution);
    QElapsedTimer clock;
    clock.start();
    const Status drawn = drawScenes(roughResolution);
    m_renderer->finish();
    const double milliseconds =
        double(clock.nsecsElapsed()) / 1e6 + (m_stage == Stage::Refined ? m_refinedMs : 0);
    m_sinceFrame.start();
    if (m_stage == Stage::Changed) {
        m_sinceChange.start();
        m_refinedFraction = 0;
    }
    if (isShaded && roughResolution == m_pacer.roughResolution(true))
        m_pacer.recordRough(milliseconds);
    else if (!roughResolution && (isShaded || m_stage == Stage::Refined))
        m_pacer.recordFull(milliseconds);
    if (isUploaded && (roughResolution || m_stage == Stage::PartlyRefined)) {
        m_stage = Stage::Refining;
        m_refineTimer.start(roughResolution && isMoving ? stillMs : 0);
    } else if (isUploaded) {
        m_stage = Stage::Settled;
        report(drawn ? m_renderer->reducedMaps(m_scene) : Warnings{drawn.error()});
    }
    Q_EMIT frameDrawn(milliseconds);
}

void ViewportWidget::report(const Warnings& problems) {
    if (std::exchange(m_problems, problems) != problems) // queued, because listeners may make widgets
        QMetaObject::invokeMethod(
            this, [this] { Q_EMIT drawingProblems(m_problems); }, Qt::QueuedConnection);
}

void ViewportWidget::resizeEvent(QResizeEvent* event) {
    unsettle();
    m_hasViewChanged = true;
    m_marks->resize(size());
    QOpenGLWidget::resizeEvent(event);
}

} // namespace relievo
