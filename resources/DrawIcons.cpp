// relievo-draw-icons FOLDER SVG...: draws each as a PNG, so that the editor needs no SVG library, and the
// program's own icon also as Windows's .ico and macOS's .icns.

#include "materials/core/Files.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDataStream>
#include <QDir>
#include <QImage>
#include <QPainter>
#include <QSvgRenderer>

#include <array>
#include <map>

namespace {

QByteArray drawPng(QSvgRenderer& drawing, int side) {
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawing.render(&painter);
    painter.end();
    QBuffer png;
    image.save(&png, "png");
    return png.data();
}

QByteArray packIco(QSvgRenderer& drawing) {
    constexpr std::array sides{16, 24, 32, 48, 64, 256};
    constexpr qsizetype directoryBytes = 6 + 16 * sides.size();
    QByteArray directory;
    QByteArray pictures;
    QDataStream out(&directory, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out << quint16(0) << quint16(1) << quint16(sides.size());
    for (const int side : sides) {
        const QByteArray png = drawPng(drawing, side);
        // Width and height (0 means 256), no palette, one plane, 32 bits, length, offset.
        out << quint8(side) << quint8(side) << quint16(0) << quint16(1) << quint16(32) << quint32(png.size())
            << quint32(directoryBytes + pictures.size());
        pictures += png;
    }
    return directory + pictures;
}

QByteArray icnsChunk(const char* type, const QByteArray& contents) {
    QByteArray length;
    QDataStream(&length, QIODevice::WriteOnly) << quint32(8 + contents.size());
    return type + length + contents;
}

QByteArray packIcns(QSvgRenderer& drawing) {
    constexpr std::pair<const char*, int> entries[] = {{"ic11", 32},  {"ic12", 64},  {"ic07", 128},
                                                       {"ic08", 256}, {"ic09", 512}, {"ic10", 1024}};
    QByteArray chunks;
    for (const auto& [type, side] : entries)
        chunks += icnsChunk(type, drawPng(drawing, side));
    return icnsChunk("icns", chunks);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList paths = QCoreApplication::arguments().mid(1);
    const QDir folder(paths.value(0));
    folder.mkpath(".");
    for (const QString& path : paths.mid(1)) {
        constexpr int side = 96; // Qt reduces it smoothly, for any pixel ratio
        const QString name = QFileInfo(path).baseName();
        QSvgRenderer drawing(path);
        std::map<QString, QByteArray> files{{name + ".png", drawPng(drawing, side)}};
        if (name == "relievo")
            files.insert({{name + ".ico", packIco(drawing)}, {name + ".icns", packIcns(drawing)}});
        for (const auto& [file, bytes] : files)
            if (!drawing.isValid() || !relievo::writeFile(folder.filePath(file), bytes)) {
                qCritical("%s cannot be drawn into %s", qPrintable(path), qPrintable(folder.path()));
                return 1;
            }
    }
    return 0;
}
