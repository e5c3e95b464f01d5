#include "editor/document/UserFolders.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace relievo {

QString userFolder(const QSettings& settings, UserFolder which) {
    struct Place {
        const char* key;
        QStandardPaths::StandardLocation parent;
        const char* name;
    };
    static constexpr Place places[] = {{"libraryFolder", QStandardPaths::AppDataLocation, "/library"},
                                       {"thumbnailFolder", QStandardPaths::CacheLocation, "/thumbnails"},
                                       {"recoveryFolder", QStandardPaths::AppLocalDataLocation, "/recovery"},
                                       {"templateFolder", QStandardPaths::AppDataLocation, "/templates"}};
    const Place& place = places[int(which)];
    const QString chosen = settings.value(place.key).toString();
    return QDir::cleanPath(
        QDir::isAbsolutePath(chosen) ? chosen : QStandardPaths::writableLocation(place.parent) + place.name);
}

} // namespace relievo
