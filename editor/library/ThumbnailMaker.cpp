#include "editor/library/ThumbnailMaker.h"

#include "editor/controls/DisplayImage.h"
#include "editor/document/Formats.h"
#include "editor/document/LibrarySources.h"
#include "editor/document/ThumbnailPreview.h"
#include "materials/core/Limits.h"
#include "materials/model/MatFile.h"
#include "viewport/widget/BackgroundRenderer.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

namespace relievo {
namespace {

constexpr qsizetype maxCachedFiles = 10'000;

QString byStamp(const QString& path) {
    const FileStamp stamp = fileStamp(path);
    return path + QString(" %1 %2 %3").arg(stamp.size).arg(stamp.modified).arg(stamp.changed);
}

QString byContent(const QString& path) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    if (QFile file(path); checkReadable(path, limits::imageFileBytes) && file.open(QIODevice::ReadOnly))
        hash.addData(&file);
    return hash.result().toHex();
}

void removeOldest(const QDir& folder) {
    static const QRegularExpression ours("^[0-9a-f]{32}\\.png$");
    if (qsizetype(folder.count()) > maxCachedFiles)
        for (const QString& name :
             folder.entryList(QDir::Files, QDir::Time).filter(ours).mid(maxCachedFiles / 2))
            QFile::remove(folder.filePath(name));
}

} // namespace

QString ThumbnailMaker::cachePath(Material material, QString (*identify)(const QString&)) const {
    QCryptographicHash hash(QCryptographicHash::Md5);
    hash.addData(QByteArray(RELIEVO_VERSION));
    material.name.clear();
    for (Map& map : material.maps.values)
        hash.addData((map.path.isEmpty() ? "-" : identify(std::exchange(map.path, {}))).toUtf8());
    hash.addData(matFileBytes({material, thumbnailPreview()}, {}));
    return m_folder + '/' + hash.result().toHex() + ".png";
}

// A cache that cannot be written costs only time, so that is no error.
void ThumbnailMaker::store(const QImage& picture, const QString& path) {
    if (!std::exchange(m_hasStored, true))
        removeOldest(m_folder);
    QDir().mkpath(m_folder);
    if (QSaveFile file(path); file.open(QIODevice::WriteOnly) && picture.save(&file, "png"))
        file.commit();
}

void ThumbnailMaker::draw(const Material& material, AssetCache& cache, BackgroundRenderer& renderer,
                          Thumbnail& thumbnail) {
    const DocumentState state{{{.material = material}}, thumbnailPreview()};
    Progress progress;
    const Assets assets = loadAssets(Needs(state), {}, cache, progress);
    m_stage.model = assets.model;
    if (assets.environment.value)
        m_stage.environment = assets.environment;
    thumbnail.problems = assets.errors();
    if (const Result<Image> picture = renderer.picture(makeScene(state, assets), {side, side}, true))
        thumbnail.picture = toQImage(*picture);
    else
        thumbnail.problems << picture.error();
}

/// Finding such a material means decoding its maps, so the picture is kept under the file's own name, with a
/// list of the files that it came from.
Thumbnail ThumbnailMaker::makeFromSources(const QString& path, BackgroundRenderer& renderer) {
    const auto stampsOf = [](const QStringList& files) {
        QString stamps = RELIEVO_VERSION;
        for (const QString& file : files)
            stamps += byStamp(file);
        return stamps;
    };
    const QString cached =
        m_folder + '/' + QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Md5).toHex() + ".png";
    Thumbnail thumbnail{QImage(cached, "png")};
    thumbnail.files = thumbnail.picture.text("files").split('\n');
    if (!thumbnail.picture.isNull() && thumbnail.picture.text("stamps") == stampsOf(thumbnail.files))
        return thumbnail;

    thumbnail = {.files = {path}};
    if (fileKind(path) == FileKind::Image) // a map may join its set
        thumbnail.files << QFileInfo(path).path();
    AssetCache cache; // its own, so that an unpacked zip goes again
    Progress progress;
    const Result<Sources> sources = readAsPreset({.files = {path}}, cache, progress);
    if (!sources || !sources->preset) {
        thumbnail.problems << sources.error();
        return thumbnail;
    }
    const Material& material = sources->preset->material;
    thumbnail.files << mapPaths(material);
    thumbnail.files.removeIf([&](const QString& file) { return cache.scratch().holds(file); });
    const QString stamps = stampsOf(thumbnail.files);
    draw(material, cache, renderer, thumbnail);
    thumbnail.picture.setText("files", thumbnail.files.join('\n'));
    thumbnail.picture.setText("stamps", stamps);
    if (thumbnail.problems.isEmpty())
        store(thumbnail.picture, cached);
    return thumbnail;
}

Thumbnail ThumbnailMaker::make(const QString& presetPath, BackgroundRenderer& renderer) try {
    Thumbnail thumbnail{.files = {presetPath}};
    if (fileKind(presetPath) != FileKind::Preset)
        return makeFromSources(presetPath, renderer);
    Warnings unknownKeys;
    const Result<Preset> preset = readMatFile(presetPath, unknownKeys);
    if (!preset) {
        thumbnail.problems << preset.error();
        return thumbnail;
    }
    const Material& material = preset->material;
    thumbnail.files << mapPaths(material);

    // A second copy under the maps' stamps saves reading the maps to find the first.
    const QString quickPath = cachePath(material, byStamp);
    if (thumbnail.picture.load(quickPath, "png"))
        return thumbnail;
    const QString contentPath = cachePath(material, byContent);
    const bool wasCached = thumbnail.picture.load(contentPath, "png");
    if (!wasCached)
        draw(material, m_cache, renderer, thumbnail);
    const bool haveMapsStayed = quickPath == cachePath(material, byStamp);
    if (thumbnail.problems.isEmpty() && haveMapsStayed) {
        store(thumbnail.picture, quickPath);
        if (!wasCached)
            store(thumbnail.picture, contentPath);
    }
    return thumbnail;
} catch (const std::bad_alloc&) {
    return {.problems = {outOfMemory(presetPath)}};
}

} // namespace relievo
