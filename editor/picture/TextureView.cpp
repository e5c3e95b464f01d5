#include "editor/picture/TextureView.h"

#include "editor/controls/Widgets.h"
#include "editor/picture/TexelReadout.h"
#include "editor/picture/TextureCanvas.h"
#include "materials/model/PbrLayers.h"
#include "viewport/scene/UvTransform.h"

#include <QListView>
#include <QVBoxLayout>

namespace relievo {

TextureView::TextureView()
    : m_canvas(new TextureCanvas), m_slot(makeComboBox(tr("Map"))), m_channel(makeComboBox(tr("Channel"))) {
    for (const Slot slot : allSlots)
        m_slot->addItem(slotInfo(slot).label);
    m_slot->setCurrentIndex(int(Slot::Normal));
    m_channel->addItems({tr("RGB"), tr("Red"), tr("Green"), tr("Blue"), tr("Alpha")});

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 5, 8, 5);
    for (QComboBox* box : {m_slot, m_channel}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setToolTip(box->accessibleName());
        bar->addWidget(box);
        connect(box, &QComboBox::currentIndexChanged, this, &TextureView::refresh);
    }
    const auto addButton = [&](const QString& text, const QString& tip, bool isToggle) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setToolTip(tip);
        button->setCheckable(isToggle);
        bar->addWidget(button);
        connect(button, &QToolButton::toggled, this, &TextureView::refresh);
        return button;
    };
    m_tiled = addButton(tr("Tile 3\u00D73"), tr("Repeats the map, to show its seams."), true);
    m_uvs = addButton(tr("UVs"), tr("Draws the mesh's UVs over the map."), true);
    bar->addStretch();
    connect(addButton(tr("Fit"), tr("Shows the whole map (F)."), false), &QToolButton::clicked, m_canvas,
            &TextureCanvas::fit);
    connect(addButton(tr("1:1"), tr("One texel to one screen pixel."), false), &QToolButton::clicked,
            m_canvas, &TextureCanvas::zoomToTexels);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_canvas, 1);
    layout->addLayout(bar);
    setFocusProxy(m_canvas);
    connect(m_canvas, &TextureCanvas::pointed, this, [this](const std::optional<QPointF>& uv) {
        Q_EMIT pointed(uv ? describeTexel(m_loaded, slot(), *uv) : QString());
    });
}

Slot TextureView::slot() const {
    return allSlots[m_slot->currentIndex()];
}

void TextureView::showMaterial(const LoadedMaterial& loaded, const std::shared_ptr<const Mesh>& mesh,
                               int material) {
    m_loaded = loaded;
    m_mesh = mesh;
    m_material = material;
    for (const Slot each : allSlots) // few materials have these
        if (layerOfSlot(each))
            static_cast<QListView*>(m_slot->view())->setRowHidden(int(each), !loaded.textures[each]);
    refresh();
}

void TextureView::showInstead(const SharedTexture& picture) {
    m_instead = picture;
    refresh();
}

void TextureView::fit() {
    m_canvas->fit();
}

void TextureView::refresh() {
    const Tiling own = tilingOf(m_loaded.material, slot(), m_loaded.textures[slot()].get());
    const UvTransform tiling(own);
    m_uvs->setEnabled(own.set == UvSet::Main);
    m_canvas->setContent({.texture = m_instead ? m_instead : m_loaded.textures[slot()],
                          .channel = m_channel->currentIndex() > 0
                                         ? std::optional(Channel(m_channel->currentIndex() - 1))
                                         : std::nullopt,
                          .isTiled = m_tiled->isChecked(),
                          .mesh = m_uvs->isChecked() && m_uvs->isEnabled() ? m_mesh : nullptr,
                          .material = m_material,
                          .tiling = {tiling.matrix[0].x, tiling.matrix[0].y, tiling.matrix[1].x,
                                     tiling.matrix[1].y, tiling.offset.x, tiling.offset.y}});
}

} // namespace relievo
