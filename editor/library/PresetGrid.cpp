#include "editor/library/PresetGrid.h"

#include "editor/controls/Widgets.h"
#include "editor/document/PresetSaving.h"
#include "editor/library/PresetList.h"
#include "editor/library/Thumbnails.h"

#include <QDir>
#include <QDrag>
#include <QMimeData>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace relievo {
namespace {

constexpr int pictureSide = 58;

/// Broken after the last word that fits. What is still too long loses its middle, since sets differ at their
/// ends.
QString onTwoLines(const QString& name, const QFontMetrics& font, int width) {
    qsizetype fitting = 0;
    while (fitting < name.size() && font.horizontalAdvance(name.left(fitting + 1)) <= width)
        ++fitting;
    if (fitting == name.size())
        return name;
    static const QRegularExpression gap("[ _-]");
    const qsizetype cut = name.lastIndexOf(gap, fitting) > 0 ? name.lastIndexOf(gap, fitting) : fitting;
    return name.left(cut) + '\n' + font.elidedText(name.mid(cut).trimmed(), Qt::ElideMiddle, width);
}

class TileDelegate : public QStyledItemDelegate {
public:
    TileDelegate(const PresetList& list, const Thumbnails& thumbnails, QObject* parent)
        : QStyledItemDelegate(parent), m_list(list), m_thumbnails(thumbnails) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QRect picture(option.rect.center().x() - pictureSide / 2 + 1, option.rect.top() + 5,
                            pictureSide, pictureSide);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(QColor(154, 154, 154))
                                                                      : Qt::NoPen);
        painter->setBrush(QColor(255, 255, 255,
                                 isSelected                                       ? 36
                                 : option.state.testFlag(QStyle::State_MouseOver) ? 18
                                                                                  : 0));
        painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -0.5), 5, 5);

        const Thumbnails::Tile* tile = m_thumbnails.find(m_list.path(index));
        if (tile && !tile->picture.isNull()) {
            painter->drawPixmap(picture, tile->picture);
            if (!tile->problems.isEmpty())
                m_warning.paint(painter, QRect(picture.bottomRight() - QPoint(11, 17), QSize(18, 18)));
        } else {
            painter->setPen(Qt::NoPen);
            painter->setBrush(QColor(255, 255, 255, 12));
            painter->drawEllipse(picture.adjusted(2, 2, -2, -2));
            if (tile)
                m_problem.paint(painter, picture.adjusted(16, 16, -16, -16));
        }
        const QRect label = labelRect(option).adjusted(1, 0, -1, 0);
        painter->setPen(isSelected ? QColor(240, 240, 240) : QColor(184, 184, 184));
        painter->drawText(
            label, Qt::AlignHCenter | Qt::AlignTop,
            onTwoLines(index.data().toString().simplified(), option.fontMetrics, label.width()));
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override {
        return tileSize(option.fontMetrics);
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(labelRect(option).adjusted(-20, 0, 20, -6));
    }

    static QSize tileSize(const QFontMetrics& font) {
        return {std::max(pictureSide + 16, font.horizontalAdvance('n') * 10),
                pictureSide + 2 * font.height() + 9};
    }

private:
    static QRect labelRect(const QStyleOptionViewItem& option) {
        return option.rect.adjusted(1, pictureSide + 6, -1, -2);
    }

    const PresetList& m_list;
    const Thumbnails& m_thumbnails;
    QIcon m_warning = themeIcon("warning");
    QIcon m_problem = themeIcon("problem");
};

} // namespace

PresetGrid::PresetGrid(PresetList& list, Thumbnails& thumbnails) : m_list(list), m_thumbnails(thumbnails) {
    setObjectName("presets");
    setAccessibleName(tr("Presets"));
    setModel(&list);
    setItemDelegate(new TileDelegate(list, thumbnails, this));
    setFlow(LeftToRight);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    setEditTriggers(NoEditTriggers);
    setDragDropMode(DragOnly);
    setFrameShape(NoFrame);
    viewport()->setAttribute(Qt::WA_Hover);
    m_askTimer.setSingleShot(true);
    m_askTimer.setInterval(40);
    connect(&m_askTimer, &QTimer::timeout, this, &PresetGrid::askForThumbnails);
    connect(&thumbnails, &Thumbnails::changed, viewport(), qOverload<>(&QWidget::update));
}

QSize PresetGrid::minimumSizeHint() const {
    return TileDelegate::tileSize(fontMetrics()) + QSize(12, horizontalScrollBar()->sizeHint().height());
}

void PresetGrid::resizeEvent(QResizeEvent* event) {
    if (const bool isGrid = height() > 1.6 * minimumSizeHint().height(); isGrid != isWrapping())
        setWrapping(isGrid);
    setVerticalScrollBarPolicy(isWrapping() ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    QListView::resizeEvent(event);
}

void PresetGrid::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (m_list.rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(QColor(138, 138, 138));
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No presets match."));
    }
    if (!m_askTimer.isActive())
        m_askTimer.start();
}

void PresetGrid::hideEvent(QHideEvent* /*event*/) {
    m_askTimer.start();
}

void PresetGrid::askForThumbnails() {
    QStringList paths;
    for (int row = 0; isVisible() && row < m_list.rowCount(); ++row)
        if (visualRect(m_list.index(row)).intersects(viewport()->rect()))
            paths << m_list.path(m_list.index(row));
    m_thumbnails.setInView(paths);
}

void PresetGrid::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) && state() != EditingState &&
        currentIndex().isValid())
        Q_EMIT chosen(m_list.path(currentIndex()));
    else
        QListView::keyPressEvent(event);
}

void PresetGrid::mouseReleaseEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->position().toPoint());
    const bool isClick = event->button() == Qt::LeftButton && index.isValid() && index == currentIndex();
    QListView::mouseReleaseEvent(event);
    if (isClick)
        Q_EMIT chosen(m_list.path(index));
}

bool PresetGrid::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QListView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QModelIndex index = indexAt(help->pos());
    const QString path = m_list.path(index);
    QStringList lines{index.data().toString(),
                      isBundled(path) ? tr("Built in") : QDir::toNativeSeparators(path)};
    if (const Thumbnails::Tile* tile = m_thumbnails.find(path))
        for (const Error& problem : tile->problems)
            lines << (problem.file == path ? problem.cause : problem.brief());
    QToolTip::showText(help->globalPos(), index.isValid() ? plainToolTip(lines.join('\n')) : QString(),
                       viewport(), visualRect(index));
    return true;
}

void PresetGrid::startDrag(Qt::DropActions /*actions*/) {
    const QString path = m_list.path(currentIndex());
    auto* data = new QMimeData;
    data->setData(presetMimeType, path.toUtf8());
    auto* drag = new QDrag(this);
    drag->setMimeData(data);
    if (const Thumbnails::Tile* tile = m_thumbnails.find(path); tile && !tile->picture.isNull()) {
        QPixmap picture = tile->picture;
        picture.setDevicePixelRatio(picture.width() / 48.0);
        drag->setPixmap(picture);
    }
    drag->exec(Qt::CopyAction);
}

} // namespace relievo
