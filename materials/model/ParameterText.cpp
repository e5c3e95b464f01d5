#include "materials/model/ParameterText.h"

#include "materials/core/NamedPath.h"
#include "materials/core/UdimNames.h"

#include <QColor>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace relievo {
namespace {

std::optional<double> numberIn(const Range& range, const QJsonValue& json) {
    const double number = json.toDouble();
    if (json.isDouble() && number >= range.min && number <= range.max &&
        (!range.isWhole || number == std::floor(number)))
        return number;
    return std::nullopt;
}

/// Empty unless `json` is a list of exactly `count` numbers in range.
std::vector<double> numbersIn(const Range& range, const QJsonValue& json, qsizetype count) {
    const QJsonArray list = json.toArray();
    std::vector<double> numbers;
    for (const auto& item : list)
        if (const auto number = numberIn(range, item))
            numbers.push_back(*number);
    return list.size() == count && qsizetype(numbers.size()) == count ? numbers : std::vector<double>();
}

std::optional<Value> colorFrom(const QJsonValue& json) {
    if (const auto rgb = numbersIn({}, json, 3); !rgb.empty())
        return Color{rgb[0], rgb[1], rgb[2]};
    const QString text = json.toString().trimmed();
    const QColor color(text.startsWith('#') && text.size() == 7 ? text : QString());
    if (!color.isValid())
        return std::nullopt;
    return Color{color.red() / 255.0, color.green() / 255.0, color.blue() / 255.0};
}

std::optional<Value> choiceFrom(const Parameter& row, const QString& text) {
    const QString key = text.trimmed().toLower();
    return row.offers(key) ? std::optional<Value>(key) : std::nullopt;
}

std::optional<Value> fileFrom(const Parameter& row, const QString& text, const QString& folder) {
    if (text.isEmpty())
        return row.choices.empty() ? std::optional<Value>(text) : std::nullopt;
    if (auto builtIn = choiceFrom(row, text))
        return builtIn;
    // Outside Windows a backslash can be part of a name, so a file that exists as written wins.
    const QString asWritten = namedPath(folder, text);
    return QFile::exists(asWritten) ? asWritten
                                    : firstUdimTile(namedPath(folder, QString(text).replace('\\', '/')));
}

std::optional<Value> namesFrom(const QJsonValue& json) {
    QStringList names;
    for (const QJsonValue name : json.toArray())
        if (name.isString())
            names << name.toString();
    return json.isArray() && names.size() == json.toArray().size() ? std::optional<Value>(names)
                                                                   : std::nullopt;
}

std::optional<Value> filesFrom(const Parameter& row, const QJsonValue& json, const QString& folder) {
    std::optional<Value> files = namesFrom(json.isString() ? QJsonArray{json} : json);
    if (!files || std::get<QStringList>(*files).contains(""))
        return std::nullopt;
    for (QString& file : std::get<QStringList>(*files))
        file = std::get<QString>(*fileFrom(row, file, folder));
    return files;
}

std::optional<Value> convert(const Parameter& row, const QJsonValue& json, const QString& folder) {
    switch (row.kind) {
    case Kind::Toggle:
        return json.isBool() ? std::optional<Value>(json.toBool()) : std::nullopt;
    case Kind::Number:
        return numberIn(row.range, json);
    case Kind::Pair:
        if (const auto xy = numbersIn(row.range, json, 2); !xy.empty())
            return Pair{xy[0], xy[1]};
        return std::nullopt;
    case Kind::Color:
        return colorFrom(json);
    case Kind::Choice:
        return choiceFrom(row, json.isDouble() ? jsonText(json) : json.toString());
    case Kind::Text:
        return json.isString() ? std::optional<Value>(json.toString()) : std::nullopt;
    case Kind::File:
        return json.isString() || json.isNull() ? fileFrom(row, json.toString(), folder) : std::nullopt;
    case Kind::Names:
        return namesFrom(json);
    case Kind::Files:
        return filesFrom(row, json, folder);
    }
    return std::nullopt;
}

/// What typed text would be in a file.
QJsonValue typedAsJson(const Parameter& row, const QString& text) {
    const auto number = [](const QString& digits) {
        bool isNumber = false;
        const double value = digits.toDouble(&isNumber);
        return isNumber && std::isfinite(value) ? QJsonValue(value) : QJsonValue();
    };
    const QString word = text.trimmed().toLower();
    if (row.kind == Kind::Toggle) {
        if (QStringList{"true", "on", "yes", "1"}.contains(word))
            return true;
        if (QStringList{"false", "off", "no", "0"}.contains(word))
            return false;
    }
    if (row.kind == Kind::Names || row.kind == Kind::Files) { // JSON's own form serves for names with a comma
        const QJsonDocument list = QJsonDocument::fromJson(text.toUtf8());
        return list.isArray() ? list.array()
                              : QJsonArray::fromStringList(text.trimmed().split(
                                    QRegularExpression(R"(\s*,\s*)"), Qt::SkipEmptyParts));
    }
    if (row.kind == Kind::Number)
        return number(word);
    if ((row.kind == Kind::Pair || row.kind == Kind::Color) && !word.startsWith('#')) {
        QJsonArray list;
        for (const QString& item : QString(word).remove('[').remove(']').split(','))
            list << number(item);
        return list;
    }
    return text;
}

Result<Value> checked(const Parameter& row, const std::optional<Value>& value, const QString& given) {
    if (value)
        return *value;
    return Error{tr("%1 must be %2, not %3.").arg(inQuotes(row.key), allowedValues(row), given)};
}

} // namespace

Result<Value> valueFromJson(const Parameter& row, const QJsonValue& json, const QString& folder) {
    return checked(row, convert(row, json, folder), jsonText(json).left(80));
}

Result<Value> valueFromText(const Parameter& row, const QString& text) {
    return checked(row, convert(row, typedAsJson(row, text), QDir::currentPath()), inQuotes(text));
}

QString jsonText(const QJsonValue& json) {
    // Qt writes only arrays and objects, so the value goes into a list and the brackets come off.
    return QString::fromUtf8(QJsonDocument(QJsonArray() << json).toJson(QJsonDocument::Compact))
        .mid(1)
        .chopped(1);
}

QString valueToJson(const Parameter& row, const Value& value, const QString& folder) {
    if (const auto* on = std::get_if<bool>(&value))
        return jsonText(*on);
    if (const auto* number = std::get_if<double>(&value))
        return jsonText(*number);
    if (const auto* pair = std::get_if<Pair>(&value))
        return QString("[%1, %2]").arg(jsonText(pair->x), jsonText(pair->y));
    if (const auto* color = std::get_if<Color>(&value))
        return QString("[%1, %2, %3]").arg(jsonText(color->r), jsonText(color->g), jsonText(color->b));
    if (const auto* names = std::get_if<QStringList>(&value)) {
        QJsonArray list;
        for (const QString& name : *names)
            list << (row.kind == Kind::Files ? QDir(folder).relativeFilePath(name) : name);
        return jsonText(list);
    }
    const auto& text = std::get<QString>(value);
    if (row.kind != Kind::File || text.isEmpty() || row.offers(text))
        return jsonText(text);
    const QString relative = QDir(folder).relativeFilePath(text);
    return jsonText(choiceFrom(row, relative) ? "./" + relative : relative);
}

QString allowedValues(const Parameter& row) {
    QStringList keys;
    for (const Choice& choice : row.choices)
        keys << choice.key;
    const auto withRange = [&](const QString& text) {
        return text.arg(numberText(row.range.min), numberText(row.range.max),
                        row.range.isWhole ? tr("whole ") : QString());
    };
    switch (row.kind) {
    case Kind::Toggle:
        return tr("true or false");
    case Kind::Number:
        return row.range.wraps ? tr("a number of degrees") : withRange(tr("a %3number from %1 to %2"));
    case Kind::Pair:
        return withRange(tr("two %3numbers from %1 to %2"));
    case Kind::Color:
        return tr("three numbers from 0 to 1, or #rrggbb");
    case Kind::Choice:
        return tr("one of %1").arg(keys.join(", "));
    case Kind::Text:
        return tr("text");
    case Kind::Names:
        return tr("a list of names");
    case Kind::Files:
        return tr("a list of files' paths");
    case Kind::File:
        return keys.isEmpty() ? tr("a file's path") : tr("a file's path or one of %1").arg(keys.join(", "));
    }
    return {};
}

} // namespace relievo
