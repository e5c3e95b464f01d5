#pragma once

#include "materials/exchange/common/ImageShipping.h"

#include <QHash>
#include <QStringList>

#include <vector>

namespace relievo {

/// What an export consists of, before any of it is on disk.
class ExportFiles {
public:
    struct File {
        /// From the export's folder, with `/`.
        QString name;
        QByteArray bytes;
    };
    /// An image that was written, as a file or inside one.
    struct WrittenImage {
        QString name;
        QString part;
        QString channelText;
        std::vector<ChannelUse> channels;
        Averaging averaging;
        qsizetype fileBytes;
        /// Without its bytes.
        ShippedImage shipped;
    };
    /// What an image is called. The target's own name is `usual`; a pattern is filled with the other two.
    struct ImageName {
        QString folder;
        QString usual;
        QString material;
        QString map;
    };

    ImageOptions options;
    /// The images are read back, for showing them as shipped.
    bool decodesImages = false;
    /// Of the material that is being written, if `options` ask for roughening.
    NormalSpread spread;
    std::vector<WrittenImage> images;

    /// The materials' own files first.
    std::vector<File> files;
    /// The parameters that the losses speak of.
    QStringList droppedKeys;

    void addMain(const QString& name, const QByteArray& bytes);
    /// Gives it its size, format and name.
    File encodeImage(const ImageName& name, const PackedImage& image, Wrap wrap);
    /// The same, as one of the files. Returns its name.
    QString addImage(const ImageName& name, const PackedImage& image, Wrap wrap);

    /// The losses that follow are this part's; with an empty name, the whole export's.
    void startPart(const QString& part) { m_part = part; }
    void drop(const QStringList& keys, const QString& sentence);
    /// One sentence for each thing that is lost. It names the parts, unless all `partCount` lose it.
    [[nodiscard]] QStringList losses(qsizetype partCount) const;

private:
    qsizetype m_mainCount = 0;
    QString m_part;
    QStringList m_sentences;
    QHash<QString, QStringList> m_partsLosing;
};

/// Users' text as one path element that is also harmless in a line of any of the formats.
QString plainName(const QString& text);

/// The folder for the images of a file such as "wall.mtl": "wall_mtl/". Exports that differ only in format
/// keep apart this way, and none lands among the artist's own textures.
QString imageFolderFor(const QString& mainName);

/// To six places, without an exponent.
QString decimal(double value);

} // namespace relievo
