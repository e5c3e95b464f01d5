#pragma once

#include "viewport/scene/Scene.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace relievo {

class TextureCanvas;

/// The 2D view: a canvas, and a bar that chooses what it shows.
class TextureView : public QWidget {
    Q_OBJECT

public:
    TextureView();

    /// `material` is the material's number in the mesh, or -1 to draw every part's UVs.
    void showMaterial(const LoadedMaterial& loaded, const std::shared_ptr<const Mesh>& mesh, int material);
    /// A picture to show in place of the chosen map; null for none.
    void showInstead(const SharedTexture& picture);
    void fit();

Q_SIGNALS:
    void pointed(const QString& readout);

private:
    void refresh();
    [[nodiscard]] Slot slot() const;

    LoadedMaterial m_loaded;
    std::shared_ptr<const Mesh> m_mesh;
    int m_material = -1;
    SharedTexture m_instead;
    TextureCanvas* m_canvas;
    QComboBox* m_slot;
    QComboBox* m_channel;
    QToolButton* m_tiled;
    QToolButton* m_uvs;
};

} // namespace relievo
