#include "materials/exchange/godot/GodotText.h"

#include <QTextStream>

namespace relievo {
namespace {

class Scanner {
public:
    explicit Scanner(QString text) : m_text(std::move(text)) {}

    /// False at the first thing that is neither a heading nor a property.
    bool read(std::vector<GodotSection>& sections) {
        while (skipBlanks()) {
            m_statementStart = m_at;
            if (peek() == '[') {
                if (!readHeading(sections.emplace_back()))
                    return false;
            } else if (sections.empty() || !readProperty(sections.back(), u"\n;")) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] qsizetype line() const {
        return QStringView(m_text).left(m_statementStart).count('\n') + 1;
    }

private:
    [[nodiscard]] QChar peek() const { return m_at < m_text.size() ? m_text[m_at] : QChar(); }

    /// Comments too. False at the end.
    bool skipBlanks() {
        for (bool isComment = false; m_at < m_text.size(); ++m_at) {
            isComment = peek() == ';' || (isComment && peek() != '\n');
            if (!isComment && !peek().isSpace())
                return true;
        }
        return false;
    }

    /// Up to the first of `ends` outside strings and brackets, which may span lines. None if one stays open.
    std::optional<QString> takeUntil(QStringView ends) {
        const qsizetype start = m_at;
        int depth = 0;
        bool isInString = false;
        for (; m_at < m_text.size() && (isInString || depth > 0 || !ends.contains(peek())); ++m_at) {
            if (peek() == '"')
                isInString = !isInString;
            else if (isInString)
                m_at += peek() == '\\' ? 1 : 0;
            else
                depth +=
                    int(QStringView(u"([{").contains(peek())) - int(QStringView(u")]}").contains(peek()));
        }
        if (isInString || depth != 0)
            return std::nullopt;
        return m_text.mid(start, m_at - start).trimmed();
    }

    bool readProperty(GodotSection& section, QStringView ends) {
        const std::optional<QString> key = takeUntil(u"=\n]");
        if (!key || peek() != '=')
            return false;
        ++m_at;
        while (peek() == ' ' || peek() == '\t')
            ++m_at;
        const std::optional<QString> value = takeUntil(ends);
        if (value)
            section.values[*key] = *value;
        return value.has_value();
    }

    bool readHeading(GodotSection& section) {
        constexpr QStringView ends = u" \t\n]";
        ++m_at;
        skipBlanks();
        section.name = takeUntil(ends).value_or(QString());
        while (skipBlanks() && peek() != ']')
            if (!readProperty(section, ends))
                return false;
        return m_at++ < m_text.size();
    }

    QString m_text;
    qsizetype m_at = 0;
    qsizetype m_statementStart = 0;
};

} // namespace

QString GodotSection::text(const QString& key) const {
    const auto found = values.find(key);
    return found == values.end() ? QString() : godotString(found->second);
}

QString godotString(const QString& value) {
    if (value.size() < 2 || !value.startsWith('"') || !value.endsWith('"'))
        return value;
    QString text;
    for (qsizetype at = 1; at < value.size() - 1; ++at) {
        if (value[at] != '\\') {
            text += value[at];
        } else if (const QChar escaped = value[++at]; escaped == 'u') {
            text += QChar(QStringView(value).mid(at + 1, 4).toUShort(nullptr, 16));
            at += 4;
        } else {
            const qsizetype control = QStringView(u"nrtbf").indexOf(escaped);
            text += control < 0 ? escaped : QStringView(u"\n\r\t\b\f")[control];
        }
    }
    return text;
}

Result<std::vector<GodotSection>> readGodotText(const QByteArray& bytes, const QString& path) {
    Scanner scanner(QTextStream(bytes).readAll().replace("\r\n", "\n").replace('\r', '\n'));
    std::vector<GodotSection> sections;
    if (!scanner.read(sections))
        return Error{tr("Line %1 is neither a whole [heading] nor a whole \"name = value\". Save the file "
                        "again in Godot.")
                         .arg(scanner.line()),
                     path};
    return sections;
}

} // namespace relievo
