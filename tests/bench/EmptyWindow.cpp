// The least that an OpenGL window costs to start: the yardstick for the editor's first frame.

#include <QApplication>
#include <QOpenGLFunctions>
#include <QOpenGLWidget>

namespace {

class RedWidget : public QOpenGLWidget {
protected:
    void paintGL() override {
        context()->functions()->glClearColor(1, 0, 0, 1);
        context()->functions()->glClear(GL_COLOR_BUFFER_BIT);
    }
};

} // namespace

int main(int argc, char** argv) {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
    const QApplication application(argc, argv);
    RedWidget widget;
    widget.resize(1280, 720);
    widget.show();
    return QApplication::exec();
}
