#pragma once

#include "editor/picture/OtherSide.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QLabel;
class QStackedLayout;

namespace relievo {

class NoticeBoard;
class TextureView;
class ViewportWidget;
struct MeshHit;
struct Texture;

/// The middle of the window: the 3D or 2D view of the document, and the ways of looking that are not saved.
class ViewportPanel : public QWidget {
    Q_OBJECT

public:
    ViewportPanel(Document& document, LiveAssets& live);

    [[nodiscard]] ViewportWidget& viewport() const { return *m_viewport; }
    [[nodiscard]] NoticeBoard& notices() const { return *m_notices; }

    /// `preset` is for `OtherPreset`.
    void compare(Comparison comparison, const Material& preset = {});
    /// Shows this in place of the current part's material, in both views; null shows the material again.
    void showHeatMap(const std::shared_ptr<const Texture>& heatMap);
    /// `overlay` changes each scene before it is shown. Call this again when it would do otherwise. `sculpt`,
    /// which may be null, is for that comparison.
    void setBakeOverlay(std::function<void(Scene&)> overlay, std::shared_ptr<const Mesh> sculpt);
    /// Compares with it; null ends that comparison.
    void showShipped(const std::shared_ptr<const ShippedLook>& look);
    [[nodiscard]] Comparison comparison() const { return m_otherSide.comparison(); }
    void hideNormalMap(bool isHidden);
    void showTextureView(bool isShown);
    void sweepLight(bool isOn);
    void spinMesh(bool isOn);
    void frame();

    /// Empty unless the mesh has several parts and one lies under this point of the panel.
    [[nodiscard]] QString partAt(const QPoint& position) const;

    /// Says where hovering files will go, and outlines `part` if they will go there. No lines hide it.
    void showDropTargets(const QStringList& lines, const QString& part = {});

Q_SIGNALS:
    void pointed(const QString& readout);
    void comparisonChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addCameraKeys();
    void refresh();
    void expectNewVersion(const QStringList& paths);
    [[nodiscard]] Scene withHeatMap(Scene scene) const;
    void frameMesh();
    void animate();
    [[nodiscard]] int currentMaterialNumber() const;
    [[nodiscard]] QString readoutAt(const MeshHit& hit) const;
    void pickPart(const std::optional<MeshHit>& hit, bool extends);
    void explainIdleDisplacement();
    void refreshTextureView();
    void placeDropTargets();

    Document& m_document;
    LiveAssets& m_live;
    ViewportWidget* m_viewport;
    TextureView* m_textureView;
    QStackedLayout* m_views;
    QLabel* m_dropTargets;
    NoticeBoard* m_notices;

    OtherSide m_otherSide;
    std::shared_ptr<const Texture> m_heatMap;
    std::function<void(Scene&)> m_bakeOverlay;
    bool m_hidesNormalMap = false;
    QString m_displacementProblem;
    bool m_sweepsLight = false;
    bool m_spinsMesh = false;
    QString m_dropPart;
    QTimer m_animation;
    QElapsedTimer m_sinceStep;
};

} // namespace relievo
