#include "editor/picture/TextureCanvas.h"

#include "editor/controls/DisplayImage.h"
#include "editor/controls/PictureKeys.h"
#include "materials/core/Parallel.h"
#include "viewport/mesh/Mesh.h"

#include <QMouseEvent>
#include <QPainter>

namespace relievo {
namespace {

const QColor background(28, 28, 28);
constexpr double maxPixelsPerTexel = 128;
/// More lines than this would fill the map solid, and take seconds.
constexpr std::size_t maxTrianglesDrawn = 100'000;

} // namespace

TextureCanvas::TextureCanvas() {
    setAccessibleName(tr("Texture view"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    const auto* keys = new PictureKeys(this);
    connect(keys, &PictureKeys::zoomed, this,
            [this](double factor) { zoomAbout(QRectF(rect()).center(), factor); });
    connect(keys, &PictureKeys::nudged, this, [this](const QPointF& motion) {
        if (m_content.texture)
            m_centre = uvToWidget().inverted().map(QRectF(rect()).center() + 2 * motion * height());
        update();
    });
}

void TextureCanvas::setContent(const Content& content) {
    if (content.isTiled != m_content.isTiled)
        fit();
    if (std::exchange(m_content, content) != content)
        update();
}

void TextureCanvas::fit() {
    m_zoom = 1;
    m_centre = {0.5, 0.5};
    update();
}

void TextureCanvas::zoomToTexels() {
    if (m_content.texture)
        m_zoom = m_content.texture->source->width() / devicePixelRatio() / fittingWidth();
    update();
}

QRectF TextureCanvas::shownUvs() const {
    return m_content.isTiled ? QRectF(-1, -1, 3, 3) : QRectF(0, 0, 1, 1);
}

double TextureCanvas::fittingWidth() const {
    const Image& image = *m_content.texture->source;
    return 0.94 * std::min<double>(width(), double(height()) * image.width() / image.height()) /
           shownUvs().width();
}

QTransform TextureCanvas::uvToWidget() const {
    const Image& image = *m_content.texture->source;
    const double across = fittingWidth() * m_zoom;
    return QTransform()
        .translate(width() / 2.0, height() / 2.0)
        .scale(across, -across * image.height() / image.width())
        .translate(-m_centre.x(), -m_centre.y());
}

QImage TextureCanvas::texels() const {
    const Texture& texture = *m_content.texture;
    const double ratio = devicePixelRatio();
    const QTransform toUv = (uvToWidget() * QTransform::fromScale(ratio, ratio)).inverted();
    // The source's own alpha, because a normal map's levels keep something else there.
    const Image& level = m_content.channel == Channel::A
                             ? *texture.source
                             : levelCovering(texture, 0.7 / std::min(toUv.m11(), -toUv.m22()));
    const QRectF shown = shownUvs();
    QImage image(size() * ratio, QImage::Format_RGB32);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const auto texelIndex = [](double coordinate, int size) {
        return std::min(size - 1, int((coordinate - std::floor(coordinate)) * size));
    };
    parallelRows(image.height(), [&](int begin, int end) {
        for (int y = begin; y < end; ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const QPointF uv(toUv.m11() * (x + 0.5) + toUv.dx(), toUv.m22() * (y + 0.5) + toUv.dy());
                pixels[y * image.width() + x] =
                    !shown.contains(uv) ? background.rgb()
                                        : displayColor(level.pixel(texelIndex(uv.x(), level.width()),
                                                                   texelIndex(-uv.y(), level.height())),
                                                       texture, m_content.channel);
            }
        }
    });
    image.setDevicePixelRatio(ratio);
    return image;
}

void TextureCanvas::paintTexelGrid(QPainter& painter) const {
    const QRectF map = uvToWidget().mapRect(shownUvs());
    const double step = fittingWidth() * m_zoom / m_content.texture->source->width();
    if (step < 12)
        return;
    const QRectF seen = map & QRectF(rect());
    const auto firstLine = [&](double edge, double from) {
        return edge + std::ceil((from - edge) / step) * step;
    };
    painter.setPen(QPen(QColor(0, 0, 0, 45), 0));
    for (QPointF at(firstLine(map.left(), seen.left()), seen.top()); at.x() < seen.right(); at.rx() += step)
        painter.drawLine(at, QPointF(at.x(), seen.bottom()));
    for (QPointF at(seen.left(), firstLine(map.top(), seen.top())); at.y() < seen.bottom(); at.ry() += step)
        painter.drawLine(at, QPointF(seen.right(), at.y()));
}

void TextureCanvas::paintUvs(QPainter& painter) const {
    const Mesh& mesh = *m_content.mesh;
    const QTransform toWidget = m_content.tiling * uvToWidget();
    const QRectF seen = rect();
    QList<QLineF> lines;
    for (const Submesh& submesh : mesh.submeshes) {
        for (std::uint32_t i = 0;
             i < submesh.indexCount && (m_content.material < 0 || submesh.material == m_content.material);
             i += 3) {
            const auto corner = [&](int k) {
                const glm::vec2& uv = mesh.vertices[mesh.indices[submesh.firstIndex + i + k]].uv;
                return toWidget.map(QPointF(uv.x, uv.y));
            };
            const QPointF a = corner(0);
            const QPointF b = corner(1);
            const QPointF c = corner(2);
            const auto [left, right] = std::minmax({a.x(), b.x(), c.x()});
            const auto [top, bottom] = std::minmax({a.y(), b.y(), c.y()});
            if (right >= 0 && left <= seen.right() && bottom >= 0 && top <= seen.bottom())
                lines << QLineF(a, b) << QLineF(b, c) << QLineF(c, a);
            if (std::size_t(lines.size()) > 3 * maxTrianglesDrawn) {
                painter.setPen(Qt::white);
                painter.drawText(rect().adjusted(0, 0, 0, -8), Qt::AlignHCenter | Qt::AlignBottom,
                                 tr("The UVs are too dense to draw. Zoom in."));
                return;
            }
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, lines.size() < 60'000);
    painter.setPen(QPen(QColor(255, 240, 120, 150), 0));
    painter.drawLines(lines);
}

void TextureCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!m_content.texture) {
        painter.fillRect(rect(), background);
        painter.drawText(rect(), Qt::AlignCenter, tr("This slot has no map."));
        return;
    }
    painter.drawImage(0, 0, texels());
    paintTexelGrid(painter);
    if (m_content.mesh)
        paintUvs(painter);
}

void TextureCanvas::mousePressEvent(QMouseEvent* event) {
    m_lastPosition = event->position();
}

void TextureCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!m_content.texture)
        return;
    const QTransform toUv = uvToWidget().inverted();
    const QPointF uv = toUv.map(event->position());
    if (event->buttons() == Qt::NoButton) {
        Q_EMIT pointed(shownUvs().contains(uv) ? std::optional(uv) : std::nullopt);
        return;
    }
    m_centre += toUv.map(std::exchange(m_lastPosition, event->position())) - uv;
    update();
}

void TextureCanvas::wheelEvent(QWheelEvent* event) {
    zoomAbout(event->position(), std::pow(1.25, event->angleDelta().y() / 120.0));
}

void TextureCanvas::zoomAbout(const QPointF& position, double factor) {
    if (!m_content.texture)
        return;
    const QPointF held = uvToWidget().inverted().map(position);
    const double closest =
        std::max(1.0, maxPixelsPerTexel * m_content.texture->source->width() / fittingWidth());
    m_zoom = std::clamp(m_zoom * factor, 0.1, closest);
    m_centre += held - uvToWidget().inverted().map(position);
    update();
}

void TextureCanvas::leaveEvent(QEvent* /*event*/) {
    Q_EMIT pointed(std::nullopt);
}

} // namespace relievo
