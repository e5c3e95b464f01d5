#include "tests/support/RandomValues.h"

namespace relievo::test {
namespace {

QString joinedPieces(const QStringList& pieces, std::mt19937& random) {
    QString text;
    for (auto count = 1 + random() % 4; count > 0; --count)
        text += pieces[qsizetype(random() % pieces.size())];
    return text;
}

double randomNumber(const Range& range, std::mt19937& random) {
    const double edges[] = {range.min, range.max, std::nextafter(range.min, range.max)};
    return random() % 4 == 0 ? edges[random() % std::size(edges)]
                             : std::uniform_real_distribution(range.sliderMin, range.sliderMax)(random);
}

QString randomPath(std::mt19937& random, const QString& folder) {
    // "cube" and "uniform" are built-in names too.
    const QString path = joinedPieces(
        {"../", "maps/", "cube", "uniform", "a b", "#1", "%2", "\"", "\n", "\u77F3", "\U0001F9F1", "~"},
        random);
    return QDir::cleanPath(QDir(folder).filePath(path.endsWith('/') ? path + "a.png" : path));
}

} // namespace

QString randomText(std::mt19937& random) {
    return joinedPieces({"",   " ",  "brick",  "\"",     "'",          "\\",     "/",
                         "..", "\n", "\r\n",   "\t",     QChar(0),     "<b>",    "&amp;",
                         "%1", "},", "\u00E4", "\u77F3", "\U0001F9F1", "\u202E", "\uFFFD"},
                        random);
}

void dropRedundantTilings(Preset& preset) {
    for (const Parameter& row : parameters())
        if (row.unset && !row.isSetIn(preset))
            row.unset(preset.material);
}

Value randomValue(const Parameter& row, std::mt19937& random, const QString& folder) {
    const auto number = [&] {
        const double any = randomNumber(row.range, random);
        return row.range.isWhole ? std::round(any) : any;
    };
    const auto choice = [&] { return row.choices[random() % row.choices.size()].key; };
    switch (row.kind) {
    case Kind::Toggle:
        return random() % 2 == 0;
    case Kind::Number:
        return number();
    case Kind::Pair:
        return Pair{number(), number()};
    case Kind::Color:
        return Color{number(), number(), number()};
    case Kind::Choice:
        return choice();
    case Kind::Text:
        return randomText(random);
    case Kind::Names:
        return QStringList{randomText(random), randomText(random)};
    case Kind::Files:
        return QStringList{randomPath(random, folder), randomPath(random, folder)};
    case Kind::File:
        break;
    }
    if (random() % 3 != 0)
        return randomPath(random, folder);
    return row.choices.empty() ? QString() : choice();
}

} // namespace relievo::test
