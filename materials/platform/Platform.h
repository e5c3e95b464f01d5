#pragma once

#include <QStringList>

#include <cstdio>
#include <functional>

// What differs between Windows and the rest. Each has a file of its own.

namespace relievo::platform {

/// Whether names that differ only by case are two files.
extern const Qt::CaseSensitivity pathCase;

/// For a library other than Qt, which would fail on a path of over 260 letters on Windows. Not for `stat` or
/// `std::filesystem`: Windows' C library takes the `?` in such a path for a wildcard, though Wine's does not.
QString longPath(const QString& path);

bool isSameFile(const QString& one, const QString& other);
/// Unlike Qt's own renaming, this replaces `to`, in one step. Returns why it could not, or nothing.
QString renameOver(const QString& from, const QString& to);
/// Gives the file a second name. False on a disk that has none.
bool makeHardLink(const QString& file, const QString& name);

struct FolderEntry {
    QString name;
    bool isFolder = false;
    /// False if Qt cannot open it, because its name is not UTF-8.
    bool isReachable = true;
};
/// Calls `visit` for each entry, until that gives false. Returns why the folder cannot be read, or nothing.
/// QDirIterator would pass over that, and over an unreachable name, without a word.
QString listFolder(const QString& folder, const std::function<bool(const FolderEntry&)>& visit);

enum class Access { Read, Replace };
/// Whether another program keeps us from the file for now, as paint programs do on Windows while they save.
bool isHeldOpen(const QString& path, Access access);

/// For good: the calling thread gives way to others where cores are few, but is never starved.
void lowerThreadPriority();

/// Ends the program as that signal would have, had it not been caught.
void endBySignal(int number);

/// In UTF-8 with plain line ends, or as a console needs it.
void printText(std::FILE* stream, const QString& text);
/// Turns `*` and `?` into the files that match, where the shell leaves that to the program.
QStringList withWildcardsExpanded(const QStringList& arguments);

} // namespace relievo::platform
