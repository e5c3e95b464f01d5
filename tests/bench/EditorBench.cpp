// editor_bench TASK QUALITY ARGUMENT...: works the real window and prints its figures as JSON, for bench.py.

#include "editor/picture/ViewportPanel.h"
#include "editor/window/MainWindow.h"
#include "editor/window/Theme.h"
#include "materials/image/ImageFile.h"
#include "materials/model/ParameterText.h"
#include "tests/bench/Timing.h"
#include "tests/support/TestFiles.h"
#include "viewport/widget/ViewportWidget.h"

#include <QApplication>
#include <QDropEvent>
#include <QJsonDocument>
#include <QJsonObject>
#include <QListView>
#include <QMimeData>
#include <QScrollBar>
#include <QSettings>

#include <QTreeView>
#include <unistd.h>

namespace relievo::bench {
namespace {

double residentMebibytes() {
    return readFileStart("/proc/self/statm", 100).split(' ').value(1).toDouble() * getpagesize() / (1 << 20);
}

/// Runs the event loop until `isDone`, and gives the longest time for which it did not answer.
double runUntil(const std::function<bool()>& isDone) {
    const QDeadlineTimer patience(120'000);
    QEventLoop loop;
    QElapsedTimer sinceBeat;
    double longestGap = 0;
    QTimer beat;
    beat.setTimerType(Qt::PreciseTimer);
    QObject::connect(&beat, &QTimer::timeout, [&] {
        longestGap = std::max(longestGap, millisecondsSince(sinceBeat));
        sinceBeat.start();
        if (patience.hasExpired())
            qFatal("The window never got there");
        if (isDone())
            loop.quit();
    });
    sinceBeat.start();
    beat.start(2);
    loop.exec();
    return longestGap;
}

void runFor(int milliseconds) {
    runUntil([end = QDeadlineTimer(milliseconds)] { return end.hasExpired(); });
}

class EditorBench {
public:
    explicit EditorBench(const QString& quality) {
        set("quality", quality);
        m_window.show();
    }

    QJsonObject stall(const QString& file) {
        settle();
        runFor(500);
        const double dropping = millisecondsOf([&] { drop(file); });
        const double loading = settle();
        int yaw = 0;
        const double frame = medianOfFive([&] {
            runFor(400);
            set("camera_yaw", QString::number(++yaw));
            return settle();
        });
        return {{"stall", std::max(dropping, loading)}, {"frame", frame}};
    }

    /// Saves the mesh's normal map again and again. The clock starts when the file is complete.
    QJsonObject reload(const QString& mesh) {
        drop(mesh);
        settle();
        const QString path = m_window.document().state().material().maps[Slot::Normal].path;
        const QByteArray bytes = test::contentsOf(path);
        const auto shown = [&] {
            return viewport().shownScene().materials.front().textures[Slot::Normal].get();
        };
        const double reload = medianOfFive([&] {
            runFor(400);
            const Texture* before = shown();
            test::require(writeFile(path, bytes));
            bool isDrawn = false;
            const QObject listener;
            QObject::connect(&viewport(), &ViewportWidget::frameDrawn, &listener,
                             [&] { isDrawn = shown() != before && viewport().isSettled(); });
            const double time = millisecondsOf([&] { runUntil([&] { return isDrawn; }); });
            settle();
            return time;
        });
        // Into fresh memory, as a reload must: the last version is still in use.
        std::vector<Image> decoded;
        const double decoding = medianOfFive([&] {
            runFor(400);
            return millisecondsOf([&] { decoded.push_back(test::require(readImage(path))); });
        });
        return {{"reload", reload}, {"decoding", decoding}};
    }

    QJsonObject swaps(const QString& mesh, const QStringList& maps) {
        drop(mesh);
        settle();
        QJsonObject figures;
        for (int swap = 1; swap <= 500; ++swap) {
            set("normal_map", maps[swap % maps.size()]);
            runUntil([&] {
                return m_window.live().isCurrent() && viewport().shownScene() == m_window.live().scene();
            });
            if (swap == 50 || swap == 500) {
                settle();
                figures[swap == 50 ? "early" : "late"] = residentMebibytes();
            }
        }
        return figures;
    }

    /// Scrolls while the thumbnails are drawn.
    QJsonObject library(int presetCount, const QElapsedTimer& start) {
        const auto* grid = m_window.findChild<QListView*>("presets");
        runUntil([&] { return grid->model()->rowCount() >= presetCount; });
        const double listed = millisecondsSince(start);
        runUntil([&] { return viewport().isSettled(); });
        return {{"listed", listed}, {"stall", scroll(*grid)}};
    }

    QJsonObject review(const QString& folder) {
        settle();
        drop(folder);
        const auto* table = m_window.findChild<QTreeView*>("review_table");
        runUntil([&] { return table->model()->rowCount() > 0 && viewport().isSettled(); });
        const double filling = settle();
        return {{"filling", filling}, {"stall", scroll(*table)}};
    }

private:
    /// From end to end in a hundred steps. Gives the longest stall.
    static double scroll(const QAbstractItemView& view) {
        QScrollBar* bar = std::max(view.horizontalScrollBar(), view.verticalScrollBar(),
                                   [](auto* a, auto* b) { return a->maximum() < b->maximum(); });
        QElapsedTimer scrolling;
        scrolling.start();
        return runUntil([&] {
            const int step = int(scrolling.elapsed() / 30);
            bar->setValue(bar->maximum() * step / 100);
            return step >= 100;
        });
    }

    ViewportWidget& viewport() { return m_window.view().viewport(); }
    double settle() {
        return runUntil([&] { return m_window.isSettled(); });
    }

    void set(const QString& key, const QString& text) {
        m_window.document().set(parameter(key), test::require(valueFromText(parameter(key), text)));
    }

    void drop(const QString& file) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(absolutePath(file))});
        QDragEnterEvent enter(QPoint(5, 5), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&viewport(), &enter);
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&viewport(), &drop);
    }

    QSettings m_settings{"relievo", "relievo"};
    MainWindow m_window{m_settings};
};

} // namespace
} // namespace relievo::bench

int main(int argc, char** argv) {
    using namespace relievo;
    QElapsedTimer start;
    start.start();
    ViewportWidget::requestOpenGl33();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("relievo");
    applyTheme();
    const QStringList given = QApplication::arguments();
    const QString task = given.value(1);
    bench::EditorBench editor(given.value(2));
    const QJsonObject figures = task == "stall"    ? editor.stall(given.value(3))
                                : task == "reload" ? editor.reload(given.value(3))
                                : task == "review" ? editor.review(given.value(3))
                                : task == "swaps"  ? editor.swaps(given.value(3), given.mid(4))
                                                   : editor.library(given.value(3).toInt(), start);
    std::fputs(QJsonDocument(figures).toJson().constData(), stdout);
}
