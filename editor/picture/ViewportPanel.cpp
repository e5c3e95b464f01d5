#include "editor/picture/ViewportPanel.h"

#include "editor/controls/NoticeBoard.h"
#include "editor/controls/PictureKeys.h"
#include "editor/controls/Widgets.h"
#include "editor/document/Document.h"
#include "editor/document/PartVisibility.h"
#include "editor/jobs/LiveAssets.h"
#include "editor/picture/TexelReadout.h"
#include "editor/picture/TextureView.h"
#include "viewport/meshfile/MeshFile.h"
#include "viewport/scene/OrbitCamera.h"
#include "viewport/scene/UvTransform.h"
#include "viewport/widget/ViewportWidget.h"

#include <QStackedLayout>
#include <QVBoxLayout>

namespace relievo {
namespace {

constexpr double sweepDegreesPerSecond = 70;
constexpr double spinDegreesPerSecond = 30;

/// Seen face on, a cube is a square.
void turnToShape(Preview& preview) {
    constexpr double cornerYaw = 28;
    constexpr double cornerPitch = 20;
    if (preview.mesh == "cube" && preview.cameraYaw == 0 && preview.meshYaw == 0 &&
        std::abs(preview.cameraPitch) < 10) {
        preview.cameraYaw = cornerYaw;
        preview.cameraPitch = cornerPitch;
    } else if (preview.mesh != "cube" && preview.cameraYaw == cornerYaw &&
               preview.cameraPitch == cornerPitch) {
        preview.cameraYaw = preview.cameraPitch = 0;
    }
}

/// Without a text unless Displace is on and does nothing.
Notice displacementNotice(const Scene& scene, Document& document) {
    const auto displaces = [&](const LoadedMaterial& loaded) { return isDisplaced(scene.preview, loaded); };
    const auto hasHeight = [](const LoadedMaterial& loaded) { return bool(loaded.textures[Slot::Height]); };
    if (!scene.preview.displacement || std::ranges::any_of(scene.materials, displaces))
        return {};
    if (std::ranges::none_of(scene.materials, hasHeight) || !parameter("mesh").offers(scene.preview.mesh))
        return {Notice::Warning, tr("Displace needs a built-in shape and a height map.")};
    const auto giveDepth = [&document] { document.set(parameter("height_depth"), 0.02); };
    return {Notice::Warning,
            tr("Displace needs a Parallax depth above 0."),
            {},
            {{tr("Give it depth"), giveDepth}}};
}

} // namespace

ViewportPanel::ViewportPanel(Document& document, LiveAssets& live)
    : m_document(document), m_live(live), m_viewport(new ViewportWidget), m_textureView(new TextureView),
      m_otherSide(document, live) {
    auto* pictures = new QWidget;
    m_views = new QStackedLayout(pictures);
    m_views->addWidget(m_viewport);
    m_views->addWidget(m_textureView);
    QVBoxLayout* column = makeColumn(this, 0);
    column->addWidget(pictures, 1);
    m_notices = new NoticeBoard(
        tr("Drop textures, a folder, a zip or a mesh on the window.  Right-drag moves the light."), *this);
    column->addWidget(m_notices);
    setMinimumSize(240, 200);
    setFocusProxy(m_viewport);
    addCameraKeys();

    m_dropTargets = makeLabel({}, "drop");
    m_dropTargets->setParent(this);
    m_dropTargets->hide();
    m_dropTargets->setAlignment(Qt::AlignCenter);
    m_dropTargets->setAttribute(Qt::WA_TransparentForMouseEvents);

    m_animation.setInterval(16);
    connect(&m_animation, &QTimer::timeout, this, &ViewportPanel::animate);
    document.onChange(Change::Materials | Change::Mesh | Change::Selection | Change::File, this, [this] {
        if (m_otherSide.followDocument())
            refresh();
        refreshTextureView();
    });
    connect(&live, &LiveAssets::sceneChanged, this, &ViewportPanel::refresh);
    connect(&live, &LiveAssets::sceneChanged, this, &ViewportPanel::explainIdleDisplacement);
    connect(&live, &LiveAssets::loaded, this, [this] {
        if (m_document.needsFraming() && !m_live.assets().model.error)
            frameMesh();
        refreshTextureView();
    });
    connect(&live, &LiveAssets::reloading, this, &ViewportPanel::expectNewVersion);
    connect(m_viewport, &ViewportWidget::viewpointMoved, &document, &Document::moveViewpoint);
    connect(m_viewport, &ViewportWidget::clicked, this, &ViewportPanel::pickPart);
    connect(m_viewport, &ViewportWidget::pointed, this,
            [this](const std::optional<MeshHit>& hit) { Q_EMIT pointed(hit ? readoutAt(*hit) : QString()); });
    connect(m_textureView, &TextureView::pointed, this, &ViewportPanel::pointed);
    connect(m_viewport, &ViewportWidget::drawingProblems, this, [this](const Warnings& problems) {
        m_notices->dismiss("drawing");
        for (const Error& problem : problems)
            m_notices->post("drawing " + problem.file, {Notice::Warning, problem.brief()});
    });
}

void ViewportPanel::addCameraKeys() {
    const auto* keys = new PictureKeys(m_viewport);
    connect(keys, &PictureKeys::nudged, this, [this](const QPointF& motion, Qt::KeyboardModifiers modifiers) {
        Preview preview = m_document.state().preview;
        applyDrag(dragIn(m_live.scene(), dragFor(Qt::LeftButton, modifiers)), motion, preview);
        m_document.moveViewpoint(preview);
    });
    connect(keys, &PictureKeys::zoomed, this, [this](double factor) {
        Preview preview = m_document.state().preview;
        zoom(factor, preview);
        m_document.moveViewpoint(preview);
    });
}

void ViewportPanel::resizeEvent(QResizeEvent* /*event*/) {
    placeDropTargets();
}

/// The parts must stay in view, to be aimed at.
void ViewportPanel::placeDropTargets() {
    QRect place = rect().adjusted(12, 12, -12, -12);
    if (m_document.state().parts.size() > 1)
        place.setHeight(std::min(place.height(), m_dropTargets->sizeHint().height() + 16));
    m_dropTargets->setGeometry(place);
}

int ViewportPanel::currentMaterialNumber() const {
    const std::vector<Material>& materials = m_live.assets().model.value->materials;
    const auto picked = std::find_if(materials.begin(), materials.end(), [&](const Material& material) {
        return material.name == m_document.state().currentPart().part;
    });
    return picked == materials.end() ? -1 : int(picked - materials.begin());
}

void ViewportPanel::refresh() {
    Scene scene = m_live.scene();
    if (!scene.mesh)
        return;
    if (!m_dropPart.isEmpty() && m_live.isCurrent()) {
        DocumentState aimed{{{m_dropPart}}, scene.preview};
        aimed.pick({m_dropPart});
        scene.outlined = outlinedSubmeshes(aimed, *m_live.assets().model.value);
    }
    if (m_bakeOverlay)
        m_bakeOverlay(scene);

    const auto [other, label] = m_otherSide.beside(scene, currentMaterialNumber());
    m_viewport->setScene(m_heatMap          ? withHeatMap(scene)
                         : m_hidesNormalMap ? withoutNormalMaps(scene)
                                            : scene,
                         other, label);
}

void ViewportPanel::explainIdleDisplacement() {
    if (!m_live.isCurrent())
        return;
    const Notice notice = displacementNotice(m_live.scene(), m_document);
    if (std::exchange(m_displacementProblem, notice.text) == notice.text)
        return;
    notice.text.isEmpty() ? m_notices->dismiss("displacement") : m_notices->post("displacement", notice);
}

void ViewportPanel::refreshTextureView() {
    m_textureView->showInstead(m_heatMap);
    if (m_live.isCurrent())
        m_textureView->showMaterial(loadedMaterial(m_document.state().material(), m_live.assets()),
                                    m_live.scene().mesh, currentMaterialNumber());
}

/// Of one map only: room for a whole set at once would stall the window.
void ViewportPanel::expectNewVersion(const QStringList& paths) {
    for (const LoadedMaterial& loaded : m_live.scene().materials)
        for (const Slot slot : allSlots)
            if (loaded.textures[slot] && paths.contains(loaded.material.maps[slot].path))
                return m_viewport->expectNewVersion(loaded.textures[slot]);
}

void ViewportPanel::compare(Comparison comparison, const Material& preset) {
    m_otherSide.choose(comparison, preset);
    refresh();
    Q_EMIT comparisonChanged();
}

void ViewportPanel::showShipped(const std::shared_ptr<const ShippedLook>& look) {
    m_otherSide.setShipped(look);
    if (look || comparison() == Comparison::Shipped)
        compare(look ? Comparison::Shipped : Comparison::Off);
}

void ViewportPanel::setBakeOverlay(std::function<void(Scene&)> overlay, SharedMesh sculpt) {
    m_bakeOverlay = std::move(overlay);
    m_otherSide.setSculpt(std::move(sculpt));
    refresh();
}

Scene ViewportPanel::withHeatMap(Scene scene) const {
    scene.preview.view = View::Base;
    for (LoadedMaterial& loaded : scene.materials)
        if (loaded.material.maps[Slot::Normal] == m_document.state().material().maps[Slot::Normal]) {
            setTiling(loaded.material, Slot::Base,
                      tilingOf(loaded.material, Slot::Normal, loaded.textures[Slot::Normal].get()));
            loaded.textures[Slot::Base] = m_heatMap;
        }
    return scene;
}

void ViewportPanel::showHeatMap(const SharedTexture& heatMap) {
    if (std::exchange(m_heatMap, heatMap) == heatMap)
        return;
    refresh();
    refreshTextureView();
}

void ViewportPanel::hideNormalMap(bool isHidden) {
    m_hidesNormalMap = isHidden;
    refresh();
}

void ViewportPanel::showTextureView(bool isShown) {
    const bool hadFocus = m_views->currentWidget()->isAncestorOf(window()->focusWidget());
    m_views->setCurrentIndex(isShown ? 1 : 0);
    setFocusProxy(m_views->currentWidget());
    if (hadFocus) {
        clearFocus(); // the layout has handed it on as Tab would, which draws a ring
        setFocus();
    }
}

void ViewportPanel::sweepLight(bool isOn) {
    m_sweepsLight = isOn;
    animate();
}

void ViewportPanel::spinMesh(bool isOn) {
    m_spinsMesh = isOn;
    animate();
}

void ViewportPanel::animate() {
    const double seconds = m_animation.isActive() ? double(m_sinceStep.elapsed()) / 1000 : 0;
    m_sinceStep.start();
    if (!m_sweepsLight && !m_spinsMesh)
        return m_animation.stop();
    m_animation.start();
    const auto advance = [&](double& yaw, double speed) {
        yaw = std::round(wrapDegrees(yaw + speed * seconds) * 100) / 100;
    };
    Preview preview = m_document.state().preview;
    if (m_sweepsLight)
        advance(dragIn(m_live.scene(), Drag::MoveLight) == Drag::TurnEnvironment ? preview.environmentYaw
                                                                                 : preview.lightYaw,
                sweepDegreesPerSecond);
    if (m_spinsMesh)
        advance(preview.meshYaw, spinDegreesPerSecond);
    m_document.moveViewpoint(preview);
}

void ViewportPanel::frame() {
    if (m_textureView->isVisible())
        m_textureView->fit();
    else
        frameMesh();
}

void ViewportPanel::frameMesh() {
    if (!m_live.isCurrent())
        return;
    const Scene& scene = m_live.scene();
    Preview preview = scene.preview;
    if (m_document.needsFraming())
        turnToShape(preview);
    relievo::frameMesh(preview, *scene.mesh, scene.hidden,
                       double(width()) / std::max(1, height() - m_notices->height()));
    m_document.frame(preview);
}

QString ViewportPanel::readoutAt(const MeshHit& hit) const {
    const Scene& scene = m_live.scene();
    const LoadedMaterial& loaded = scene.materials.at(hit.material);
    const Slot shown = slotShownBy(scene.preview.view);
    const Slot slot = loaded.textures[shown] ? shown : Slot::Base;
    const Tiling tiling = tilingOf(loaded.material, slot, loaded.textures[slot].get());
    const UvTransform transform(tiling);
    const glm::vec2 uv = transform.matrix * hit.uvs[int(tiling.set)] + transform.offset;
    return describeTexel(loaded, slot, {uv.x, uv.y}, tiling);
}

void ViewportPanel::pickPart(const std::optional<MeshHit>& hit, bool extends) {
    if (!m_live.isCurrent() || m_live.scene().materials.size() < 2)
        return;
    QStringList picked = extends ? m_document.state().pickedParts() : QStringList();
    if (hit)
        if (const QString& part = m_live.assets().model.value->materials.at(hit->material).name;
            !picked.removeOne(part))
            picked << part;
    m_document.pick(picked);
}

QString ViewportPanel::partAt(const QPoint& position) const {
    if (!m_live.isCurrent() || m_live.scene().materials.size() < 2 || !m_viewport->isVisible() ||
        !m_viewport->rect().contains(position))
        return {};
    const std::optional<MeshHit> hit = m_viewport->pick(position);
    return hit ? m_live.assets().model.value->materials.at(hit->material).name : QString();
}

void ViewportPanel::showDropTargets(const QStringList& lines, const QString& part) {
    if (std::exchange(m_dropPart, part) != part)
        refresh();
    m_dropTargets->setText(lines.join('\n'));
    m_dropTargets->setVisible(!lines.isEmpty());
    placeDropTargets();
    m_dropTargets->raise();
}

} // namespace relievo
