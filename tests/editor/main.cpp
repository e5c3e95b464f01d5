#include "editor/window/Theme.h"
#include "tests/support/TestRunner.h"
#include "viewport/widget/ViewportWidget.h"

#include <QApplication>

int main(int argc, char** argv) {
    relievo::ViewportWidget::requestOpenGl33();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    relievo::applyTheme();
    return relievo::test::runTestClasses();
}
