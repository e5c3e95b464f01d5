#include "tests/cli/ReferenceFiles.h"

#include "editor/document/Formats.h"
#include "materials/model/MatFile.h"
#include "materials/model/ParameterText.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace relievo::test {
namespace {

QJsonObject valuesSchema(const Parameter& row) {
    const auto number = [](const Range& range) {
        return range.wraps ? QJsonObject{{"type", "number"}}
                           : QJsonObject{{"type", range.isWhole ? "integer" : "number"},
                                         {"minimum", range.min},
                                         {"maximum", range.max}};
    };
    const auto numbers = [&](const Range& range, int count) {
        return QJsonObject{
            {"type", "array"}, {"items", number(range)}, {"minItems", count}, {"maxItems", count}};
    };
    QJsonArray keys;
    for (const Choice& choice : row.choices)
        keys << choice.key;
    switch (row.kind) {
    case Kind::Toggle:
        return {{"type", "boolean"}};
    case Kind::Number:
        return number(row.range);
    case Kind::Pair:
        return numbers(row.range, 2);
    case Kind::Color:
        return {{"anyOf", QJsonArray{numbers({}, 3),
                                     QJsonObject{{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}}}}};
    case Kind::Choice:
        return {{"enum", keys}};
    case Kind::Text:
        return {{"type", "string"}};
    case Kind::Names:
    case Kind::Files:
        return {{"type", "array"}, {"items", QJsonObject{{"type", "string"}}}};
    case Kind::File:
        return keys.isEmpty() ? QJsonObject{{"type", QJsonArray{"string", "null"}}}
                              : QJsonObject{{"type", "string"}, {"minLength", 1}, {"examples", keys}};
    }
    return {};
}

/// One key a line, as in a preset, so that it diffs well.
QString keySchemas(bool inPreview, const QString& indent) {
    QStringList lines;
    for (const Parameter& row : parameters()) {
        if (row.inPreview() != inPreview)
            continue;
        QJsonObject schema = valuesSchema(row);
        schema["description"] = row.help;
        schema["default"] =
            QJsonDocument::fromJson('[' + valueToJson(row, row.defaultValue(), {}).toUtf8() + ']')
                .array()
                .at(0);
        lines << indent + jsonText(row.key) + ": " + jsonText(schema);
    }
    return lines.join(",\n");
}

/// A part has the keys of the top level's material.
QString materialReferences() {
    QStringList lines;
    for (const Parameter& row : parameters())
        if (!row.inPreview())
            lines << QString(R"(    "%1": {"$ref": "#/properties/%1"})").arg(row.key);
    return lines.join(",\n");
}

} // namespace

QByteArray formatsPage() {
    QString page = "# Formats\n\n"
                   "What [opens](opening-files.md), and what can be [exported](exporting.md). The tests "
                   "write this page\n"
                   "from the table of formats, as they do [the parameter reference](parameters.md).\n\n"
                   "| Format | Opens | Exports with |\n|---|---|---|\n";
    for (const Format& format : formats()) {
        // Assimp's list differs between its releases.
        const bool isAssimps = format.kind == FileKind::Mesh && !format.write;
        const QString opens = isAssimps ? "FBX, OBJ, Collada, PLY, STL, 3DS; on Linux all that Assimp reads"
                              : format.extensions().isEmpty()
                                  ? QString()
                                  : "`." + format.extensions().join("`, `.") + '`';
        const QString exports = !format.write ? (format.kind == FileKind::Preset ? "`-o NAME.mat`" : "")
                                : format.extension.isEmpty() ? "`--to " + format.key + " -o FOLDER`"
                                                             : "`-o NAME." + format.extension + '`';
        page += QString("| %1 | %2 | %3 |\n").arg(format.label, opens, exports);
    }
    return page.toUtf8();
}

QByteArray referencePage() {
    QString page = "# Parameter reference\n\n"
                   "The keys of [a preset](mat-format.md) and of `--set`. The tests write this page and\n"
                   "[the JSON Schema](mat.schema.json) from the parameter table:\n"
                   "`RELIEVO_UPDATE_DOCS=1 build/bin/cli_tests ReferenceTest`.\n";
    std::optional<Group> group;
    for (const Parameter& row : parameters()) {
        if (row.unset) {
            if (row.key == "base_uv_scale")
                page += "\nOne map can have its own value for each of these but the last. Put the start of "
                        "its key in front: "
                        "`occlusion_uv_set`,\n`normal_uv_scale`. The detail map has `detail_normal_scale` "
                        "instead.\n";
            continue;
        }
        if (std::exchange(group, row.group) != row.group)
            page += "\n## " + groupLabel(row.group) + (row.inPreview() ? " (in `preview`)" : "") +
                    "\n\n| Key | Default | Values | Meaning |\n|---|---|---|---|\n";
        page += QString("| `%1` | `%2` | %3 | %4 |\n")
                    .arg(row.key, valueToJson(row, row.defaultValue(), {}), allowedValues(row), row.help);
    }
    return page.toUtf8();
}

QByteArray schemaFile() {
    return QString(R"({
  "$schema": "http://json-schema.org/draft-07/schema#",
  "title": "Relievo preset",
  "type": "object",
  "required": ["format", "version"],
  "properties": {
    "format": {"const": "relievo-material"},
    "version": {"type": "integer", "minimum": 1, "maximum": %1},
    "parts": {"type": "object", "additionalProperties": {"$ref": "#/definitions/material"}},
%2,
    "preview": {"type": "object", "properties": {
      "part_picked": {"type": "boolean", "default": true},
%3
    }}
  },
  "definitions": {"material": {"type": "object", "properties": {
%4
  }}}
}
)")
        .arg(QString::number(matFormatVersion), keySchemas(false, "    "), keySchemas(true, "      "),
             materialReferences())
        .toUtf8();
}

} // namespace relievo::test
