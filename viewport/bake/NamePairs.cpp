#include "viewport/bake/NamePairs.h"

#include <QRegularExpression>

namespace relievo {

BakeName::BakeName(const QString& name) : stem(name) {
    // After a separator in any case, or as in "LidLow". The first such word after the name counts.
    static const QRegularExpression pattern(
        R"(^(?|(.+?)[-_. ]((?i:(?:low|high)(?:[-_ ]?(?:poly|res))?|lo|hi|lp|hp|cage))|(.*?\p{Ll})(Low|High|Cage)(?:Poly)?|()((?i:(?:low|high|cage)(?:poly)?)))(?:[-_. \d].*)?$)");
    if (const QRegularExpressionMatch match = pattern.match(name); match.hasMatch()) {
        const QChar letter = match.captured(2).front().toLower();
        side = letter == 'l' ? Low : letter == 'h' ? High : Cage;
        stem = match.captured(1);
    }
}

BakeName::BakeName(const Mesh& mesh, int object) : BakeName(mesh.objects[object].label) {
    for (int at = object; at >= 0; at = mesh.objects[at].parent) {
        for (const QString& name : {mesh.objects[at].name, mesh.objects[at].geometryName}) {
            if (BakeName said(name); said.side != Neither) {
                *this = said;
                return;
            }
        }
    }
}

NamePairs::NamePairs(const Mesh& low, const Mesh& high, const ObjectPair& objects) {
    std::map<QString, ObjectPair> byKey;
    bool saysSides = false;
    for (const int object : objects.low)
        byKey[BakeName(low, object).key()].low.push_back(object);
    for (const int object : objects.high) {
        const BakeName name(high, object);
        ObjectPair& pair = byKey[name.key()];
        pair.high.push_back(object);
        saysSides =
            saysSides || (!pair.low.empty() && (name.side != BakeName::Neither ||
                                                BakeName(low, pair.low.front()).side != BakeName::Neither));
    }
    for (const auto& [key, pair] : byKey) {
        if (!pair.low.empty() && !pair.high.empty()) {
            pairs.push_back(pair);
        } else {
            unpaired.low.insert(unpaired.low.end(), pair.low.begin(), pair.low.end());
            unpaired.high.insert(unpaired.high.end(), pair.high.begin(), pair.high.end());
        }
    }
    const bool hasUnpaired = !unpaired.low.empty() || !unpaired.high.empty();
    // A "Cube" in both files is chance, unless every name has its like.
    if (hasUnpaired && !saysSides) {
        pairs = {objects};
        unpaired = {};
    } else if (!unpaired.low.empty()) {
        pairs.push_back(unpaired);
    }
}

} // namespace relievo
