#include "editor/window/KeyboardFocus.h"

#include "editor/controls/NoticeBoard.h"
#include "editor/picture/ViewportPanel.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QMainWindow>

namespace relievo {
namespace {

bool isTabStop(const QWidget& widget, const QWidget* window) {
    return (widget.focusPolicy() & Qt::TabFocus) && !widget.focusProxy() && widget.isVisible() &&
           widget.isEnabled() && widget.window() == window;
}

/// Hidden widgets too, because the focus moves on from a button that hides itself.
QWidgetList inReadingOrder(const QWidget& window) {
    QWidgetList regions = window.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    // A panel behind another tab counts as visible, and lies outside the window.
    regions.removeIf([&](const QWidget* region) { return !region->geometry().intersects(window.rect()); });
    std::stable_sort(regions.begin(), regions.end(), [](const QWidget* a, const QWidget* b) {
        return std::pair(a->y(), a->x()) < std::pair(b->y(), b->x());
    });
    QWidgetList widgets;
    for (QWidget* region : regions)
        widgets << region << region->findChildren<QWidget*>();
    return widgets;
}

} // namespace

bool moveFocus(QWidget& window, bool isForward) {
    QWidgetList widgets = inReadingOrder(window);
    if (!isForward)
        std::reverse(widgets.begin(), widgets.end());
    const qsizetype from = widgets.indexOf(window.focusWidget());
    for (qsizetype step = 1; step <= widgets.size(); ++step) {
        if (QWidget* next = widgets[(from + step) % widgets.size()]; isTabStop(*next, &window)) {
            next->setFocus(isForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    }
    return false;
}

QWidget* firstTabStop(const QWidget& panel) {
    for (QWidget* widget : panel.findChildren<QWidget*>())
        if (isTabStop(*widget, panel.window()))
            return widget;
    return nullptr;
}

bool takeSpareKey(ViewportPanel& view, const QKeyEvent& key) {
    QWidget* focused = view.window()->focusWidget();
    if (key.key() == Qt::Key_Escape) {
        if (view.isAncestorOf(focused))
            view.notices().dismissOne();
        view.setFocus(Qt::ShortcutFocusReason);
        return true;
    }
    auto* button = qobject_cast<QAbstractButton*>(focused);
    if (!button || !button->hasFocus() || (key.key() != Qt::Key_Return && key.key() != Qt::Key_Enter))
        return false;
    if (!key.isAutoRepeat())
        button->click();
    return true;
}

} // namespace relievo
