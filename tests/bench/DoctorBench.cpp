// doctor_bench MAP: times checking a normal map against decoding it, for bench.py.

#include "materials/doctor/Diagnosis.h"
#include "materials/image/ImageFile.h"
#include "tests/bench/Timing.h"
#include "tests/support/TestFiles.h"

#include <QCoreApplication>

#include <cstdio>

int main(int argc, char** argv) {
    using namespace relievo;
    using namespace relievo::bench;
    const QCoreApplication application(argc, argv);
    const QString path = QCoreApplication::arguments().value(1);
    Image image;
    const double decoding =
        medianOfFive([&] { return millisecondsOf([&] { image = test::require(readImage(path)); }); });
    const double checking = medianOfFive([&] { return millisecondsOf([&] { diagnose(image); }); });
    std::printf(R"({"decoding": %f, "checking": %f})", decoding, checking);
}
