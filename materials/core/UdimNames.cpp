#include "materials/core/UdimNames.h"

#include "materials/core/Files.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace relievo {
namespace {

constexpr int tileRows = 10;

const QRegularExpression& tileNumber() {
    static const QRegularExpression number(R"([._]\K1[01]\d\d(?=\.\w+$))");
    return number;
}

std::map<int, QString> tilesBetween(const QString& start, const QString& end) {
    std::map<int, QString> tiles;
    for (int number = firstUdim; number < firstUdim + udimsInRow * tileRows; ++number)
        if (const QString path = start + QString::number(number) + end; QFileInfo(path).isFile())
            tiles[number] = path;
    return tiles;
}

} // namespace

std::map<int, QString> udimTiles(const QString& path) {
    static const QRegularExpression photograph(R"(^_?[A-Z]{3,4}_$)");
    const QRegularExpressionMatch match = tileNumber().match(path);
    if (!match.hasMatch())
        return {};
    const QString start = path.left(match.capturedStart());
    std::map<int, QString> tiles = tilesBetween(start, path.mid(match.capturedEnd()));
    // After an underscore the number may be a size, or a camera's count of its photographs.
    const bool isOtherNumber =
        start.endsWith('_') &&
        (!tiles.contains(firstUdim) || match.captured() == "1024" || fileName(start).contains(photograph));
    return tiles.size() < 2 || isOtherNumber || !tiles.contains(match.captured().toInt())
               ? std::map<int, QString>()
               : tiles;
}

QString udimPattern(const QString& path) {
    return path.contains(tileNumber()) ? fileName(path).replace(tileNumber(), "<UDIM>") : QString();
}

QStringList withUdimTiles(const QStringList& paths) {
    QStringList all;
    for (const QString& path : paths) {
        all << path;
        for (const auto& [number, tile] : udimTiles(path))
            all << tile;
    }
    all.removeDuplicates();
    return all;
}

QString firstUdimTile(const QString& path) {
    const QString token = "<UDIM>";
    const qsizetype at = path.lastIndexOf(token, -1, Qt::CaseInsensitive);
    const auto tiles =
        at < 0 ? std::map<int, QString>() : tilesBetween(path.left(at), path.mid(at + token.size()));
    return tiles.empty() ? path : tiles.begin()->second;
}

QStringList withoutFurtherUdimTiles(const QStringList& paths) {
    QStringList firsts;
    QSet<QString> covered;
    for (const QString& path : paths) {
        if (covered.contains(path))
            continue;
        const std::map<int, QString> tiles = udimTiles(path);
        firsts << (tiles.empty() ? path : tiles.begin()->second);
        for (const auto& [number, tile] : tiles)
            covered << tile;
    }
    return firsts;
}

QString stemWithoutUdim(const QString& path) {
    static const QRegularExpression number(R"(\.1[01]\d\d$|_1001$)");
    return QFileInfo(path).completeBaseName().remove(number);
}

} // namespace relievo
