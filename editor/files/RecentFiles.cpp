#include "editor/files/RecentFiles.h"

#include <QDir>
#include <QSettings>

namespace relievo {

QStringList RecentFiles::paths() const {
    QStringList files = m_settings.value("recentFiles").toStringList();
    files.removeIf(QDir::isRelativePath); // only damage leaves such entries
    return files;
}

void RecentFiles::add(const QString& path) {
    constexpr int maxFiles = 10;
    QStringList files = QStringList{path} + paths();
    files.removeDuplicates();
    m_settings.setValue("recentFiles", files.mid(0, maxFiles));
}

} // namespace relievo
