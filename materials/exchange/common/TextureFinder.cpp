#include "materials/exchange/common/TextureFinder.h"

#include "materials/core/Files.h"
#include "materials/core/NamedPath.h"
#include "materials/core/UdimNames.h"

#include <QDir>
#include <QUrl>

namespace relievo {

QString findNamedFile(const QString& path) {
    const QString forward = QString(path).replace('\\', '/');
    QStringList candidates{path, forward};
    // The escapes are in the part that the mesh wrote; the folder before it may hold a true "%".
    for (qsizetype slash = forward.lastIndexOf('/'); slash > 0 && forward.contains('%');
         slash = forward.lastIndexOf('/', slash - 1))
        candidates << forward.left(slash) + QUrl::fromPercentEncoding(forward.mid(slash).toUtf8());
    for (const QString& candidate : candidates)
        if (QFileInfo(candidate).isFile())
            return absolutePath(candidate);
    return {};
}

QString TextureFinder::findIgnoringCase(const QString& folder, const QString& name, bool isFolder) const {
    const auto [listing, isNew] = m_listings->try_emplace({folder, isFolder});
    if (isNew)
        for (const QString& entry :
             QDir(folder).entryList(isFolder ? QDir::Dirs : QDir::Files, QDir::Name | QDir::Reversed))
            listing->second[entry.toCaseFolded()] = entry;
    const QString entry = listing->second.value(name.toCaseFolded());
    return entry.isEmpty() ? QString() : namedPath(folder, entry);
}

QString TextureFinder::operator()(const QString& name, const QString& meshPath) const {
    const QFileInfo mesh(meshPath);
    const QString forward = QString(name).replace('\\', '/').trimmed();
    QString named = firstUdimTile(namedPath(mesh.dir(), forward));
    if (QString found = findNamedFile(named); !found.isEmpty())
        return found;

    QStringList folders{mesh.path()};
    for (const QString& subfolder :
         {forward.section('/', -2, -2), QString("textures"), mesh.completeBaseName() + ".fbm"})
        for (const QString& parent : {mesh.path(), mesh.path() + "/.."})
            folders << findIgnoringCase(parent, subfolder, true);
    folders.removeAll(QString());
    for (const QString& folder : folders) {
        const QString file = fileName(firstUdimTile(folder + '/' + forward.section('/', -1)));
        if (QString found = findIgnoringCase(folder, file, false); !found.isEmpty())
            return found;
    }
    return named;
}

} // namespace relievo
