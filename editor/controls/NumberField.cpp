#include "editor/controls/NumberField.h"

#include "materials/core/Text.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>

#include <cmath>

namespace relievo {
namespace {

std::optional<double> typedNumber(QString text, const QString& prefix) {
    bool isNumber = false;
    const double number = text.remove(prefix).replace(',', '.').toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace

NumberField::NumberField(double min, double max, double step) {
    setDecimals(4);
    setRange(min, max);
    setSingleStep(step);
    setButtonSymbols(NoButtons);
    setKeyboardTracking(false);
    setAlignment(Qt::AlignRight);
    lineEdit()->setAcceptDrops(false);
    // Over mixed values even the number that the field holds is a change.
    connect(lineEdit(), &QLineEdit::textEdited, this,
            [this](const QString& text) { m_hasTypedNumber = typedNumber(text, prefix()).has_value(); });
    connect(this, &QAbstractSpinBox::editingFinished, this, [this] {
        if (std::exchange(m_hasTypedNumber, false) && m_isMixed)
            Q_EMIT valueChanged(value());
    });
}

void NumberField::showNumber(double number) {
    const QSignalBlocker blocker(this);
    if (number != value())
        setValue(number);
}

void NumberField::showMixed(bool isMixed) {
    if (std::exchange(m_isMixed, isMixed) == isMixed)
        return;
    const QSignalBlocker blocker(this);
    m_hasTypedNumber = false;
    setPrefix(prefix()); // which writes the text anew
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance("-000.00") + 12, fontMetrics().height() + 8};
}

QString NumberField::textFromValue(double number) const {
    return m_isMixed ? mixedText() : numberText(number);
}

double NumberField::valueFromText(const QString& text) const {
    return std::clamp(typedNumber(text, prefix()).value_or(value()), minimum(), maximum());
}

QValidator::State NumberField::validate(QString& text, int& /*position*/) const {
    return typedNumber(text, prefix()) ? QValidator::Acceptable : QValidator::Intermediate;
}

bool NumberField::event(QEvent* event) {
    // Letters and undo belong to the window even while a number has the focus, but a slip in mid-number must
    // not run a command.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isLetter =
            key->key() >= Qt::Key_A && key->key() <= Qt::Key_Z && !(key->modifiers() & Qt::ControlModifier);
        const bool isTyping = cleanText() != textFromValue(value()) && text() != specialValueText();
        if ((isLetter && !isTyping) || key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) {
            event->ignore();
            return false;
        }
    }
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        lineEdit()->setText(prefix() + textFromValue(value()));
        m_hasTypedNumber = false;
    }
    if (event->type() == QEvent::FocusIn)
        QTimer::singleShot(0, this, &QAbstractSpinBox::selectAll); // after the click has placed the cursor
    return WheelFree::event(event);
}

void takeTypedNumber(const QWidget& window) {
    if (auto* field = qobject_cast<QAbstractSpinBox*>(window.focusWidget()))
        field->interpretText();
}

} // namespace relievo
