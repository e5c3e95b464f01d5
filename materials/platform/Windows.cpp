#include "materials/platform/Platform.h"

#include <QDir>
#include <QScopeGuard>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <optional>

namespace relievo::platform {
namespace {

std::wstring widePath(const QString& path) {
    return longPath(path).toStdWString();
}

/// Its disk and its number there.
std::optional<std::array<DWORD, 3>> fileIdentity(const QString& path) {
    HANDLE file =
        CreateFileW(widePath(path).c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return std::nullopt;
    const QScopeGuard close([&] { CloseHandle(file); });
    BY_HANDLE_FILE_INFORMATION found{};
    if (!GetFileInformationByHandle(file, &found))
        return std::nullopt;
    return std::array{found.dwVolumeSerialNumber, found.nFileIndexHigh, found.nFileIndexLow};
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
            if (!found.startsWith('.') || name.startsWith('.')) // such as the "._" files from a Mac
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

bool isSameFile(const QString& one, const QString& other) {
    const auto identity = fileIdentity(one);
    return identity && identity == fileIdentity(other);
}

QString renameOver(const QString& from, const QString& to) {
    return MoveFileExW(widePath(from).c_str(), widePath(to).c_str(), MOVEFILE_REPLACE_EXISTING)
               ? QString()
               : qt_error_string(int(GetLastError()));
}

bool makeHardLink(const QString& file, const QString& name) {
    return CreateHardLinkW(widePath(name).c_str(), widePath(file).c_str(), nullptr) != 0;
}

QString listFolder(const QString& folder, const std::function<bool(const FolderEntry&)>& visit) {
    WIN32_FIND_DATAW found{};
    HANDLE search = FindFirstFileW(widePath(QDir(folder).filePath("*")).c_str(), &found);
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
    HANDLE file = CreateFileW(widePath(path).c_str(), GENERIC_READ, shared, nullptr, OPEN_EXISTING,
                              FILE_ATTRIBUTE_NORMAL, nullptr);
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
    TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
}

void printText(std::FILE* stream, const QString& text) {
    auto* handle =
        reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))); // NOLINT(performance-no-int-to-ptr)
    if (DWORD unused = 0; GetConsoleMode(handle, &unused)) {
        WriteConsoleW(handle, text.utf16(), DWORD(text.size()), &unused, nullptr);
        return;
    }
    _setmode(_fileno(stream), _O_BINARY);
    std::fputs(text.toUtf8().constData(), stream);
}

QStringList withWildcardsExpanded(const QStringList& arguments) {
    QStringList expanded;
    for (QString argument : arguments) {
        if (argument == "/?")
            argument = "--help";
        const QStringList paths =
            hasWildcard(argument) ? matchingPaths(QDir::fromNativeSeparators(argument)) : QStringList();
        expanded << (paths.isEmpty() ? QStringList{argument} : paths);
    }
    return expanded;
}

} // namespace relievo::platform
