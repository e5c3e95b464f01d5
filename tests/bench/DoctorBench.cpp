// Times checking a 4K normal map against decoding its PNG.
#include "materials/image/ImageFile.h"
#include "tests/normalmap/Maps.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cstdio>

namespace {

double bestMilliseconds(const std::function<void()>& work) {
    double best = 1e9;
    for (int run = 0; run < 5; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        best = std::min(best, double(timer.nsecsElapsed()) / 1e6);
    }
    return best;
}

} // namespace

int main(int argc, char** argv) {
    using namespace relievo;
    const QCoreApplication application(argc, argv);
    test::TestFolder folder;
    const QString path = argc > 1 ? QCoreApplication::arguments()[1]
                                  : folder.write("map.png", heightToNormal(test::roughHeight(4096, 4096, 400),
                                                                           {.depth = 0.001}, Depth::Bits8));
    Image image;
    const double decoding = bestMilliseconds([&] { image = test::require(readImage(path)); });
    const double checking = bestMilliseconds([&] { diagnose(image); });
    std::printf("decode %.0f ms, check %.0f ms, ratio %.2f\n", decoding, checking, checking / decoding);
}
