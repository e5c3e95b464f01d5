#include "editor/library/Thumbnails.h"

#include "editor/library/ThumbnailMaker.h"
#include "viewport/widget/BackgroundRenderer.h"

namespace relievo {
namespace {

/// About 30 MB of pictures beyond those in view.
constexpr std::size_t maxSpareTiles = 300;

} // namespace

Thumbnails::Thumbnails(const QString& cacheFolder)
    : m_maker(std::make_unique<ThumbnailMaker>(cacheFolder)),
      m_renderer(std::make_unique<BackgroundRenderer>()) {
    connect(&m_watcher, &FileWatcher::changed, this, &Thumbnails::remake);
}

Thumbnails::~Thumbnails() = default;

const Thumbnails::Tile* Thumbnails::find(const QString& presetPath) const {
    const auto found = m_tiles.find(presetPath);
    return found == m_tiles.end() ? nullptr : &found->second;
}

void Thumbnails::setInView(const QStringList& presetPaths) {
    if (presetPaths == m_inView)
        return;
    // What comes back into view was not watched meanwhile, so it is looked at again.
    QStringList waiting = presetPaths;
    waiting.removeIf(
        [&](const QString& path) { return m_inView.contains(path) && !m_waiting.contains(path); });
    m_waiting = waiting;
    m_inView = presetPaths;
    if (m_tiles.size() > std::size_t(m_inView.size()) + maxSpareTiles)
        std::erase_if(m_tiles, [&](const auto& tile) { return !m_inView.contains(tile.first); });
    watchThoseInView();
    makeNext();
}

void Thumbnails::setPaused(bool isPaused) {
    m_isPaused = isPaused;
    makeNext();
}

void Thumbnails::makeNext() {
    if (m_isMaking || m_isPaused || m_waiting.isEmpty())
        return;
    m_isMaking = true;
    m_renderer->start([this, &renderer = *m_renderer, path = m_waiting.takeFirst()] {
        QMetaObject::invokeMethod(
            this, [this, path, thumbnail = m_maker->make(path, renderer)] { take(path, thumbnail); },
            Qt::QueuedConnection);
    });
}

void Thumbnails::take(const QString& presetPath, const Thumbnail& thumbnail) {
    m_isMaking = false;
    Tile& tile = m_tiles[presetPath];
    const bool hasNewFiles = tile.files != thumbnail.files;
    tile = {QPixmap::fromImage(thumbnail.picture), thumbnail.problems, thumbnail.files};
    if (hasNewFiles && m_inView.contains(presetPath)) {
        watchThoseInView();
        m_waiting << presetPath; // for a save between the reading and the watch
    }
    makeNext();
    Q_EMIT changed();
}

void Thumbnails::watchThoseInView() {
    QStringList files;
    for (const QString& path : m_inView)
        if (const Tile* tile = find(path))
            files << tile->files;
    m_watcher.setFiles(files);
}

void Thumbnails::remake(const QStringList& changedFiles) {
    const auto hasChanged = [&](const QString& file) { return changedFiles.contains(file); };
    for (const QString& path : m_inView)
        if (const Tile* tile = find(path); tile && !m_waiting.contains(path) &&
                                           std::any_of(tile->files.begin(), tile->files.end(), hasChanged))
            m_waiting << path;
    makeNext();
}

} // namespace relievo
