// doctor_bench FOLDER PATTERN...: only decodes those images, on all cores, for bench.py to compare `check`
// with.

#include "materials/core/Parallel.h"
#include "materials/image/ImageFile.h"
#include "tests/support/TestFiles.h"

#include <QCoreApplication>
#include <QDirIterator>

int main(int argc, char** argv) {
    using namespace relievo;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    QStringList paths;
    for (QDirIterator files(arguments.value(1), arguments.mid(2), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        paths << files.next();
    parallelRanges(paths.size(), 1, [&](std::size_t index, std::size_t) {
        test::require(readImage(paths.at(qsizetype(index))));
    });
}
