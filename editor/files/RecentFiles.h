#pragma once

#include <QStringList>

class QSettings;

namespace relievo {

/// What File > Open Recent lists, newest first.
class RecentFiles {
public:
    explicit RecentFiles(QSettings& settings) : m_settings(settings) {}

    [[nodiscard]] QStringList paths() const;
    void add(const QString& path);

private:
    QSettings& m_settings;
};

} // namespace relievo
