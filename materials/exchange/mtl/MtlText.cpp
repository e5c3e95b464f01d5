#include "materials/exchange/mtl/MtlText.h"

#include "materials/exchange/common/ImportedMaterial.h"

#include <QRegularExpression>
#include <QTextStream>

namespace relievo {
namespace {

/// Line by line, so that a name reads the same here as in its OBJ, whatever else the file holds.
QString decodeMtl(const QByteArray& bytes) {
    if (QStringConverter::encodingForData(bytes))
        return QTextStream(bytes).readAll();
    QString text;
    for (const QByteArray& line : bytes.split('\n'))
        text += nameFromBytes(line) + '\n';
    return text;
}

/// Moves `rest` on to the next word.
QStringView takeWord(QStringView& rest) {
    const auto* end = std::find_if(rest.begin(), rest.end(), [](QChar letter) { return letter.isSpace(); });
    const QStringView word(rest.begin(), end);
    rest = rest.mid(word.size());
    while (!rest.isEmpty() && rest.front().isSpace())
        rest = rest.mid(1);
    return word;
}

std::vector<double> takeNumbers(QStringView& rest, std::size_t max) {
    std::vector<double> numbers;
    for (QStringView after = rest; numbers.size() < max; rest = after) {
        const std::optional<double> number = readNumber(takeWord(after));
        if (!number)
            break;
        numbers.push_back(*number);
    }
    return numbers;
}

bool takeNumberOption(const QString& option, QStringView& rest, MtlTexture& texture) {
    const bool isVector = option == "-s" || option == "-o" || option == "-t";
    std::vector<double> numbers = takeNumbers(rest, isVector ? 3 : option == "-mm" ? 2 : 1);
    if (numbers.empty())
        return false;
    numbers.push_back(option == "-s" || option == "-mm" ? 1 : 0); // the second number's default
    const Pair pair{numbers[0], numbers[1]};
    if (option == "-s")
        texture.tiling.scale = pair;
    else if (option == "-o")
        texture.tiling.offset = pair;
    else if (option == "-bm")
        texture.bumpScale = pair.x;
    else if ((option == "-mm" && pair != Pair{0, 1}) || (option == "-t" && pair != Pair()))
        texture.otherOptions << option;
    return true;
}

void takeWordOption(const QString& option, QStringView& rest, MtlTexture& texture) {
    const QString word = takeWord(rest).toString().toLower();
    if (option == "-clamp")
        texture.tiling.wrapU = texture.tiling.wrapV = word == "on" ? Wrap::Clamp : Wrap::Repeat;
    if (const qsizetype channel = QStringList{"r", "g", "b", "m"}.indexOf(word);
        option == "-imfchan" && channel >= 0)
        texture.channel = Channel(channel);
}

} // namespace

MtlText splitMtl(const QByteArray& bytes) {
    const QString text = decodeMtl(bytes).replace("\r\n", "\n").replace('\r', '\n');
    MtlText mtl;
    std::vector<MtlStatement>* current = nullptr;
    QString joined;
    int number = 0;
    for (const QStringView part : qTokenize(text, u'\n')) {
        ++number;
        joined += part.trimmed();
        if (joined.endsWith('\\') && !joined.startsWith('#')) {
            joined.back() = ' ';
            continue;
        }
        const QString line = std::exchange(joined, {}).trimmed();
        QStringView rest = line;
        const QString keyword = takeWord(rest).toString();
        if (keyword.toLower() == "newmtl") {
            const auto [entry, isNew] = mtl.statements.try_emplace(rest.toString());
            if (isNew)
                mtl.names << entry->first;
            current = &entry->second;
        } else if (current && !keyword.isEmpty() && !keyword.startsWith('#')) {
            current->push_back({number, keyword, rest.toString()});
        }
    }
    return mtl;
}

std::vector<double> mtlNumbers(const QString& arguments, std::size_t max) {
    QStringView rest = QStringView(arguments).left(arguments.indexOf('#'));
    const std::vector<double> numbers = takeNumbers(rest, max);
    return rest.isEmpty() ? numbers : std::vector<double>();
}

std::optional<MtlTexture> mtlTexture(const QString& arguments) {
    static const QStringList numberOptions{"-s", "-o", "-t", "-mm", "-bm", "-boost", "-texres"};
    static const QStringList wordOptions{"-clamp", "-imfchan", "-blendu",    "-blendv",
                                         "-cc",    "-type",    "-colorspace"};
    MtlTexture texture;
    QStringView rest = arguments;
    for (QStringView after = rest;; rest = after) {
        const QString option = takeWord(after).toString().toLower();
        if (wordOptions.contains(option))
            takeWordOption(option, after, texture);
        else if (!numberOptions.contains(option))
            break;
        else if (!takeNumberOption(option, after, texture))
            return std::nullopt;
    }
    // A name may hold a #, so only one after its extension starts a comment. Some exporters put options
    // there.
    static const QRegularExpression afterName(R"(\.[A-Za-z]\w{1,3}"?\K\s++(#|-bm\s++(\S++)$))");
    const QRegularExpressionMatch match = afterName.match(rest.toString());
    texture.name = rest.left(match.capturedStart()).toString();
    if (const std::optional<double> scale = readNumber(match.captured(2)))
        texture.bumpScale = scale;
    if (texture.name.startsWith('"') && texture.name.endsWith('"'))
        texture.name = texture.name.mid(1, texture.name.size() - 2);
    return texture;
}

} // namespace relievo
