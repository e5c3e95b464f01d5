#include "editor/window/MainWindow.h"
#include "editor/window/Theme.h"
#include "materials/core/LargeMemory.h"
#include "materials/platform/Platform.h"
#include "viewport/widget/ViewportWidget.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileOpenEvent>
#include <QMessageBox>
#include <QSettings>

#include <algorithm>

namespace {

/// macOS gives a double-clicked file as an event, not as an argument.
class FileOpener : public QObject {
public:
    explicit FileOpener(relievo::MainWindow& window) : m_window(window) { qApp->installEventFilter(this); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::FileOpen)
            return false;
        m_window.open({static_cast<QFileOpenEvent*>(event)->file()});
        return true;
    }

private:
    relievo::MainWindow& m_window;
};

} // namespace

int main(int argc, char** argv) {
    using namespace relievo;
    constexpr int noOpenGlStatus = 3;
    spareAddressSpace();
    QCoreApplication::setApplicationName("relievo");
    QCoreApplication::setApplicationVersion(RELIEVO_VERSION);
    QCommandLineParser arguments;
    arguments.setApplicationDescription(tr("Shows normal maps and materials, and saves them as presets."));
    arguments.addPositionalArgument("FILE", tr("Presets, textures, folders, zips, meshes or HDRIs."),
                                    "[FILE...]");
    arguments.addHelpOption();
    arguments.addVersionOption();

    // These are answered without a display, which a QApplication cannot start without.
    const auto onlyPrints = [](const char* word) {
        return QByteArrayList{"-h", "--help", "--help-all", "-v", "--version"}.contains(word);
    };
    if (std::any_of(argv + 1, argv + argc, onlyPrints)) {
        const QCoreApplication windowless(argc, argv);
        arguments.process(windowless);
    }

    ViewportWidget::requestOpenGl33();
    const QApplication application(argc, argv);
    arguments.process(application);

    applyTheme();
    if (const Status available = ViewportWidget::checkOpenGl33(); !available) {
        qCritical("%s", qPrintable(available.error().message()));
        QMessageBox::critical(nullptr, "Relievo", available.error().message());
        return noOpenGlStatus;
    }
    QSettings settings("relievo", "relievo");
    MainWindow window(settings, platform::withWildcardsExpanded(arguments.positionalArguments()));
    FileOpener opener(window);
    window.show();
    return QApplication::exec();
}
