#pragma once

#include "materials/core/Result.h"
#include "materials/model/Parameter.h"

class QJsonValue;

namespace relievo {

/// A value from a .mat file, checked for type and range. A relative path starts at `folder`.
Result<Value> valueFromJson(const Parameter& row, const QJsonValue& json, const QString& folder);

/// A value as typed after `--set KEY=`. A relative path starts at the working folder.
Result<Value> valueFromText(const Parameter& row, const QString& text);

/// One line of JSON. A path is made relative to `folder`.
QString valueToJson(const Parameter& row, const Value& value, const QString& folder);

/// Any JSON value on one line.
QString jsonText(const QJsonValue& json);

/// Such as "a number from 1 to 1024".
QString allowedValues(const Parameter& row);

} // namespace relievo
