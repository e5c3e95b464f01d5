#pragma once

#include "materials/core/Result.h"
#include "materials/model/Parameter.h"

class QJsonValue;

namespace relievo {

/// Reads and writes a preset's values, whose paths start at its folder. Where that folder is reached through
/// a symbolic link, ".." leads elsewhere than it seems to, so paths start at the real folder.
class PresetFolder {
public:
    explicit PresetFolder(const QString& presetPath);

    [[nodiscard]] Result<Value> read(const Parameter& row, const QJsonValue& json) const;
    /// One line of JSON.
    [[nodiscard]] QString write(const Parameter& row, const Value& value) const;

private:
    QString m_named;
    QString m_real;
};

} // namespace relievo
