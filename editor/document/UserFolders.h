#pragma once

#include <QString>

class QSettings;

namespace relievo {

enum class UserFolder { Library, Thumbnails, Recovery, Templates };

/// Where the settings put it, or else the system's usual place. It need not exist yet.
QString userFolder(const QSettings& settings, UserFolder which);

} // namespace relievo
