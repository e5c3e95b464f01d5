#include "materials/core/Result.h"

#include <QDir>

namespace relievo {

QString Error::message() const {
    return file.isEmpty() ? cause : QDir::toNativeSeparators(file) + ": " + cause;
}

QString Error::brief() const {
    return file.isEmpty() ? cause : QFileInfo(file).fileName() + ": " + cause;
}

Error outOfMemory(const QString& file) {
    return {tr("There is not enough memory for this. Close other programs, or use smaller files."), file};
}

} // namespace relievo
