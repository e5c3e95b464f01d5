#pragma once

#include "editor/jobs/FileWatcher.h"

#include <QPixmap>

namespace relievo {

class BackgroundRenderer;
class ThumbnailMaker;
struct Thumbnail;

/// Keeps pictures of the presets that are in view: made in the background, and again when their files change.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    struct Tile {
        /// Null if the preset is broken.
        QPixmap picture;
        Warnings problems;
        QStringList files;
    };

    explicit Thumbnails(const QString& cacheFolder);
    ~Thumbnails() override;

    /// In the order in which they are wanted.
    void setInView(const QStringList& presetPaths);
    /// Null until it has been made.
    [[nodiscard]] const Tile* find(const QString& presetPath) const;
    /// Nothing new is begun while paused.
    void setPaused(bool isPaused);
    [[nodiscard]] bool isBusy() const { return m_isMaking || !m_waiting.isEmpty(); }

Q_SIGNALS:
    void changed();

private:
    void makeNext();
    void take(const QString& presetPath, const Thumbnail& thumbnail);
    void watchThoseInView();
    void remake(const QStringList& changedFiles);

    std::map<QString, Tile> m_tiles;
    QStringList m_inView;
    QStringList m_waiting;
    bool m_isMaking = false;
    bool m_isPaused = false;
    FileWatcher m_watcher;
    std::unique_ptr<ThumbnailMaker> m_maker;
    std::unique_ptr<BackgroundRenderer> m_renderer; // last, because its thread uses the maker
};

} // namespace relievo
