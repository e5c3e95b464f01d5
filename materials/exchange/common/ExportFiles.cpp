#include "materials/exchange/common/ExportFiles.h"

#include "materials/core/Files.h"
#include "materials/image/ImageEncoder.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace relievo {
namespace {

/// A PNG's signature and IHDR chunk.
constexpr qsizetype pngHeaderBytes = 33;

/// A whole tEXt chunk: length, type, keyword, text and checksum.
constexpr char markChunk[] = "\0\0\0\x17tEXtSoftware\0Relievo export\x50\xe3\xdc\x07";
constexpr QByteArrayView exportMark(markChunk, sizeof(markChunk) - 1);

} // namespace

void ExportFiles::addMain(const QString& name, const QByteArray& bytes) {
    files.insert(files.begin() + m_mainCount++, {name, bytes});
}

QString ExportFiles::addPng(const QString& name, const Image& image) {
    files.push_back({name, pngBytes(image)});
    return name;
}

void ExportFiles::drop(const QStringList& keys, const QString& sentence) {
    droppedKeys << keys;
    if (!m_partsLosing.contains(sentence))
        m_sentences << sentence;
    m_partsLosing[sentence] << m_part;
}

QStringList ExportFiles::losses(qsizetype partCount) const {
    QStringList lines;
    for (const QString& sentence : m_sentences) {
        const QStringList parts = m_partsLosing[sentence];
        const bool isGeneral = parts.size() >= partCount || parts.front().isEmpty();
        lines << (isGeneral ? sentence : quotedList(parts) + ": " + sentence);
    }
    return lines;
}

QByteArray pngBytes(const Image& image) {
    QByteArray png = *encodeImage(image, "image.png"); // PNG takes every image
    png.insert(pngHeaderBytes, exportMark);
    return png;
}

bool isExportedPng(const QString& path) {
    return readFileStart(path, pngHeaderBytes + exportMark.size()).endsWith(exportMark);
}

QString plainName(const QString& text) {
    // In an .mtl, # starts a comment and a word that starts with - is an option.
    static const QRegularExpression special(R"([#\p{Cc}\x{FFFE}\x{FFFF}]|(?<![^ ])-)");
    return safeFileName(text.simplified()).replace(special, "_");
}

QString imageFolderFor(const QString& mainName) {
    QString name = mainName;
    if (const qsizetype dot = name.lastIndexOf('.'); dot >= 0)
        name[dot] = '_';
    return plainName(name) + '/';
}

QString decimal(double value) {
    return QString::number(std::round(value * 1e6) / 1e6 + 0.0, 'f', QLocale::FloatingPointShortest);
}

} // namespace relievo
