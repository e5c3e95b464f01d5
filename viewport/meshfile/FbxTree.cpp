#include "viewport/meshfile/FbxTree.h"

#include <QRegularExpression>
#include <QtEndian>
#include <fast_float/fast_float.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace relievo {
namespace {

constexpr qsizetype fbxVersionPlace = 23;
/// Materials lie four levels down.
constexpr int fbxMaxDepth = 16;

class BinaryFbx {
public:
    explicit BinaryFbx(const QByteArray& bytes) : m_bytes(bytes), m_hasLongSizes(fbxVersion(bytes) >= 7500) {}

    void readChildren(FbxNode& parent, qsizetype end, int depth) {
        while (m_at < end && depth < fbxMaxDepth) {
            const std::uint64_t nodeEnd = takeSize();
            takeSize(); // the number of values
            const std::uint64_t valueBytes = takeSize();
            FbxNode node{take(takeNumber<quint8>())};
            if (nodeEnd < std::uint64_t(m_at) || nodeEnd > std::uint64_t(end) || valueBytes > nodeEnd - m_at)
                return;
            if (node.name != QByteArrayView("Geometry")) {
                const qsizetype valuesEnd = m_at + qsizetype(valueBytes);
                while (m_at < valuesEnd && readValue(node)) {
                }
                m_at = valuesEnd;
                readChildren(node, qsizetype(nodeEnd), depth + 1);
                parent.children.push_back(std::move(node));
            }
            m_at = qsizetype(nodeEnd);
        }
    }

private:
    QByteArrayView take(qsizetype count) {
        const QByteArrayView part = m_bytes.sliced(m_at, std::min(count, m_bytes.size() - m_at));
        m_at += part.size();
        return part;
    }

    template <class Number>
    Number takeNumber() {
        const QByteArrayView part = take(sizeof(Number));
        return part.size() == sizeof(Number) ? qFromLittleEndian<Number>(part.data()) : Number();
    }

    std::uint64_t takeSize() { return m_hasLongSizes ? takeNumber<quint64>() : takeNumber<quint32>(); }

    bool readValue(FbxNode& node) {
        const auto whole = [&](std::int64_t number) { node.values.emplace_back(number); };
        switch (takeNumber<quint8>()) {
        case 'C':
            whole(takeNumber<quint8>());
            break;
        case 'Y':
            whole(takeNumber<qint16>());
            break;
        case 'I':
            whole(takeNumber<qint32>());
            break;
        case 'L':
            whole(takeNumber<qint64>());
            break;
        case 'F':
            node.values.emplace_back(double(takeNumber<float>()));
            break;
        case 'D':
            node.values.emplace_back(takeNumber<double>());
            break;
        case 'S':
        case 'R':
            node.values.emplace_back(take(takeNumber<quint32>()));
            break;
        default:
            return false;
        }
        return true;
    }

    QByteArrayView m_bytes;
    bool m_hasLongSizes;
    qsizetype m_at = std::min(fbxVersionPlace + 4, m_bytes.size());
};

class TextFbx {
public:
    explicit TextFbx(const QByteArray& bytes) : m_at(bytes.constBegin()), m_end(bytes.constEnd()) {}

    void readChildren(FbxNode& parent, int depth) {
        while (m_at < m_end && depth < fbxMaxDepth) {
            FbxNode* last = parent.children.empty() ? nullptr : &parent.children.back();
            const char letter = *m_at++;
            if (letter == '}')
                return;
            if (letter == ';' || letter == '*') // a comment, or an array
                takeUpTo(letter == ';' ? '\n' : '}');
            else if (letter == '{' && last)
                readChildren(*last, depth + 1);
            else if (letter == '"' && last)
                last->values.emplace_back(takeUpTo('"'));
            else if (!endsWord(letter))
                readWord(parent, last);
        }
    }

private:
    static bool endsWord(char letter) {
        return quint8(letter) <= ' ' || letter == ',' || letter == ':' || letter == '{' || letter == '}';
    }

    QByteArrayView takeUpTo(char last) {
        const QByteArrayView text(m_at, std::find(m_at, m_end, last));
        m_at = text.end() == m_end ? m_end : text.end() + 1;
        return text;
    }

    void readWord(FbxNode& parent, FbxNode* last) {
        const char* start = m_at - 1;
        m_at = std::find_if(m_at, m_end, endsWord);
        std::int64_t whole = 0;
        double number = 0;
        if (m_at < m_end && *m_at == ':') {
            parent.children.push_back({QByteArrayView(start, m_at)});
        } else if (last && std::from_chars(start, m_at, whole).ptr == m_at) {
            last->values.emplace_back(whole);
        } else if (last) {
            fast_float::from_chars(start, m_at, number);
            last->values.emplace_back(number);
        }
    }

    const char* m_at;
    const char* m_end;
};

} // namespace

const FbxNode& FbxNode::child(QByteArrayView childName) const {
    static const FbxNode none;
    const auto found = std::ranges::find(children, childName, &FbxNode::name);
    return found == children.end() ? none : *found;
}

QByteArrayView FbxNode::text(std::size_t index) const {
    const auto* held = index < values.size() ? std::get_if<QByteArrayView>(&values[index]) : nullptr;
    return held ? *held : QByteArrayView();
}

std::int64_t FbxNode::id(std::size_t index) const {
    const auto* held = index < values.size() ? std::get_if<std::int64_t>(&values[index]) : nullptr;
    return held ? *held : 0;
}

double FbxNode::number(std::size_t index) const {
    const auto* held = index < values.size() ? std::get_if<double>(&values[index]) : nullptr;
    return !held ? double(id(index)) : std::isfinite(*held) ? *held : 0;
}

bool isBinaryFbx(const QByteArray& bytes) {
    return bytes.startsWith("Kaydara FBX Binary");
}

int fbxVersion(const QByteArray& start) {
    if (isBinaryFbx(start) && start.size() >= fbxVersionPlace + 4) {
        const char* version = start.constData() + fbxVersionPlace;
        return version[-1] == 1 ? qFromBigEndian<qint32>(version) : qFromLittleEndian<qint32>(version);
    }
    static const QRegularExpression version(R"(FBXVersion:\s*(\d{4})\b)");
    return version.match(QString::fromLatin1(start.left(4096))).captured(1).toInt();
}

FbxNode readFbxTree(const QByteArray& bytes) {
    FbxNode root;
    if (isBinaryFbx(bytes))
        BinaryFbx(bytes).readChildren(root, bytes.size(), 0);
    else
        TextFbx(bytes).readChildren(root, 0);
    return root;
}

} // namespace relievo
