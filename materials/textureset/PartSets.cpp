#include "materials/textureset/PartSets.h"

#include "materials/textureset/TextureName.h"

#include <QHash>
#include <QRegularExpression>

namespace relievo {
namespace {

/// Keyed by their words run together, since programs differ in what they put between words.
QHash<QString, QStringList> partsByName(const QStringList& parts) {
    static const QRegularExpression materialAffix("^(m|mi|mat|mtl|material) (?=\\D)| (mat|mtl|material|sg)$");
    QHash<QString, QStringList> withoutAffix;
    QHash<QString, QStringList> whole;
    for (const QString& part : parts) {
        whole[setNameOf(part).remove(' ')] << part;
        withoutAffix[setNameOf(part).remove(materialAffix).remove(' ')] << part;
    }
    withoutAffix.insert(whole);
    withoutAffix.remove(QString());
    return withoutAffix;
}

} // namespace

PartSets sortByPart(const QStringList& images, const QStringList& parts) {
    const QHash<QString, QStringList> byName = partsByName(parts);
    PartSets sets;
    for (const QString& image : images) {
        QStringList owners;
        for (QStringList words = readTextureName(image).set.split(' '); owners.isEmpty() && !words.isEmpty();
             words.removeFirst())
            owners = byName.value(words.join(QString()));
        for (const QString& part : owners)
            sets.files[part] << image;
        if (owners.isEmpty())
            sets.others << image;
    }
    return sets;
}

} // namespace relievo
