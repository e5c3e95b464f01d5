#include "viewport/meshfile/WavefrontText.h"

#include <algorithm>
#include <string_view>

namespace relievo {
namespace {

bool isBlank(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
}

void appendVertexLine(std::string_view line, QByteArray& plain) {
    constexpr int mostNumbers = 6; // a position and a colour
    std::size_t copied = 0;
    int numbers = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const bool startsNumber = isBlank(line[i - 1]) && !isBlank(line[i]);
        if (startsNumber && ++numbers > mostNumbers) {
            line = line.substr(0, i);
        } else if (line[i] == '.' && (startsNumber || line[i - 1] == '-' || line[i - 1] == '+')) {
            plain.append(QByteArrayView(line.substr(copied, i - copied))).append('0');
            copied = i;
        }
    }
    plain.append(QByteArrayView(line.substr(copied)));
}

} // namespace

QByteArray plainObjText(const QByteArray& text) {
    QByteArray plain;
    plain.reserve(text.size() + 1);
    std::string_view rest(text.constData(), text.size());
    // Left in place, a byte order mark would hide the first line's keyword.
    if (rest.starts_with("\uFEFF"))
        rest.remove_prefix(3);
    const char lineEnd = rest.find('\n') == std::string_view::npos ? '\r' : '\n';
    for (bool isContinued = false; !rest.empty();) {
        std::string_view line = rest.substr(0, rest.find(lineEnd));
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
        while (!isContinued && !line.empty() && isBlank(line.front()))
            line.remove_prefix(1);
        // Only here is # sure to start a comment: names may hold one.
        if (line.starts_with('v') || line.starts_with('f'))
            line = line.substr(0, line.find('#'));
        while (!line.empty() && isBlank(line.back()))
            line.remove_suffix(1);
        if (line.starts_with('v'))
            appendVertexLine(line, plain);
        else
            plain.append(QByteArrayView(line));
        plain.append('\n');
        isContinued = line.ends_with('\\');
    }
    return plain;
}

std::int64_t countObjTriangles(const QByteArray& text) {
    const std::string_view all(text.constData(), text.size());
    const auto endsLine = [](char letter) { return letter == '\n' || letter == '\r'; };
    std::int64_t triangles = 0;
    for (std::size_t at = all.find('f'); at < all.size(); at = all.find('f', at + 1)) {
        const std::size_t before = at == 0 ? std::string_view::npos : all.find_last_not_of(" \t", at - 1);
        if (before != std::string_view::npos && !endsLine(all[before]))
            continue;
        std::int64_t corners = 0;
        for (++at; at < all.size() && !endsLine(all[at]) && all[at] != '#' && all[at] != '\\'; ++at)
            corners += isBlank(all[at - 1]) && !isBlank(all[at]) ? 1 : 0;
        triangles += std::max<std::int64_t>(0, corners - 2);
    }
    return triangles;
}

} // namespace relievo
