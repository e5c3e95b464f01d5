#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolButton>
#include <QWheelEvent>

#include <functional>

class QAbstractItemDelegate;
class QMimeData;
class QPushButton;
class QVBoxLayout;

namespace relievo {

/// The wheel scrolls the panel and leaves the control under the pointer alone.
template <class Control>
class WheelFree : public Control {
public:
    explicit WheelFree(QWidget* parent = nullptr) : Control(parent) { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// Lays out `parent`.
QVBoxLayout* makeColumn(QWidget* parent, int spacing, const QMargins& margins = {});
/// `run` is called while `receiver` lives.
QPushButton* makeButton(const char* name, const QString& text, const QString& tip, const QObject* receiver,
                        const std::function<void()>& run);
QCheckBox* makeCheckBox(const QString& name, const QString& text, const QString& tip, bool isChecked = false);
QComboBox* makeComboBox(const QString& accessibleName);
QSlider* makeSlider(int steps);
QToolButton* makeIconButton(const QString& icon, const QString& tip);
/// Never reads its text as markup. `role` picks a style from the theme.
QLabel* makeLabel(const QString& text = {}, const char* role = "");

/// The same, wrapped, and selectable for copying.
QLabel* makeParagraph(const QString& text = {}, const char* role = "");

QIcon themeIcon(const QString& name);
/// Those of a drop or the clipboard.
QStringList localFiles(const QMimeData& data);

/// What a control shows while the picked parts differ in its value.
QString mixedText();

/// Users' text for a tooltip, which would otherwise guess at markup.
QString plainToolTip(const QString& text);
/// The same for a menu or button, where "&" marks a shortcut.
QString plainMenuText(const QString& text);

/// One line that shortens its text to fit.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const char* role = "", Qt::TextElideMode mode = Qt::ElideMiddle);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::TextElideMode m_mode;
};

/// For a column whose texts are shortened at another place than their ends.
QAbstractItemDelegate* makeElidingDelegate(Qt::TextElideMode mode, QObject* parent);

/// A heading that shows and hides `content`.
QToolButton* makeDisclosure(const QString& title, QWidget* content, bool isOpen);
/// Adds such a heading to `parent`, and gives the column below it.
QVBoxLayout* addSection(QWidget& parent, const QString& title, bool isOpen, const QMargins& margins = {});

} // namespace relievo
