#include "editor/controls/ColorPicker.h"

#include "editor/controls/NumberField.h"
#include "editor/controls/Widgets.h"

#include <QGuiApplication>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QScreen>
#include <QToolTip>
#include <QVBoxLayout>

namespace relievo {
namespace {

/// Saturation across, brightness up.
constexpr QRectF square(10, 10, 236, 130);
constexpr int swatchesInRow = 10;

/// The newest first, for as long as the program runs.
QList<QColor>& recentColors() {
    static QList<QColor> colors;
    return colors;
}

} // namespace

ColorPicker::ColorPicker(const QColor& color, QWidget* parent)
    : QFrame(parent, Qt::Popup), m_hue(makeSlider(359)), m_hex(new QLineEdit(this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setProperty("role", "popup");
    setFixedWidth(int(square.right() + square.left()));
    m_hue->setProperty("role", "hue");
    m_hue->setAccessibleName(tr("Hue"));
    m_hex->setAccessibleName(tr("Colour as #rrggbb"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(9, int(square.bottom()) + 8, 9, 9);
    layout->addWidget(m_hue);
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    layout->addLayout(grid);
    addFields(*grid);
    layout->addLayout(swatches());
    showColor(color);

    connect(m_hue, &QSlider::valueChanged, this,
            [this] { pick(m_color.hsvSaturationF(), m_color.valueF()); });
    connect(m_hex, &QLineEdit::textEdited, this, [this](const QString& text) {
        const QString digits = text.trimmed().remove('#');
        if (const QColor typed('#' + digits); typed.isValid() && digits.size() == 6) {
            choose(typed);
        }
    });
    connect(m_hex, &QLineEdit::returnPressed, this, &QWidget::close);
}

void ColorPicker::popUpBelow(const QWidget& anchor) {
    adjustSize();
    const QRect room = anchor.screen()->availableGeometry();
    const QPoint below = anchor.mapToGlobal(QPoint(0, anchor.height() + 4));
    move(std::min(below.x(), room.right() - width()),
         below.y() + height() > room.bottom() ? below.y() - anchor.height() - height() - 8 : below.y());
    show();
    m_hex->setFocus();
    m_hex->selectAll();
}

void ColorPicker::addFields(QGridLayout& grid) {
    const QStringList names{tr("Red"), tr("Green"), tr("Blue"), tr("Hue"), tr("Saturation"), tr("Value")};
    for (int index = 0; index < 6; ++index) {
        NumberField* field = m_fields[index] = new NumberField(0,
                                                               index < 3    ? 255
                                                               : index == 3 ? 359
                                                                            : 100,
                                                               1);
        field->setAccessibleName(names[index]);
        field->setToolTip(tr("%1, from 0 to %2").arg(names[index]).arg(field->maximum()));
        grid.addWidget(makeLabel(names[index].left(1), "label"), index / 3, index % 3 * 2);
        grid.addWidget(field, index / 3, index % 3 * 2 + 1);
        connect(field, &NumberField::valueChanged, this, [this, index] {
            const auto share = [&](int at) {
                return float(m_fields[at]->value() / (at < 3 ? 255 : at == 3 ? 360 : 100));
            };
            choose(index < 3 ? QColor::fromRgbF(share(0), share(1), share(2))
                             : QColor::fromHsvF(share(3), share(4), share(5)));
        });
    }
    QToolButton* dropper =
        makeIconButton("eyedropper", tr("Take the colour from the screen: click anywhere"));
    connect(dropper, &QToolButton::clicked, this, [this] { setDropping(true); });
    grid.addWidget(m_hex, 2, 1, 1, 4);
    grid.addWidget(dropper, 2, 5, Qt::AlignRight);
}

QLayout* ColorPicker::swatches() {
    // Measured base colours, which keep a PBR material within what is real.
    const std::pair<QString, QColor> references[swatchesInRow] = {
        {tr("White"), 0xffffff},     {tr("Fresh snow"), 0xf0f0f0}, {tr("Middle grey"), 0x767676},
        {tr("Charcoal"), 0x323232},  {tr("Black"), QRgb(0)},       {tr("Silver"), 0xfcfaf5},
        {tr("Aluminium"), 0xf5f6f6}, {tr("Iron"), 0xc4c7c7},       {tr("Gold"), 0xffe29b},
        {tr("Copper"), 0xfad0c0}};
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    const auto add = [&](const QString& name, const QColor& color) {
        auto* button = new QToolButton;
        QPixmap patch(48, 48);
        patch.fill(color);
        button->setProperty("role", "swatch");
        button->setIcon(patch);
        button->setFixedSize(21, 21);
        button->setToolTip(name);
        button->setAccessibleName(name);
        connect(button, &QToolButton::clicked, this, [this, color] { choose(color); });
        grid->addWidget(button, grid->count() / swatchesInRow, grid->count() % swatchesInRow);
    };
    for (const auto& [name, color] : references)
        add(name, color);
    for (const QColor& color : recentColors())
        add(tr("Recent: %1").arg(color.name()), color);
    return grid;
}

void ColorPicker::showColor(const QColor& color) {
    m_color = color;
    const QSignalBlocker blocker(m_hue);
    if (color.hsvHue() >= 0) // grey has none
        m_hue->setValue(color.hsvHue());
    const std::array numbers{color.red(),
                             color.green(),
                             color.blue(),
                             m_hue->value(),
                             qRound(100 * color.hsvSaturationF()),
                             qRound(100 * color.valueF())};
    for (std::size_t index = 0; index < numbers.size(); ++index)
        m_fields[index]->showNumber(numbers[index]);
    if (QColor('#' + m_hex->text().trimmed().remove('#')) != color) // or typing would be disturbed
        m_hex->setText(color.name());
    update();
}

void ColorPicker::choose(const QColor& color) {
    showColor(color);
    m_hasPicked = true;
    Q_EMIT picked(color);
}

void ColorPicker::pick(float saturation, float brightness) {
    choose(QColor::fromHsvF(float(m_hue->value()) / 360, std::clamp(saturation, 0.0F, 1.0F),
                            std::clamp(brightness, 0.0F, 1.0F)));
}

void ColorPicker::setDropping(bool isDropping) {
    if (std::exchange(m_isDropping, isDropping) == isDropping)
        return;
    if (isDropping)
        QGuiApplication::setOverrideCursor(Qt::CrossCursor);
    else
        QGuiApplication::restoreOverrideCursor();
}

void ColorPicker::hideEvent(QHideEvent* /*event*/) {
    setDropping(false);
    if (!m_hasPicked)
        return;
    recentColors().removeAll(m_color.toRgb());
    recentColors() = (QList{m_color.toRgb()} + recentColors()).mid(0, swatchesInRow);
}

void ColorPicker::keyPressEvent(QKeyEvent* event) {
    if (m_isDropping && event->key() == Qt::Key_Escape)
        return setDropping(false);
    if (event->key() == Qt::Key_Escape && std::exchange(m_hasPicked, false))
        Q_EMIT cancelled();
    QFrame::keyPressEvent(event);
}

// A pop-up gets the presses on the whole screen.
void ColorPicker::mousePressEvent(QMouseEvent* event) {
    m_isPressedInSquare = square.contains(event->position()) && !m_isDropping;
    if (m_isPressedInSquare)
        return mouseMoveEvent(event);
    if (!m_isDropping)
        return QFrame::mousePressEvent(event); // closes the pop-up on a click outside it
    setDropping(false);
    const QPoint place = event->globalPosition().toPoint();
    QScreen* shown = QGuiApplication::screenAt(place);
    const QPoint within = shown ? place - shown->geometry().topLeft() : place;
    if (const QImage taken = shown ? shown->grabWindow(0, within.x(), within.y(), 1, 1).toImage() : QImage();
        !taken.isNull())
        choose(taken.pixelColor(0, 0));
    else
        QToolTip::showText(place, tr("This system does not let programs read the screen."), this);
}

void ColorPicker::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = event->position() - square.topLeft();
    if (m_isPressedInSquare && event->buttons() != Qt::NoButton)
        pick(float(at.x() / square.width()), float(1 - at.y() / square.height()));
}

void ColorPicker::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    QPainter painter(this);
    QLinearGradient across(square.topLeft(), square.topRight());
    across.setStops({{0, Qt::white}, {1, QColor::fromHsv(m_hue->value(), 255, 255)}});
    QLinearGradient down(square.topLeft(), square.bottomLeft());
    down.setStops({{0, QColor(0, 0, 0, 0)}, {1, Qt::black}});
    painter.fillRect(square, across);
    painter.fillRect(square, down);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF at = square.bottomLeft() + QPointF(m_color.hsvSaturationF() * square.width(),
                                                     -m_color.valueF() * square.height());
    for (const QPen& pen : {QPen(Qt::black, 3.5), QPen(Qt::white, 1.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(at, 5, 5);
    }
}

} // namespace relievo
