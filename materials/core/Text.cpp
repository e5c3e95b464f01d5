#include "materials/core/Text.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <numeric>
#include <vector>

namespace relievo {
namespace {

constexpr qsizetype longestQuote = 80;

int editDistance(const QString& from, const QString& to) {
    std::vector<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        int diagonal = row[0]++;
        for (qsizetype i = 0; i < to.size(); ++i) {
            const int replaced = diagonal + (letter == to[i] ? 0 : 1);
            diagonal = row[i + 1];
            row[i + 1] = std::min({replaced, row[i] + 1, row[i + 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QString tr(const char* text) {
    return QCoreApplication::translate("relievo", text);
}

QString numberText(double value) {
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

QString nearestWord(const QString& word, const QStringList& candidates) {
    const QString typed = word.left(longestQuote).toLower();
    const auto nearest = std::min_element(candidates.begin(), candidates.end(), [&](auto& a, auto& b) {
        return editDistance(typed, a) < editDistance(typed, b);
    });
    return nearest == candidates.end() ? QString() : *nearest;
}

QString inQuotes(const QString& text) {
    return '"' + (text.size() > longestQuote ? text.left(longestQuote) + "..." : text) + '"';
}

QString quotedList(const QStringList& names) {
    constexpr qsizetype maxListed = 30;
    QStringList listed;
    for (const QString& name : names.mid(0, maxListed))
        listed << inQuotes(name);
    return listed.join(", ") +
           (names.size() > maxListed ? tr(" and %1 more").arg(names.size() - maxListed) : QString());
}

} // namespace relievo
