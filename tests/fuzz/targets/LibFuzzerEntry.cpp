// What libFuzzer calls: relievo-fuzz --target=NAME CORPUS_FOLDER [-flag=value...]

#include "materials/core/Files.h"
#include "tests/fuzz/targets/FuzzTarget.h"
#include "tests/support/TestFiles.h"

#include <QCoreApplication>
#include <QLoggingCategory>

#include <cstdio>

namespace {

using namespace relievo::test;

const FuzzTarget* chosen = nullptr;

} // namespace

/// Puts the target's seeds in the corpus folder. With no such target, lists those that there are.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    QLoggingCategory::setFilterRules("default.warning=false"); // Qt warns of each path with a NUL
    const QStringList arguments = QCoreApplication::arguments();
    for (const FuzzTarget& target : fuzzTargets())
        if (arguments.value(1) == QString("--target=") + target.name)
            chosen = &target;
    if (!chosen) {
        for (const FuzzTarget& target : fuzzTargets())
            std::puts(target.name);
        std::exit(arguments.size() > 1 ? 2 : 0);
    }
    if (const QString corpus = arguments.value(2); QFileInfo(corpus).isDir())
        for (int number = 0; const QByteArray& seed : chosen->seeds())
            require(relievo::writeFile(corpus + "/seed-" + QString::number(++number), seed));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen->run(QByteArray(reinterpret_cast<const char*>(data), qsizetype(size)));
    return 0;
}
