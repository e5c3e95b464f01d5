#include "materials/exchange/unity/UnityProject.h"

#include "materials/core/Files.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTextStream>

namespace relievo {
namespace {

bool isBuiltIn(const QString& guid) {
    return guid.startsWith(QString(16, '0')) && guid.endsWith(QString(15, '0'));
}

/// It is on the second line, and a project has too many .meta files to parse each whole.
QString guidIn(const QString& metaPath) {
    static const QRegularExpression line(R"((*ANYCRLF)^guid:\s*["']?(\w+))",
                                         QRegularExpression::MultilineOption);
    return line.match(QTextStream(readFileStart(metaPath, 512)).readAll()).captured(1).toLower();
}

} // namespace

UnityProject::UnityProject(const QString& materialPath, const Progress* progress, int maxEntries)
    : m_progress(progress), m_maxEntries(maxEntries) {
    constexpr int everyLevel = limits::searchedEntries;
    const QDir own = QFileInfo(absolutePath(materialPath)).dir();
    // Folders within a project are often called Assets too, so every one above the material counts.
    QDir above = own;
    do {
        if (above.dirName() == "Assets" || above.dirName() == "Packages")
            for (const char* name : {"Assets", "Packages", "Library/PackageCache"})
                m_roots.push_back({QDir::cleanPath(above.path() + "/../" + name), everyLevel});
    } while (!above.exists("ProjectSettings") && above.cdUp());
    if (m_roots.empty()) { // a pack outside any project, such as Materials beside Textures
        m_roots.push_back({own.path(), limits::folderDepth});
        if (QDir parent = own; parent.cdUp() && !parent.isRoot())
            m_roots.push_back({parent.path(), limits::folderDepth});
    } else {
        m_roots.push_front({own.path(), everyLevel});
    }
}

bool UnityProject::mayGoOn() const {
    return m_entryCount < m_maxEntries && !(m_progress && m_progress->abandoned);
}

void UnityProject::readFolder(const Folder& folder) {
    const QString canonical = QFileInfo(folder.path).canonicalFilePath(); // links may form a ring
    if (canonical.isEmpty() || m_visited.contains(canonical))
        return;
    m_visited << canonical;
    for (QDirIterator entries(folder.path, QDir::AllEntries | QDir::NoDotAndDotDot);
         entries.hasNext() && mayGoOn(); ++m_entryCount) {
        const QFileInfo entry = entries.nextFileInfo();
        if (entry.fileName().startsWith('.')) // as Unity does
            continue;
        if (entry.isDir()) {
            if (folder.levelsBelow > 0 && !entry.fileName().endsWith('~')) // Unity skips those too
                m_waiting.push_back({entry.filePath(), folder.levelsBelow - 1});
        } else if (entry.suffix().toLower() == "meta") {
            if (const QString guid = guidIn(entry.filePath()); !guid.isEmpty() && !m_assets.contains(guid))
                m_assets[guid] = entry.filePath().chopped(qsizetype(strlen(".meta")));
        }
    }
}

QString UnityProject::find(const QString& guid) {
    while (!isBuiltIn(guid) && !m_assets.contains(guid) && mayGoOn()) {
        std::deque<Folder>& queue = m_waiting.empty() ? m_roots : m_waiting;
        if (queue.empty())
            break;
        const Folder folder = queue.front();
        queue.pop_front();
        readFolder(folder);
    }
    return m_assets.value(guid);
}

QString UnityProject::whyNotFound(const QString& guid) const {
    if (isBuiltIn(guid))
        return tr("it is built into Unity. Use a file of your own.");
    if (m_entryCount >= m_maxEntries)
        return tr("the search for GUID %1 stopped at the limit of %2 files. Copy it and its .meta beside the "
                  "material.")
            .arg(inQuotes(guid), QString::number(m_maxEntries));
    return tr("no .meta file has its GUID, %1. Open the material where it lies in its Unity project.")
        .arg(inQuotes(guid));
}

} // namespace relievo
