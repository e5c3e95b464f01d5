#include "editor/material/TextureSlot.h"

#include "editor/controls/DisplayImage.h"
#include "editor/controls/ValueEditor.h"
#include "editor/controls/Widgets.h"
#include "editor/document/Formats.h"
#include "editor/material/PickedValues.h"
#include "materials/model/PbrLayers.h"

#include <QApplication>
#include <QDir>
#include <QDrag>
#include <QGridLayout>
#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>

namespace relievo {
namespace {

constexpr int thumbnailSide = 42;
const QString slotMimeType = "application/x-relievo-slot";

QString detailOf(const Material& material, Slot slot, const Loaded<Texture>& loaded) {
    if (loaded.error && loaded.value)
        return tr("Showing the last good version");
    if (loaded.error)
        return QFile::exists(loaded.error->file) ? tr("Unreadable. Click to replace it.")
                                                 : tr("Missing. Click to locate it.");
    if (!loaded.value)
        return material.maps[slot].path.isEmpty() ? tr("Drop an image, or click") : tr("Loading...");
    if (!shadesWith(material.shading, slot))
        return material.shading == Shading::Unlit ? tr("Not used by Unlit")
               : slot == Slot::Specular           ? tr("Used by Phong only")
                                                  : tr("Used by PBR only");
    if (!shadesWith(material, slot))
        return tr("Its layer is off");
    if (slot == Slot::Height && material.heightDepth == 0)
        return tr("Unused: Parallax depth is 0");
    if (isMadeFromPhoto(material, slot) || sourceSlotOf(material, slot) != slot)
        return tr("Set in the Make panel");
    if (const QSize tiles = loaded.value->tiles; tiles != QSize(1, 1))
        return tr("UDIM, %1 \u00D7 %2 tiles").arg(tiles.width()).arg(tiles.height());
    const Image& image = *loaded.value->source;
    const QString depths[] = {tr("8-bit"), tr("16-bit"), tr("float")};
    const QString size = image.width() == image.height()
                             ? QString::number(image.width())
                             : QString("%1 \u00D7 %2").arg(image.width()).arg(image.height());
    const Texture::Normals normals = loaded.value->normals;
    return tr("%1 px, %2").arg(size, depths[int(image.depth())]) +
           (normals == Texture::Normals::FromHeight ? tr(", bump map")
            : normals == Texture::Normals::ZRebuilt ? tr(", Z rebuilt")
                                                    : QString());
}

} // namespace

TextureSlot::TextureSlot(Slot slot)
    : m_slot(slot), m_thumbnail(makeLabel({}, "thumbnail")), m_name(new ElidedLabel("", Qt::ElideLeft)),
      m_detail(new ElidedLabel("quiet", Qt::ElideRight)),
      m_clear(makeIconButton("close", tr("Clear the %1 map").arg(slotInfo(slot).label))) {
    const SlotInfo& info = slotInfo(slot);
    setObjectName(info.stem + "_map");
    setAccessibleName(tr("%1 map").arg(info.label));
    setProperty("role", "slot");
    setFocusPolicy(Qt::TabFocus);
    setAcceptDrops(true);
    m_thumbnail->setFixedSize(thumbnailSide, thumbnailSide);
    m_thumbnail->setAlignment(Qt::AlignCenter);
    m_thumbnail->setPixmap(themeIcon("image").pixmap(20));
    connect(m_clear, &QToolButton::clicked, this, &TextureSlot::clearRequested);

    auto* top = new QHBoxLayout;
    QLabel* title = makeLabel(info.label, "strong");
    title->setMaximumHeight(m_name->maximumHeight()); // for one baseline
    top->addWidget(title);
    top->addWidget(m_name, 1);
    top->addWidget(m_clear);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_detail, 1);
    if (info.content == Content::OneValue) {
        const Parameter& channelRow = parameter(info.stem + "_channel");
        const Parameter& invertRow = parameter(info.stem + "_invert");
        m_channel = makeEditor(channelRow);
        m_channel->setFixedSize(44, 20);
        m_invert = makeIconButton("invert", invertRow.help);
        m_invert->setObjectName(invertRow.key);
        m_invert->setCheckable(true);
        bottom->addWidget(m_channel);
        bottom->addWidget(m_invert);
        connect(m_channel, &ValueEditor::edited, this,
                [this, &channelRow](const Value& value) { Q_EMIT edited(channelRow, value); });
        connect(m_invert, &QToolButton::clicked, this,
                [this, &invertRow](bool on) { Q_EMIT edited(invertRow, on); });
    }
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setHorizontalSpacing(8);
    layout->setVerticalSpacing(0);
    top->setSpacing(6);
    bottom->setSpacing(4);
    layout->addWidget(m_thumbnail, 0, 0, 2, 1);
    layout->addLayout(top, 0, 1);
    layout->addLayout(bottom, 1, 1);
    for (const int row : {0, 1})
        layout->setRowMinimumHeight(row, thumbnailSide / 2);
}

void TextureSlot::showMap(const PickedValues& values, const Loaded<Texture>& current) {
    const Material& material = values.current().material;
    const bool isMixed = values.isMixed(parameter(objectName()));
    const Map map = isMixed ? Map() : material.maps[m_slot];
    const Loaded<Texture> loaded = isMixed ? Loaded<Texture>() : current;
    const bool isFilled = !map.path.isEmpty();
    if (std::exchange(m_map, map) != map || m_thumbnailSource.lock() != loaded.value ||
        loaded.error.has_value() != (*m_state != 0)) {
        m_thumbnailSource = loaded.value;
        QPixmap pixmap = themeIcon(loaded.error ? "warning" : "image").pixmap(20);
        if (loaded.value) {
            pixmap = QPixmap::fromImage(thumbnailOf(*loaded.value, qRound(thumbnailSide * devicePixelRatio()),
                                                    m_channel ? std::optional(m_map.channel) : std::nullopt));
            pixmap.setDevicePixelRatio(devicePixelRatio());
        }
        m_thumbnail->setPixmap(pixmap);
    }
    m_isMissing = loaded.error && !QFile::exists(m_map.path);
    m_name->setText(isMixed                             ? mixedText()
                    : isFilled || !loaded.value         ? fileName(m_map.path)
                    : isMadeFromPhoto(material, m_slot) ? tr("from the photograph")
                                                        : tr("from the normals"));
    m_detail->setText(isMixed ? tr("The parts have different maps") : detailOf(material, m_slot, loaded));
    m_clear->setVisible(isFilled || isMixed);
    setToolTip(plainToolTip(loaded.error ? loaded.error->message()
                            : isFilled   ? QDir::toNativeSeparators(m_map.path)
                                         : slotInfo(m_slot).help));
    setState(m_state = loaded.error ? "problem" : "");
    if (m_channel) {
        const Parameter& channelRow = parameter(m_channel->objectName());
        m_channel->showValues(channelRow.get(values.current()), values.isMixed(channelRow));
        m_channel->setVisible(isFilled);
        m_invert->setChecked(m_map.invert);
        m_invert->setVisible(isFilled);
    }
}

void TextureSlot::setState(const char* state) {
    if (property("state").toString() == state)
        return;
    setProperty("state", state);
    style()->polish(this);
    update();
}

void TextureSlot::activate() {
    if (m_isMissing)
        Q_EMIT locateRequested(m_map.path);
    else
        Q_EMIT browseRequested();
}

void TextureSlot::mousePressEvent(QMouseEvent* event) {
    m_pressPosition = event->button() == Qt::LeftButton ? std::optional(event->pos()) : std::nullopt;
}

void TextureSlot::mouseMoveEvent(QMouseEvent* event) {
    if (!m_pressPosition || m_map.path.isEmpty() ||
        (event->pos() - *m_pressPosition).manhattanLength() < QApplication::startDragDistance())
        return;
    m_pressPosition.reset();
    auto* data = new QMimeData;
    data->setData(slotMimeType, objectName().toUtf8());
    auto* drag = new QDrag(this);
    drag->setMimeData(data);
    drag->setPixmap(m_thumbnail->pixmap());
    drag->exec(Qt::CopyAction);
}

void TextureSlot::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(m_pressPosition, std::nullopt) && rect().contains(event->pos()))
        activate();
}

void TextureSlot::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space)
        activate();
    else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
        Q_EMIT clearRequested();
    else
        QFrame::keyPressEvent(event);
}

void TextureSlot::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu(this);
    menu.addAction(tr("&Browse..."), this, &TextureSlot::browseRequested);
    menu.addAction(tr("&Paste"), this, &TextureSlot::pasteRequested);
    QMenu* swap = menu.addMenu(tr("&Swap with"));
    for (const Slot other : allSlots)
        if (other != m_slot && !layerOfSlot(other))
            swap->addAction(slotInfo(other).label, this, [this, other] { Q_EMIT swapRequested(other); });
    if (m_slot <= Slot::Normal)
        menu.addAction(tr("&Make normal, height, occlusion and roughness"), this, &TextureSlot::makeRequested)
            ->setEnabled(!m_map.path.isEmpty());
    menu.addAction(tr("&Clear"), this, &TextureSlot::clearRequested)->setEnabled(!m_clear->isHidden());
    menu.exec(event->globalPos());
}

// Anything but one image or another slot goes on to the window.
void TextureSlot::dragEnterEvent(QDragEnterEvent* event) {
    const QStringList files = localFiles(*event->mimeData());
    if (!event->mimeData()->hasFormat(slotMimeType) &&
        (files.size() != 1 || fileKind(files.front()) != FileKind::Image))
        return;
    setState("target");
    event->setDropAction(Qt::CopyAction); // a move would have the source delete the artist's file
    event->accept();
}

void TextureSlot::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    setState(m_state);
}

void TextureSlot::dropEvent(QDropEvent* event) {
    setState(m_state);
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (const Parameter* source = findParameter(event->mimeData()->data(slotMimeType));
        source && source->slot)
        Q_EMIT swapRequested(*source->slot);
    else if (const QStringList files = localFiles(*event->mimeData()); !files.isEmpty())
        Q_EMIT fileDropped(files.front());
}

} // namespace relievo
