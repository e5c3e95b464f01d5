#pragma once

#include "viewport/mesh/MeshPicker.h"
#include "viewport/render/Renderer.h"
#include "viewport/widget/FramePacer.h"
#include "viewport/widget/Navigation.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QTimer>

namespace relievo {

class ViewportMarks;

/// Shows a scene, drawing only when it changes, and turns the mouse into requests to move the viewpoint.
class ViewportWidget : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit ViewportWidget(QWidget* parent = nullptr);
    ~ViewportWidget() override;

    /// Call before the application object exists.
    static void requestOpenGl33();
    static Status checkOpenGl33();

    /// `other`, if it has a mesh, shows to the right of a divider that can be dragged.
    void setScene(const Scene& scene, const Scene& other = {}, const QString& otherLabel = {});
    /// Gets the GPU ready for a texture like this one, while that is being decoded; null ends the wait.
    void expectNewVersion(const SharedTexture& texture);
    /// Whether the screen shows the last scene given, at its full quality.
    [[nodiscard]] bool isSettled() const { return m_stage == Stage::Settled; }
    /// How much of the best quality the screen shows, while that is on its way; otherwise 0.
    [[nodiscard]] float refinedFraction() const { return isSettled() ? 0 : m_refinedFraction; }
    /// It lags behind the last scene given while that one's textures go to the GPU.
    [[nodiscard]] const Scene& shownScene() const { return m_uploaded; }
    std::optional<MeshHit> pick(const QPointF& position);
    [[nodiscard]] const QString& driver() const { return m_driver; }

Q_SIGNALS:
    void viewpointMoved(const relievo::Preview& preview);
    void pointed(const std::optional<relievo::MeshHit>& hit);
    /// `extends` if Shift or Ctrl was held.
    void clicked(const std::optional<relievo::MeshHit>& hit, bool extends);
    void frameDrawn(double milliseconds);
    /// With each new scene's first full frame; empty when all is well.
    void drawingProblems(const relievo::Warnings& problems);

protected:
    void initializeGL() override;
    void paintGL() override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// Where a full frame is slow, a rough one shows while it is shaded in steps. The two that end in
    /// "Refined" wait to be shown.
    enum class Stage { Changed, Refining, PartlyRefined, Refined, Settled };

    void releaseRenderer();
    bool uploadSome();
    [[nodiscard]] QSize pixelSize() const { return size() * devicePixelRatio(); }
    void unsettle();
    /// With a resolution, as drafts.
    [[nodiscard]] bool hasLight(std::optional<double> roughResolution) const;
    Status drawScenes(std::optional<double> roughResolution);
    void refineSome();
    void report(const Warnings& problems);
    void zoomBy(double factor);
    void moveSplit(double fraction);
    [[nodiscard]] bool isOnSplit(const QPointF& position) const;

    std::unique_ptr<Renderer> m_renderer;
    QString m_driver;
    Scene m_scene;
    Scene m_other;
    /// Stays on screen while a new scene's textures go to the GPU in slices.
    Scene m_uploaded;
    QString m_otherLabel;
    double m_split = 0.5;
    Warnings m_problems;

    FramePacer m_pacer;
    QElapsedTimer m_sinceFrame;
    /// Since the first frame of the last change.
    QElapsedTimer m_sinceChange;
    QTimer m_uploadTimer;
    QTimer m_refineTimer;
    Stage m_stage = Stage::Changed;
    double m_refinedMs = 0;
    float m_refinedFraction = 0;
    /// Since the last frame, in something other than the mesh and its materials.
    bool m_hasViewChanged = false;
    bool m_hasReserved = false;
    double m_drawnPixelRatio = 0;

    Drag m_drag = Drag::None;
    QPointF m_pressPosition;
    QPointF m_lastPosition;
    bool m_hasDragged = false;
    std::optional<MeshPicker> m_picker;
    ViewportMarks* m_marks;
    QTimer m_lightMarkTimer;
};

} // namespace relievo
