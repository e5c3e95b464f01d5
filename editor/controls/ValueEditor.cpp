#include "editor/controls/ValueEditor.h"

#include "editor/controls/ColorEditor.h"
#include "editor/controls/NumberField.h"
#include "editor/controls/ScalarEditor.h"
#include "materials/core/Files.h"

#include <QCheckBox>
#include <QDir>
#include <QHBoxLayout>
#include <QLineEdit>

namespace relievo {
namespace {

class ToggleEditor : public ValueEditor {
public:
    explicit ToggleEditor(const Parameter& row) : ValueEditor(row) {
        addPart(m_box, 1);
        connect(m_box, &QCheckBox::clicked, this, [this](bool on) { Q_EMIT edited(on, 0); });
    }
    void showValue(const Value& value) override { m_box->setChecked(std::get<bool>(value)); }

    void showMixed(bool isMixed) override {
        m_box->setText(isMixed ? mixedText() : QString());
        m_box->setChecked(m_box->isChecked() && !isMixed);
    }

private:
    QCheckBox* m_box = new QCheckBox;
};

class PairEditor : public ValueEditor {
public:
    explicit PairEditor(const Parameter& row) : ValueEditor(row) {
        for (const auto& [field, member] : {std::pair(&m_x, &Pair::x), std::pair(&m_y, &Pair::y)}) {
            *field = new NumberField(row.range.min, row.range.max, 0.1);
            (*field)->setPrefix(member == &Pair::x ? "U  " : "V  ");
            addPart(*field, 1);
            (*field)->setAccessibleName(row.label + ' ' + (*field)->prefix().trimmed());
            connect(*field, &NumberField::valueChanged, this, [this, changed = member](double number) {
                Pair pair = m_shown;
                pair.*changed = number;
                Q_EMIT edited(pair, 0);
            });
        }
    }
    void showValue(const Value& value) override {
        m_shown = std::get<Pair>(value);
        m_x->showNumber(m_shown.x);
        m_y->showNumber(m_shown.y);
    }

    void showMixed(bool isMixed) override {
        m_x->showMixed(isMixed);
        m_y->showMixed(isMixed);
    }

private:
    Pair m_shown;
    NumberField* m_x = nullptr;
    NumberField* m_y = nullptr;
};

/// Undo belongs to the window, whose history has the typing too.
class TextField : public QLineEdit {
public:
    /// Enter moves on, which gives the letter keys back to the window.
    TextField() {
        connect(this, &QLineEdit::returnPressed, this, [this] { focusNextChild(); });
    }

protected:
    bool event(QEvent* event) override {
        const auto* key =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        return !(key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) &&
               QLineEdit::event(event);
    }
};

class TextEditor : public ValueEditor {
public:
    explicit TextEditor(const Parameter& row) : ValueEditor(row) {
        addPart(m_field, 1);
        m_field->setAcceptDrops(false);
        connect(m_field, &QLineEdit::textEdited, this,
                [this](const QString& text) { Q_EMIT edited(text, m_gesture); });
        connect(m_field, &QLineEdit::editingFinished, this, [this] { m_gesture = newGesture(); });
    }
    void showValue(const Value& value) override {
        if (m_field->text() == std::get<QString>(value))
            return;
        m_field->setText(std::get<QString>(value));
        if (!m_field->hasFocus()) // a long name shows its start
            m_field->setCursorPosition(0);
    }

    void showMixed(bool isMixed) override {
        m_field->setPlaceholderText(isMixed ? mixedText() : QString());
        if (isMixed)
            m_field->clear();
    }

private:
    QLineEdit* m_field = new TextField;
    int m_gesture = newGesture();
};

/// For a file parameter the list also has the last file shown, and a way to browse.
class ChoiceEditor : public ValueEditor {
public:
    explicit ChoiceEditor(const Parameter& row) : ValueEditor(row), m_box(makeComboBox(row.label)) {
        addPart(m_box, 1);
        for (const Choice& choice : row.choices)
            m_box->addItem(choice.label, choice.key);
        if (row.kind == Kind::File)
            m_box->addItem(tr("From a file..."));
        connect(m_box, &QComboBox::activated, this, [this](int index) {
            const QVariant key = m_box->itemData(index);
            m_box->setCurrentIndex(m_shownIndex);
            if (key.isValid())
                Q_EMIT edited(key.toString(), 0);
            else
                Q_EMIT browseRequested();
        });
    }
    void showValue(const Value& value) override {
        const auto& key = std::get<QString>(value);
        if (m_box->findData(key) < 0) {
            const int fileIndex = int(m_row.choices.size());
            if (m_box->itemData(fileIndex).isValid())
                m_box->removeItem(fileIndex);
            m_box->insertItem(fileIndex, fileName(key).simplified(), key);
        }
        m_shownIndex = m_box->findData(key);
        m_box->setCurrentIndex(m_shownIndex);
        m_box->setToolTip(m_shownIndex < std::ssize(m_row.choices)
                              ? QString()
                              : plainToolTip(QDir::toNativeSeparators(key)));
    }

    void showMixed(bool isMixed) override {
        if (!isMixed)
            return;
        m_box->setPlaceholderText(mixedText());
        m_box->setCurrentIndex(m_shownIndex = -1);
    }

private:
    QComboBox* m_box;
    int m_shownIndex = 0;
};

} // namespace

ValueEditor::ValueEditor(const Parameter& row) : m_row(row), m_layout(new QHBoxLayout(this)) {
    setObjectName(row.key);
    setToolTip(plainToolTip(row.help));
    m_layout->setContentsMargins({});
    m_layout->setSpacing(6);
}

void ValueEditor::showValues(const Value& first, bool isMixed) {
    showValue(first);
    showMixed(isMixed);
}

void ValueEditor::addPart(QWidget* part, int stretch) {
    part->setAccessibleName(m_row.label);
    part->setAccessibleDescription(m_row.help);
    m_layout->addWidget(part, stretch);
}

int ValueEditor::newGesture() {
    static int last = 0;
    return ++last;
}

ValueEditor* makeEditor(const Parameter& row) {
    switch (row.kind) {
    case Kind::Toggle:
        return new ToggleEditor(row);
    case Kind::Number:
        return new ScalarEditor(row);
    case Kind::Pair:
        return new PairEditor(row);
    case Kind::Color:
        return new ColorEditor(row);
    case Kind::Text:
        return new TextEditor(row);
    default:
        return new ChoiceEditor(row);
    }
}

} // namespace relievo
