// relievo-generate FOLDER: makes the presets and panoramas that ship with Relievo.

#include "materials/core/Files.h"
#include "resources/generator/Generators.h"

#include <QCoreApplication>
#include <QDir>

int main(int argc, char** argv) {
    using namespace relievo;
    const QCoreApplication application(argc, argv);
    const QDir root(absolutePath(QCoreApplication::arguments().value(1, ".")));
    for (const auto& [folder, write] : {std::pair("presets", &generator::writePresets),
                                        std::pair("environments", &generator::writePanoramas)}) {
        root.mkpath(folder);
        if (const Status written = write(root.filePath(folder)); !written) {
            qCritical("%s", qPrintable(written.error().message()));
            return 1;
        }
    }
    return 0;
}
