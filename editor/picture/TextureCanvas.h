#pragma once

#include "viewport/scene/Scene.h"

#include <QImage>
#include <QWidget>

namespace relievo {

/// A map laid flat, drawn on the CPU from the very texels that the GPU has.
class TextureCanvas : public QWidget {
    Q_OBJECT

public:
    struct Content {
        SharedTexture texture;
        std::optional<Channel> channel;
        bool isTiled = false;
        /// Its UVs are drawn over the map: those of `material`'s triangles, or all for -1.
        std::shared_ptr<const Mesh> mesh;
        int material = -1;
        QTransform tiling;
        bool operator==(const Content&) const = default;
    };

    TextureCanvas();
    void setContent(const Content& content);
    void fit();
    /// One texel to one screen pixel.
    void zoomToTexels();

Q_SIGNALS:
    /// V up; none when the pointer is off the map.
    void pointed(const std::optional<QPointF>& uv);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void zoomAbout(const QPointF& position, double factor);
    [[nodiscard]] double fittingWidth() const;
    [[nodiscard]] QTransform uvToWidget() const;
    [[nodiscard]] QRectF shownUvs() const;
    [[nodiscard]] QImage texels() const;
    void paintTexelGrid(QPainter& painter) const;
    void paintUvs(QPainter& painter) const;

    Content m_content;
    /// Relative to the size that fits.
    double m_zoom = 1;
    QPointF m_centre{0.5, 0.5};
    QPointF m_lastPosition;
};

} // namespace relievo
