#include "editor/panels/Stage.h"

#include "editor/controls/PictureKeys.h"
#include "editor/controls/Widgets.h"
#include "editor/editing/Document.h"
#include "editor/editing/LiveAssets.h"
#include "editor/editing/TexelReadout.h"
#include "editor/panels/NoticeBoard.h"
#include "editor/panels/TextureView.h"
#include "viewport/meshfile/MeshFile.h"
#include "viewport/scene/OrbitCamera.h"
#include "viewport/scene/UvTransform.h"
#include "viewport/widget/ViewportWidget.h"

#include <QStackedLayout>

namespace relievo {
namespace {

constexpr double sweepDegreesPerSecond = 70;
constexpr double spinDegreesPerSecond = 30;

Scene withoutNormalMaps(Scene scene) {
    for (Look& look : scene.looks)
        look.textures[Slot::Normal] = look.textures[Slot::DetailNormal] = nullptr;
    return scene;
}

Scene inOtherConvention(Scene scene) {
    for (Look& look : scene.looks)
        look.material.normalConvention =
            look.material.normalConvention == Convention::OpenGl ? Convention::DirectX : Convention::OpenGl;
    return scene;
}

} // namespace

Stage::Stage(Document& document, LiveAssets& live)
    : m_document(document), m_live(live), m_viewport(new ViewportWidget), m_textureView(new TextureView) {
    auto* views = new QStackedLayout(this);
    views->addWidget(m_viewport);
    views->addWidget(m_textureView);
    setMinimumSize(240, 200);
    setFocusProxy(m_viewport);
    addCameraKeys();

    m_hint =
        makeLabel(tr("Drop textures, a folder, a zip or a mesh here.  Right-drag moves the light."), "hint");
    m_hint->setParent(m_viewport);
    m_dropTargets = makeLabel({}, "drop");
    m_dropTargets->setParent(this);
    m_dropTargets->hide();
    for (QLabel* label : {m_hint, m_dropTargets}) {
        label->setAlignment(Qt::AlignCenter);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
    }
    m_notices = new NoticeBoard(this);

    m_animation.setInterval(16);
    connect(&m_animation, &QTimer::timeout, this, &Stage::animate);
    connect(&document, &Document::changed, this, &Stage::updateExtraMaterial);
    connect(&live, &LiveAssets::changed, this, &Stage::refresh);
    connect(&live, &LiveAssets::reloading, this, &Stage::expectNewVersion);
    connect(m_viewport, &ViewportWidget::viewpointMoved, &document, &Document::moveViewpoint);
    connect(m_viewport, &ViewportWidget::clicked, this, &Stage::pickPart);
    connect(m_viewport, &ViewportWidget::pointed, this,
            [this](const std::optional<MeshHit>& hit) { Q_EMIT pointed(hit ? readoutAt(*hit) : QString()); });
    connect(m_textureView, &TextureView::pointed, this, &Stage::pointed);
    connect(m_viewport, &ViewportWidget::drawingProblems, this, [this](const Warnings& problems) {
        m_notices->dismiss("drawing");
        for (const Error& problem : problems)
            m_notices->post("drawing " + problem.file, {Notice::Warning, problem.brief()});
    });
}

void Stage::addCameraKeys() {
    const auto* keys = new PictureKeys(m_viewport);
    connect(keys, &PictureKeys::nudged, this, [this](const QPointF& motion, Qt::KeyboardModifiers modifiers) {
        Preview preview = m_document.work().preview;
        applyDrag(dragFor(Qt::LeftButton, modifiers), motion, preview);
        m_document.moveViewpoint(preview);
    });
    connect(keys, &PictureKeys::zoomed, this, [this](double factor) {
        Preview preview = m_document.work().preview;
        zoom(factor, preview);
        m_document.moveViewpoint(preview);
    });
}

void Stage::resizeEvent(QResizeEvent* /*event*/) {
    const int hintWidth = std::min(m_hint->sizeHint().width(), width());
    m_hint->setGeometry((width() - hintWidth) / 2, height() - 34, hintWidth, 24);
    m_dropTargets->setGeometry(rect().adjusted(12, 12, -12, -12));
}

int Stage::currentMaterialNumber() const {
    const std::vector<Material>& materials = m_live.assets().model.value->materials;
    const auto picked = std::find_if(materials.begin(), materials.end(), [&](const Material& material) {
        return material.name == m_document.work().currentPart().part;
    });
    return picked == materials.end() ? -1 : int(picked - materials.begin());
}

void Stage::refresh() {
    const Scene& scene = m_live.scene();
    if (!scene.mesh)
        return;
    if (m_live.isCurrent() && std::exchange(m_framedMesh, scene.preview.mesh) != scene.preview.mesh) {
        Preview preview = scene.preview;
        frameMesh(preview, *scene.mesh, double(width()) / height());
        m_document.moveViewpoint(preview);
    }

    Scene other;
    QString label;
    if (m_comparison == Comparison::NoNormalMap) {
        other = withoutNormalMaps(scene);
        label = tr("No normal map");
    } else if (m_comparison == Comparison::OtherConvention) {
        other = inOtherConvention(scene);
        label = m_document.work().material().normalConvention == Convention::OpenGl ? tr("As DirectX")
                                                                                    : tr("As OpenGL");
    } else if (m_extraMaterial && m_live.isCurrent()) {
        Work work = m_document.work();
        if (m_comparison == Comparison::SavedFile)
            work.preview.part = work.currentPart().part;
        work.editMaterials([&](Material& material) { material = *m_extraMaterial; });
        other = makeScene(work, m_live.assets());
        label = m_comparison == Comparison::SavedFile ? tr("As saved") : m_extraMaterial->name;
    }
    m_viewport->setScene(m_heatMap          ? withHeatMap(scene)
                         : m_hidesNormalMap ? withoutNormalMaps(scene)
                                            : scene,
                         other, label);
    m_textureView->showInstead(m_heatMap);
    if (m_live.isCurrent())
        m_textureView->showLook(makeLook(m_document.work().material(), m_live.assets()), scene.mesh,
                                currentMaterialNumber());
}

/// Of one map only: room for a whole set at once would stall the window.
void Stage::expectNewVersion(const QStringList& paths) {
    for (const Look& look : m_live.scene().looks)
        for (const Slot slot : allSlots)
            if (look.textures[slot] && paths.contains(look.material.maps[slot].path))
                return m_viewport->expectNewVersion(look.textures[slot]);
}

void Stage::compare(Comparison comparison, const Material& preset) {
    m_comparison = comparison;
    m_otherPreset = preset;
    updateExtraMaterial();
    refresh();
}

void Stage::updateExtraMaterial() {
    m_extraMaterial = m_comparison == Comparison::OtherPreset ? m_otherPreset
                      : m_comparison == Comparison::SavedFile ? m_document.savedMaterial()
                                                              : std::nullopt;
    m_live.setExtraMaterial(m_extraMaterial);
}

Scene Stage::withHeatMap(Scene scene) const {
    scene.preview.view = View::Base;
    for (Look& look : scene.looks)
        if (look.material.maps[Slot::Normal] == m_document.work().material().maps[Slot::Normal])
            look.textures[Slot::Base] = m_heatMap;
    return scene;
}

void Stage::showHeatMap(const SharedTexture& heatMap) {
    if (std::exchange(m_heatMap, heatMap) != heatMap)
        refresh();
}

void Stage::hideNormalMap(bool isHidden) {
    m_hidesNormalMap = isHidden;
    refresh();
}

void Stage::showTextureView(bool isShown) {
    auto* views = static_cast<QStackedLayout*>(layout());
    const bool hadFocus = views->currentWidget()->isAncestorOf(window()->focusWidget());
    views->setCurrentIndex(isShown ? 1 : 0);
    setFocusProxy(views->currentWidget());
    if (hadFocus) {
        clearFocus(); // the layout has handed it on as Tab would, which draws a ring
        setFocus();
    }
    m_notices->raise();
}

void Stage::sweepLight(bool isOn) {
    m_sweepsLight = isOn;
    animate();
}

void Stage::spinMesh(bool isOn) {
    m_spinsMesh = isOn;
    animate();
}

void Stage::animate() {
    const double seconds = m_animation.isActive() ? double(m_sinceStep.elapsed()) / 1000 : 0;
    m_sinceStep.start();
    if (!m_sweepsLight && !m_spinsMesh)
        return m_animation.stop();
    m_animation.start();
    const auto advance = [&](double& yaw, double speed) {
        yaw = std::round(wrapDegrees(yaw + speed * seconds) * 100) / 100;
    };
    Preview preview = m_document.work().preview;
    if (m_sweepsLight)
        advance(preview.lightYaw, sweepDegreesPerSecond);
    if (m_spinsMesh)
        advance(preview.meshYaw, spinDegreesPerSecond);
    m_document.moveViewpoint(preview);
}

void Stage::frame() {
    if (m_textureView->isVisible())
        return m_textureView->fit();
    m_framedMesh.clear();
    refresh();
}

QString Stage::readoutAt(const MeshHit& hit) const {
    const Scene& scene = m_live.scene();
    const Look& look = scene.looks.at(hit.material);
    const Slot shown = slotShownBy(scene.preview.view);
    const Slot slot = look.textures[shown] ? shown : Slot::Base;
    const UvTransform tiling(look.material);
    const glm::vec2 uv = (tiling.matrix * hit.uv + tiling.offset) *
                         float(slot == Slot::DetailNormal ? look.material.detailScale : 1);
    return describeTexel(look, slot, {uv.x, uv.y});
}

void Stage::pickPart(const MeshHit& hit) {
    if (m_live.isCurrent() && m_live.scene().looks.size() > 1)
        m_document.set(parameter("part"), m_live.assets().model.value->materials.at(hit.material).name);
}

QString Stage::partAt(const QPoint& position) const {
    if (!m_live.isCurrent() || m_live.scene().looks.size() < 2 || !m_viewport->isVisible() ||
        !rect().contains(position))
        return {};
    const std::optional<MeshHit> hit = m_viewport->pick(position);
    return hit ? m_live.assets().model.value->materials.at(hit->material).name : QString();
}

void Stage::showDropTargets(const QStringList& lines) {
    m_dropTargets->setText(lines.join('\n'));
    m_dropTargets->setVisible(!lines.isEmpty());
    m_dropTargets->raise();
}

void Stage::hideHint() {
    m_hint->hide();
}

} // namespace relievo
