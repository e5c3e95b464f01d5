#include "editor/controls/Widgets.h"

#include <QAbstractItemView>
#include <QCoreApplication>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QUrl>
#include <QVBoxLayout>

namespace relievo {
namespace {

/// Names that do not fit lose their middle, since files differ at the end. The open list shows them whole.
class ElidingComboBox : public QComboBox {
public:
    using QComboBox::QComboBox;

    void showPopup() override {
        view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 16, 600));
        QComboBox::showPopup();
    }

protected:
    void initStyleOption(QStyleOptionComboBox* option) const override {
        QComboBox::initStyleOption(option);
        const QRect room =
            style()->subControlRect(QStyle::CC_ComboBox, option, QStyle::SC_ComboBoxEditField, this);
        option->currentText = fontMetrics().elidedText(option->currentText, Qt::ElideMiddle, room.width());
    }
};

} // namespace

QVBoxLayout* makeColumn(QWidget* parent, int spacing, const QMargins& margins) {
    auto* layout = new QVBoxLayout(parent);
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    return layout;
}

QPushButton* makeButton(const char* name, const QString& text, const QString& tip, const QObject* receiver,
                        const std::function<void()>& run) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(plainToolTip(tip));
    QObject::connect(button, &QPushButton::clicked, receiver, run);
    return button;
}

QCheckBox* makeCheckBox(const QString& name, const QString& text, const QString& tip, bool isChecked) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setToolTip(plainToolTip(tip));
    box->setChecked(isChecked);
    return box;
}

QComboBox* makeComboBox(const QString& accessibleName) {
    auto* box = new WheelFree<ElidingComboBox>;
    box->setAccessibleName(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMaxVisibleItems(24);
    box->setItemDelegate(new QStyledItemDelegate(box)); // the default one ignores the style sheet
    return box;
}

QSlider* makeSlider(int steps) {
    auto* slider = new WheelFree<QSlider>;
    slider->setOrientation(Qt::Horizontal);
    slider->setRange(0, steps);
    slider->setSingleStep(steps / 100);
    slider->setPageStep(steps / 10);
    return slider;
}

QToolButton* makeIconButton(const QString& icon, const QString& tip) {
    auto* button = new QToolButton;
    button->setIcon(themeIcon(icon));
    button->setIconSize({14, 14});
    button->setFixedSize(20, 20);
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    button->setProperty("role", "small");
    return button;
}

QLabel* makeLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* makeParagraph(const QString& text, const char* role) {
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // or one long file name would widen its panel
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    return label;
}

QIcon themeIcon(const QString& name) {
    static QHash<QString, QIcon> decoded;
    if (decoded.isEmpty())
        qAddPostRoutine([] { decoded.clear(); }); // icons must not outlive the application
    QIcon& icon = decoded[name];
    if (icon.isNull())
        icon = QIcon(":/icons/" + name + ".png");
    return icon;
}

QStringList localFiles(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            files << url.toLocalFile();
    return files;
}

QString mixedText() {
    return QObject::tr("Mixed");
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString plainMenuText(const QString& text) {
    return text.simplified().replace('&', "&&");
}

ElidedLabel::ElidedLabel(const char* role, Qt::TextElideMode mode) : m_mode(mode) {
    setTextFormat(Qt::PlainText);
    setProperty("role", role);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMaximumHeight(fontMetrics().height() + 2);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    painter.drawText(rect(), int(alignment()) | Qt::TextSingleLine,
                     fontMetrics().elidedText(QString(text()).replace('\n', ' '), m_mode, width()));
}

QAbstractItemDelegate* makeElidingDelegate(Qt::TextElideMode mode, QObject* parent) {
    class Delegate : public QStyledItemDelegate {
    public:
        Delegate(Qt::TextElideMode mode, QObject* parent) : QStyledItemDelegate(parent), m_mode(mode) {}

    protected:
        void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
            QStyledItemDelegate::initStyleOption(option, index);
            option->textElideMode = m_mode;
        }

    private:
        Qt::TextElideMode m_mode;
    };
    return new Delegate(mode, parent);
}

QToolButton* makeDisclosure(const QString& title, QWidget* content, bool isOpen) {
    auto* heading = new QToolButton;
    heading->setProperty("role", "heading");
    heading->setText(title);
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setIconSize({12, 12});
    heading->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    heading->setFocusPolicy(Qt::TabFocus);
    heading->setCheckable(true);
    heading->setIcon(themeIcon(isOpen ? "chevron-down" : "chevron-right"));
    heading->setChecked(isOpen);
    if (content && !isOpen)
        content->hide();
    QObject::connect(heading, &QToolButton::toggled, heading, [heading, content](bool open) {
        heading->setIcon(themeIcon(open ? "chevron-down" : "chevron-right"));
        if (content)
            content->setVisible(open);
    });
    return heading;
}

QVBoxLayout* addSection(QWidget& parent, const QString& title, bool isOpen, const QMargins& margins) {
    auto* section = new QWidget;
    parent.layout()->addWidget(makeDisclosure(title, section, isOpen));
    parent.layout()->addWidget(section);
    return makeColumn(section, 3, margins);
}

} // namespace relievo
