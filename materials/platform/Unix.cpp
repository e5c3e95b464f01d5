#include "materials/platform/Platform.h"

#include <QThread>

#include <unistd.h>

#include <csignal>
#include <filesystem>

namespace relievo::platform {

#ifdef Q_OS_MACOS
const Qt::CaseSensitivity pathCase = Qt::CaseInsensitive;
#else
const Qt::CaseSensitivity pathCase = Qt::CaseSensitive;
#endif

QString longPath(const QString& path) {
    return path;
}

bool isSameFile(const QString& one, const QString& other) {
    std::error_code absent;
    return std::filesystem::equivalent(one.toStdString(), other.toStdString(), absent);
}

QString renameOver(const QString& from, const QString& to) {
    std::error_code failure;
    std::filesystem::rename(from.toStdString(), to.toStdString(), failure);
    return failure ? QString::fromStdString(failure.message()) : QString();
}

bool makeHardLink(const QString& file, const QString& name) {
    std::error_code failure;
    std::filesystem::create_hard_link(file.toStdString(), name.toStdString(), failure);
    return !failure;
}

QString listFolder(const QString& folder, const std::function<bool(const FolderEntry&)>& visit) {
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(folder.toStdString(), failure), end;
         !failure && entry != end; entry.increment(failure)) {
        const std::string bytes = entry->path().filename();
        const QString name = QString::fromStdString(bytes);
        std::error_code isUnknown;
        if (!visit({name, entry->is_directory(isUnknown), name.toStdString() == bytes}))
            break;
    }
    return failure ? QString::fromStdString(failure.message()) : QString();
}

bool isHeldOpen(const QString& /*path*/, Access /*access*/) {
    return false;
}

void lowerThreadPriority() {
#ifdef Q_OS_LINUX
    // Linux ignores Qt's low priorities, and gives each thread a niceness of its own.
    static thread_local const int niceness = nice(5);
    std::ignore = niceness;
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

void endBySignal(int number) {
    std::raise(number);
}

void printText(std::FILE* stream, const QString& text) {
    std::fputs(text.toUtf8().constData(), stream);
}

QStringList withWildcardsExpanded(const QStringList& arguments) {
    return arguments;
}

} // namespace relievo::platform
