#pragma once

#include "editor/document/DocumentState.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QLabel;

namespace relievo {

class Document;
class LiveAssets;
class NoticeBoard;
class TextureView;
class ViewportWidget;
struct MeshHit;
struct Scene;
struct Texture;

/// The middle of the window: the 3D or 2D view of the document, and the ways of looking that are not saved.
class ViewportPanel : public QWidget {
    Q_OBJECT

public:
    enum class Comparison { Off, NoNormalMap, OtherConvention, SavedFile, OtherPreset };

    ViewportPanel(Document& document, LiveAssets& live);

    [[nodiscard]] ViewportWidget& viewport() const { return *m_viewport; }
    [[nodiscard]] NoticeBoard& notices() const { return *m_notices; }

    /// `preset` is for `OtherPreset`.
    void compare(Comparison comparison, const Material& preset = {});
    /// Shows this in place of the current part's material, in both views; null shows the material again.
    void showHeatMap(const std::shared_ptr<const Texture>& heatMap);
    void hideNormalMap(bool isHidden);
    void showTextureView(bool isShown);
    void sweepLight(bool isOn);
    void spinMesh(bool isOn);
    void frame();
    /// This mesh comes with a camera of its own, so it is not framed when it appears.
    void keepCameraFor(const QString& mesh) { m_framedMesh = mesh; }

    /// Empty unless the mesh has several parts and one lies under this point of the stage.
    [[nodiscard]] QString partAt(const QPoint& position) const;

    /// Says where hovering files will go; empty hides it.
    void showDropTargets(const QStringList& lines);
    void hideHint();

Q_SIGNALS:
    void pointed(const QString& readout);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addCameraKeys();
    void refresh();
    void expectNewVersion(const QStringList& paths);
    [[nodiscard]] Scene withHeatMap(Scene scene) const;
    void animate();
    void updateExtraMaterial();
    [[nodiscard]] int currentMaterialNumber() const;
    [[nodiscard]] QString readoutAt(const MeshHit& hit) const;
    void pickPart(const MeshHit& hit);

    Document& m_document;
    LiveAssets& m_live;
    ViewportWidget* m_viewport;
    TextureView* m_textureView;
    QLabel* m_hint;
    QLabel* m_dropTargets;
    NoticeBoard* m_notices;

    Comparison m_comparison = Comparison::Off;
    Material m_otherPreset;
    std::optional<Material> m_extraMaterial;
    std::shared_ptr<const Texture> m_heatMap;
    bool m_hidesNormalMap = false;
    bool m_sweepsLight = false;
    bool m_spinsMesh = false;
    QString m_framedMesh;
    QTimer m_animation;
    QElapsedTimer m_sinceStep;
};

} // namespace relievo
