#include "editor/library/ThumbnailMaker.h"

#include "editor/controls/DisplayImage.h"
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

void ThumbnailMaker::draw(const Material& material, BackgroundRenderer& renderer, Thumbnail& thumbnail) {
    const DocumentState state{{{.material = material}}, thumbnailPreview()};
    Progress progress;
    const Assets assets = loadAssets(Needs(state), {}, m_cache, progress);
    m_stage.model = assets.model;
    if (assets.environment.value)
        m_stage.environment = assets.environment;
    thumbnail.problems = assets.errors();
    if (const Result<Image> picture = renderer.picture(makeScene(state, assets), {side, side}, true))
        thumbnail.picture = toQImage(*picture);
    else
        thumbnail.problems << picture.error();
}

Thumbnail ThumbnailMaker::make(const QString& presetPath, BackgroundRenderer& renderer) try {
    Thumbnail thumbnail{.files = {presetPath}};
    Warnings unknownKeys;
    const Result<Preset> preset = readMatFile(presetPath, unknownKeys);
    if (!preset) {
        thumbnail.problems << preset.error();
        return thumbnail;
    }
    const Material& material = preset->material;
    for (const Map& map : material.maps.values)
        if (!map.path.isEmpty())
            thumbnail.files << map.path;

    // A second copy under the maps' stamps saves reading the maps to find the first.
    const QString quickPath = cachePath(material, byStamp);
    if (thumbnail.picture.load(quickPath, "png"))
        return thumbnail;
    const QString contentPath = cachePath(material, byContent);
    const bool wasCached = thumbnail.picture.load(contentPath, "png");
    if (!wasCached)
        draw(material, renderer, thumbnail);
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
