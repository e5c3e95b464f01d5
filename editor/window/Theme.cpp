#include "editor/window/Theme.h"

#include "editor/controls/Widgets.h"
#include "materials/core/Files.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QProxyStyle>

namespace relievo {
namespace {

class EditorStyle : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        switch (hint) {
        case SH_Slider_AbsoluteSetButtons:
            return Qt::LeftButton;
        case SH_ComboBox_Popup:
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_EtchDisabledText:
        case SH_UnderlineShortcut:
        case SH_MenuBar_AltKeyNavigation:
            return 0; // Alt is held for orbiting
        default:
            return QProxyStyle::styleHint(hint, option, widget, result);
        }
    }
};

} // namespace

void applyTheme() {
    const auto level = [](int value) { return QColor(value, value, value); };
    QPalette palette(level(58), level(43));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, level(222));
        palette.setColor(QPalette::Disabled, role, level(115));
    }
    palette.setColor(QPalette::Base, level(31));
    palette.setColor(QPalette::AlternateBase, level(37));
    palette.setColor(QPalette::Highlight, level(100));
    palette.setColor(QPalette::Link, QColor(130, 180, 240));
    palette.setColor(QPalette::HighlightedText, level(255));
    // The portable Linux archive brings one, for a system that has none.
    if (const QString font = installedPath("share/relievo/fonts/DejaVuSans.ttf"); QFile::exists(font))
        QFontDatabase::addApplicationFont(font);
    QApplication::setStyle(new EditorStyle);
    QApplication::setPalette(palette);
    QApplication::setWindowIcon(themeIcon("relievo"));
}

void applyStyleSheet() {
    if (qApp->styleSheet().isEmpty())
        qApp->setStyleSheet(readFileStart(":/theme/dark.qss", 1 << 16));
}

} // namespace relievo
