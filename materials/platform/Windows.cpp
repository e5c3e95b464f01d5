#include "materials/platform/Platform.h"

#include <QDir>
#include <QScopeGuard>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>

namespace relievo::platform {
namespace {

const UINT consolesCodePage = GetConsoleOutputCP();

/// The console outlives us, and other programs expect its own code page.
void restoreCodePage() {
    SetConsoleOutputCP(consolesCodePage);
}

bool hasWildcard(const QString& text) {
    return text.contains('*') || text.contains('?');
}

/// A wildcard may stand in a folder's name too.
QStringList matchingPaths(const QString& pattern) {
    if (!hasWildcard(pattern))
        return {pattern};
    const qsizetype slash = pattern.lastIndexOf('/');
    // Brackets are ordinary letters in a Windows name.
    const QString name = pattern.mid(slash + 1).replace('[', "[[]");
    QStringList paths;
    for (const QString& parent : slash < 0 ? QStringList{QString()} : matchingPaths(pattern.left(slash))) {
        const QString folder = slash < 0 ? QString() : parent + '/';
        for (const QString& found : QDir(folder).entryList({name}, QDir::AllEntries | QDir::NoDotAndDotDot))
            paths << folder + found;
    }
    return paths;
}

} // namespace

const Qt::CaseSensitivity pathCase = Qt::CaseInsensitive;

QString longPath(const QString& path) {
    const QString whole = QDir::toNativeSeparators(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return whole.startsWith(R"(\\)") ? R"(\\?\UNC)" + whole.mid(1) : R"(\\?\)" + whole;
}

QString listFolder(const QString& folder, const std::function<bool(const FolderEntry&)>& visit) {
    WIN32_FIND_DATAW found{};
    HANDLE search = FindFirstFileW(longPath(QDir(folder).filePath("*")).toStdWString().c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) // an empty drive has no entry at all
        return GetLastError() == ERROR_FILE_NOT_FOUND ? QString() : qt_error_string();
    const QScopeGuard close([&] { FindClose(search); });
    do {
        const QString name = QString::fromWCharArray(found.cFileName);
        if (name != "." && name != ".." &&
            !visit({name, (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0}))
            return {};
    } while (FindNextFileW(search, &found));
    return GetLastError() == ERROR_NO_MORE_FILES ? QString() : qt_error_string();
}

bool isHeldOpen(const QString& path, Access access) {
    // Replacing fails while anyone has the file open, whatever they share.
    const DWORD shared = access == Access::Read ? FILE_SHARE_READ | FILE_SHARE_WRITE : 0;
    HANDLE file = CreateFileW(longPath(path).toStdWString().c_str(), GENERIC_READ, shared, nullptr,
                              OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(file);
    return false;
}

void lowerThreadPriority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

// `raise` would exit with 3, which means "no OpenGL" to scripts.
void endBySignal(int /*number*/) {
    std::fflush(nullptr);
    restoreCodePage();
    TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
}

void prepareConsole() {
    SetConsoleOutputCP(CP_UTF8);
    std::atexit(restoreCodePage);
    for (std::FILE* stream : {stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
}

QStringList withWildcardsExpanded(const QStringList& arguments) {
    QStringList expanded;
    for (const QString& argument : arguments) {
        const QStringList paths =
            hasWildcard(argument) ? matchingPaths(QDir::fromNativeSeparators(argument)) : QStringList();
        expanded << (paths.isEmpty() ? QStringList{argument} : paths);
    }
    return expanded;
}

} // namespace relievo::platform
