#pragma once

#include "materials/core/Result.h"

#include <map>
#include <vector>

namespace relievo {

/// "[name key=value ...]" and the "key = value" lines below it. Values are as written, with their quotes.
struct GodotSection {
    QString name;
    std::map<QString, QString> values;

    /// A string's contents; empty if there is no such key.
    [[nodiscard]] QString text(const QString& key) const;
};

/// The sections of a .tres or an .import file.
Result<std::vector<GodotSection>> readGodotText(const QByteArray& bytes, const QString& path);

/// Without quotes and escapes.
QString godotString(const QString& value);

} // namespace relievo
