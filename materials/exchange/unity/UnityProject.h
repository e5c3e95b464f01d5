#pragma once

#include "materials/core/Limits.h"
#include "materials/core/Progress.h"
#include "materials/core/Result.h"

#include <QHash>
#include <QSet>

#include <deque>

namespace relievo {

/// Finds assets by the GUIDs in their .meta files. It reads no more of the project than it must, nearest to
/// the material first.
class UnityProject {
public:
    /// It looks at `maxEntries` files and folders at most.
    UnityProject(const QString& materialPath, const Progress* progress,
                 int maxEntries = limits::searchedEntries);

    /// The asset's path, which may have only its .meta left; empty if no .meta has the GUID.
    QString find(const QString& guid);
    /// For a message, after `find` gave nothing: why, and what to do.
    [[nodiscard]] QString whyNotFound(const QString& guid) const;

private:
    struct Folder {
        QString path;
        int levelsBelow;
    };
    [[nodiscard]] bool mayGoOn() const;
    void readFolder(const Folder& folder);

    const Progress* m_progress;
    int m_maxEntries;
    std::deque<Folder> m_roots;
    std::deque<Folder> m_waiting;
    QSet<QString> m_visited;
    QHash<QString, QString> m_assets;
    int m_entryCount = 0;
};

} // namespace relievo
