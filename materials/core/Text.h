#pragma once

#include <QString>
#include <QStringList>

namespace relievo {

/// Translates text outside a QObject. Fill several placeholders with one `arg(a, b)` call: chained calls
/// would expand a "%1" inside a user's file name.
QString tr(const char* text);

/// The shortest text that reads back as the same number, in any locale.
QString numberText(double value);

/// The candidate that is fewest edits away from `word`.
QString nearestWord(const QString& word, const QStringList& candidates);

/// Users' text in quotation marks, shortened to fit a message.
QString inQuotes(const QString& text);

/// The first few of users' names in quotation marks, and how many more there are.
QString quotedList(const QStringList& names);

} // namespace relievo
