#include "editor/controls/NoticeBoard.h"
#include "editor/picture/ViewportPanel.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/TestRunner.h"
#include "viewport/widget/ViewportWidget.h"

#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTest>

using namespace relievo;
using namespace relievo::test;

namespace {

void pressKey(EditorDriver& editor, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    QTest::keyClick(editor.window.focusWidget(), key, modifiers);
    editor.settle();
}

bool takesTab(const QWidget& widget) {
    return (widget.focusPolicy() & Qt::TabFocus) && !widget.focusProxy();
}

/// Once round, from the control with the focus.
QWidgetList tabRound(EditorDriver& editor, Qt::Key key) {
    QWidgetList stops;
    while (!stops.contains(editor.window.focusWidget())) {
        stops << editor.window.focusWidget();
        QTest::keyClick(stops.back(), key);
    }
    return stops;
}

void postQuestion(EditorDriver& editor, const QString& topic, const std::function<void()>& run) {
    editor.window.view().notices().post(topic, {Notice::Warning, topic, {}, {{"Do it", run}}});
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyControlHasAnAccessibleName() {
        EditorDriver editor;
        editor.trigger("swap"); // for a card in the Check panel
        postQuestion(editor, "question", [] {});
        editor.trigger("help");
        int count = 0;
        for (const QWidget* widget : editor.window.findChildren<QWidget*>()) {
            // A combo box's list is part of it, and Qt names its own buttons as it likes.
            if (!takesTab(*widget) || widget->window()->windowType() == Qt::Popup ||
                widget->objectName().startsWith("qt_") ||
                (qobject_cast<const QTabBar*>(widget) && widget->isHidden()))
                continue;
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            QVERIFY2(
                !widget->accessibleName().isEmpty() || (button && !button->text().isEmpty()),
                qPrintable(widget->metaObject()->className() + (" in " + widget->parent()->objectName())));
            ++count;
        }
        QVERIFY(count > std::ranges::count(parameters(), false, &Parameter::isSparse));
    }

    void tabVisitsWhatIsShownAndNothingElse() {
        EditorDriver editor;
        editor.trigger("library_dock_action");
        const QStringList tabs{"material_dock", "scene_dock", "check_dock", "bake_dock", "make_dock"};
        for (const QString& shown : tabs) {
            if (shown == "bake_dock")
                continue; // it has no control to use on a built-in shape
            editor.trigger(shown + "_action");
            const QWidgetList stops = tabRound(editor, Qt::Key_Tab);
            QVERIFY(editor.find(shown).isAncestorOf(stops.front()));
            QVERIFY(qobject_cast<QTabBar*>(stops.back()));
            for (QWidget* widget : editor.window.findChildren<QWidget*>()) {
                const bool isBehind = std::any_of(tabs.begin(), tabs.end(), [&](const QString& tab) {
                    return tab != shown && editor.find(tab).isAncestorOf(widget);
                });
                QCOMPARE(stops.contains(widget),
                         takesTab(*widget) && widget->isVisible() && widget->isEnabled() && !isBehind);
            }
            QWidgetList backwards = tabRound(editor, Qt::Key_Backtab);
            std::reverse(backwards.begin() + 1, backwards.end());
            QCOMPARE(backwards, stops);
        }
    }

    void aBannerIsOneTabFromThePicture() {
        EditorDriver editor;
        int taken = 0;
        for (const char* topic : {"first", "second", "third"})
            postQuestion(editor, topic, [&taken] { ++taken; });
        pressKey(editor, Qt::Key_Tab);
        pressKey(editor, Qt::Key_Return);
        QCOMPARE(taken, 1);
        QVERIFY(editor.viewport().hasFocus());
        pressKey(editor, Qt::Key_Escape);
        QCOMPARE(editor.notices(), QString("first"));
        QCOMPARE(taken, 1);
    }

    void escapeDropsATypedNumberAndReturnsToThePicture() {
        EditorDriver editor;
        auto* field = editor.find("specular_power").findChild<QDoubleSpinBox*>();
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, "3");
        pressKey(editor, Qt::Key_Escape);
        QVERIFY(editor.viewport().hasFocus());
        QVERIFY(!editor.document().isModified());
    }

    void enterInTheNameMovesOn() {
        EditorDriver editor;
        editor.find("name").findChild<QLineEdit*>()->setFocus();
        pressKey(editor, Qt::Key_Return);
        QVERIFY(editor.find("shading").isAncestorOf(editor.window.focusWidget()));
    }

    void keysMoveTheCompareDivider() {
        EditorDriver editor;
        const Image whole = editor.picture();
        editor.trigger("compare_flat");
        const double halved = meanDifference(editor.picture(), whole);
        pressKey(editor, Qt::Key_Comma);
        QVERIFY(meanDifference(editor.picture(), whole) > halved);
        pressKey(editor, Qt::Key_Period);
        pressKey(editor, Qt::Key_Period);
        QVERIFY(meanDifference(editor.picture(), whole) < halved);
    }

    void arrowsMoveTheCameraAndTheLight() {
        EditorDriver editor;
        const Preview before = editor.preview();
        pressKey(editor, Qt::Key_Left);
        pressKey(editor, Qt::Key_Up, Qt::ShiftModifier);
        pressKey(editor, Qt::Key_Plus);
        QVERIFY(editor.preview().cameraYaw > before.cameraYaw);
        QCOMPARE(editor.preview().cameraPitch, before.cameraPitch);
        QVERIFY(editor.preview().lightPitch > before.lightPitch);
        QVERIFY(editor.preview().cameraDistance < before.cameraDistance);
        QVERIFY(!editor.document().isModified());
    }

    void keysZoomAndPanTheTextureView() {
        EditorDriver editor;
        editor.trigger("texture_view");
        QWidget* canvas = editor.window.focusWidget();
        const QImage fitted = canvas->grab().toImage();
        for (const Qt::Key key : {Qt::Key_Plus, Qt::Key_Right}) {
            pressKey(editor, key);
            QVERIFY(canvas->grab().toImage() != fitted);
            editor.trigger("frame");
            QCOMPARE(canvas->grab().toImage(), fitted);
        }
    }

    void aHeatMapKeepsTheFocusAndLeavesWithItsPanel() {
        EditorDriver editor;
        editor.trigger("swap");
        editor.trigger("check_dock_action");
        pressKey(editor, Qt::Key_Tab); // past the fix
        const QString button = editor.window.focusWidget()->objectName();
        QVERIFY(button.startsWith("show_"));
        pressKey(editor, Qt::Key_Space);
        QVERIFY(editor.window.doctor().shownFault());
        QCOMPARE(editor.window.focusWidget()->objectName(), button);
        editor.find("material_dock").raise();
        editor.settle();
        QVERIFY(!editor.window.doctor().shownFault());
        QVERIFY(!editor.find("check_dock").isAncestorOf(editor.window.focusWidget()));
    }
};

RELIEVO_TEST(KeyboardTest)
#include "KeyboardTest.moc"
