#include "viewport/meshfile/MeshTextures.h"

#include "materials/core/NamedPath.h"
#include "materials/core/Scratch.h"
#include "materials/image/ImageEncoder.h"
#include "materials/image/ImageRows.h"
#include "viewport/meshfile/AssimpFiles.h"

#include <QDir>

#include <assimp/texture.h>

namespace relievo {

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
    QString named = namedPath(mesh.dir(), forward);
    if (QString found = findNamedFile(named); !found.isEmpty())
        return found;

    QStringList folders{mesh.path()};
    for (const QString& subfolder :
         {forward.section('/', -2, -2), QString("textures"), mesh.completeBaseName() + ".fbm"})
        for (const QString& parent : {mesh.path(), mesh.path() + "/.."})
            folders << findIgnoringCase(parent, subfolder, true);
    folders.removeAll(QString());
    for (const QString& folder : folders)
        if (QString found = findIgnoringCase(folder, forward.section('/', -1), false); !found.isEmpty())
            return found;
    return named;
}

Result<QString> storeEmbeddedTexture(const aiTexture& texture, const QString& stem, Scratch& scratch) {
    if (texture.mHeight == 0) { // a whole image file, mWidth bytes long
        const QString extension =
            texture.achFormatHint[0] ? QString::fromLatin1(texture.achFormatHint) : "png";
        return scratch.store(
            stem + '.' + extension,
            QByteArray::fromRawData(reinterpret_cast<const char*>(texture.pcData), texture.mWidth));
    }
    const Image image = generateImage(
        int(texture.mWidth), int(texture.mHeight), 4, Depth::Bits8, [&](int y, std::span<Rgba> pixels) {
            const aiTexel* texel = texture.pcData + std::size_t(y) * texture.mWidth;
            for (Rgba& pixel : pixels) {
                const aiColor4D color = *texel++;
                pixel = {color.r, color.g, color.b, color.a};
            }
        });
    const Result<QByteArray> png = encodeImage(image, stem + ".png");
    if (!png)
        return png.error();
    return scratch.store(stem + ".png", *png);
}

} // namespace relievo
