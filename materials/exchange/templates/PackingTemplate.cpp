#include "materials/exchange/templates/PackingTemplate.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/exchange/common/ImageShipping.h"
#include "materials/model/ParameterText.h"
#include "materials/model/Slots.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTextStream>

namespace relievo {
namespace {

const QString templateFormat = "relievo-template";
const QStringList channelKeys{"r", "g", "b", "a"};
constexpr qsizetype maxTemplateFiles = 32;

std::vector<ChannelSource> mapSources() {
    using enum Slot;
    std::vector<ChannelSource> sources;
    for (const Slot slot : {Occlusion, Roughness, Metallic, Height, Opacity})
        sources.push_back({slot});
    for (const Slot slot : {Base, Normal, Emissive})
        for (const Channel component : {Channel::R, Channel::G, Channel::B})
            sources.push_back({slot, component});
    return sources;
}

Status checkKeys(const QJsonObject& object, const QStringList& known, const QString& place) {
    for (const QString& key : object.keys())
        if (!known.contains(key))
            return Error{tr("The key %1 is unknown. Did you mean %2?")
                             .arg(inQuotes(place + key), inQuotes(nearestWord(key, known)))};
    return success;
}

Result<PackingTemplate::File> fileFrom(const QJsonValue& json, const QString& place) {
    static const QRegularExpression word(R"(^[\p{L}\p{N}_][\p{L}\p{N}_ -]{0,59}$)");
    const QJsonObject object = json.toObject();
    if (const Status known = checkKeys(object, QStringList{"map"} + channelKeys, place); !known)
        return known.error();
    PackingTemplate::File file{object["map"].toString()};
    if (!word.match(file.map).hasMatch())
        return Error{tr("%1 must be a short name of letters and digits, such as \"ORM\".")
                         .arg(inQuotes(place + "map"))};
    const int count = object.contains("a") ? 4 : object.contains("g") || object.contains("b") ? 3 : 1;
    for (const QString& key : channelKeys.mid(0, count)) {
        const QJsonValue value = object[key];
        const QString text = value.isDouble() ? numberText(value.toDouble()) : value.toString();
        const std::optional<ChannelSource> source = ChannelSource::fromText(text);
        if (value.isUndefined())
            return Error{
                tr("%1 is missing. An image has \"r\" alone, or \"r\", \"g\" and \"b\", or those and \"a\".")
                    .arg(inQuotes(place + key))};
        if (!source)
            return Error{
                tr("%1 must be a map, \"1-\" and a map, or a number from 0 to 1; not %2. Did you mean %3?")
                    .arg(inQuotes(place + key), jsonText(value).left(60),
                         inQuotes(nearestWord(text, ChannelSource::mapNames())))};
        file.channels.push_back(*source);
    }
    return file;
}

Result<PackingTemplate> templateFrom(const QByteArray& json) {
    const QByteArray utf8 = QTextStream(json).readAll().toUtf8();
    QJsonParseError parsed;
    const QJsonObject root = QJsonDocument::fromJson(utf8, &parsed).object();
    if (parsed.error != QJsonParseError::NoError)
        return Error{tr("The JSON is damaged at line %1 (%2). Fix it in a text editor.")
                         .arg(utf8.left(parsed.offset - 1).count('\n') + 1)
                         .arg(parsed.errorString())};
    if (const Status known = checkKeys(root, {"format", "version", "label", "names", "files"}, {}); !known)
        return known.error();
    if (root["format"] != templateFormat)
        return Error{tr("\"format\" must be \"%1\".").arg(templateFormat)};
    if (root["version"] != 1)
        return Error{
            tr("\"version\" must be the number 1, without quotes. A higher one needs a newer Relievo.")};
    for (const char* key : {"label", "names"})
        if (root.contains(key) && !root[key].isString())
            return Error{tr("%1 must be text.").arg(inQuotes(key))};
    PackingTemplate packing{root["label"].toString(), root["names"].toString(PackingTemplate().names)};
    if (const Status usable = checkNamePattern(packing.names, inQuotes("names")); !usable)
        return usable.error();
    const QJsonArray files = root["files"].toArray();
    if (files.isEmpty() || files.size() > maxTemplateFiles)
        return Error{tr("\"files\" must be a list of 1 to %1 images.").arg(maxTemplateFiles)};
    QStringList maps;
    for (const QJsonValue entry : files) {
        const QString place = QString("files[%1].").arg(maps.size());
        const Result<PackingTemplate::File> file = fileFrom(entry, place);
        if (!file)
            return file.error();
        if (maps.contains(file->map, Qt::CaseInsensitive))
            return Error{tr("%1 repeats %2. Give each image a name of its own.")
                             .arg(inQuotes(place + "map"), inQuotes(file->map))};
        maps << file->map;
        packing.files.push_back(*file);
    }
    return packing;
}

} // namespace

QString ChannelSource::text() const {
    if (!slot)
        return numberText(constant);
    return (isInverted ? "1-" : "") + slotInfo(*slot).stem +
           (slotInfo(*slot).content == Content::OneValue ? QString() : '.' + channelKeys[int(component)]);
}

std::optional<ChannelSource> ChannelSource::fromText(const QString& text) {
    const QString word = text.toLower().remove(' ');
    for (ChannelSource source : mapSources()) {
        source.isInverted = word.startsWith("1-");
        if (source.text() == word)
            return source;
    }
    bool isNumber = false;
    const double number = word.toDouble(&isNumber);
    return isNumber && number >= 0 && number <= 1 ? std::optional(ChannelSource{.constant = number})
                                                  : std::nullopt;
}

const QStringList& ChannelSource::mapNames() {
    static const QStringList names = [] {
        QStringList list;
        for (const ChannelSource& source : mapSources())
            list << source.text();
        return list;
    }();
    return names;
}

QByteArray PackingTemplate::json() const {
    QStringList lines;
    for (const File& file : files) {
        QStringList keys{"\"map\": " + jsonText(file.map)};
        for (const ChannelSource& source : file.channels)
            keys << jsonText(channelKeys[keys.size() - 1]) + ": " +
                        (source.slot ? jsonText(source.text()) : source.text());
        lines << "    {" + keys.join(", ") + '}';
    }
    return QString("{\n  \"format\": %1,\n  \"version\": 1,\n  \"label\": %2,\n  \"names\": %3,\n  "
                   "\"files\": [\n%4\n  ]\n}\n")
        .arg(jsonText(templateFormat), jsonText(label), jsonText(names), lines.join(",\n"))
        .toUtf8();
}

Result<PackingTemplate> parseTemplate(const QByteArray& json, const QString& path) {
    Result<PackingTemplate> packing = templateFrom(json);
    return packing ? packing : Error{packing.error().cause, path};
}

std::map<QString, QString> listTemplates(const QString& folder) {
    std::map<QString, QString> paths;
    for (const QString& place : {QString(":/templates"), folder})
        for (const QFileInfo& file :
             place.isEmpty() ? QFileInfoList() : QDir(place).entryInfoList({"[!.]*.json"}, QDir::Files))
            paths[file.completeBaseName()] = file.filePath();
    return paths;
}

Result<PackingTemplate> readTemplate(const QString& source, const QString& folder) {
    QString path = source;
    QStringList names;
    for (const auto& [name, listed] : listTemplates(folder)) {
        names << name;
        path = name.compare(source, Qt::CaseInsensitive) == 0 ? listed : path;
    }
    if (!QFileInfo(path).isFile())
        return Error{tr("There is no template %1. Name a .json file, or one of %2.")
                         .arg(inQuotes(source), names.join(", "))};
    const Result<QByteArray> bytes = readFile(path, limits::foreignMaterialBytes);
    return bytes ? parseTemplate(*bytes, path) : bytes.error();
}

} // namespace relievo
