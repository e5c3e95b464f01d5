#include "materials/doctor/BakeSignature.h"

#include "materials/doctor/Finding.h"
#include "materials/image/ImageEncoder.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace relievo {

void BakeSignature::addTo(QByteArray& png) const {
    const QJsonObject note{{"baked", bakeMapInfo(map).key},
                           {"green", conventionKey(convention)},
                           {"ending", ending},
                           {"settings", settings}};
    signPng(png, QJsonDocument(note).toJson(QJsonDocument::Compact));
}

std::optional<BakeSignature> BakeSignature::of(const QString& path) {
    const QJsonObject note = QJsonDocument::fromJson(pngSignature(path)).object();
    for (std::size_t map = 0; map < bakeMapCount; ++map)
        if (note["baked"] == bakeMapInfo(BakeMap(map)).key)
            return BakeSignature{BakeMap(map),
                                 note["green"] == conventionKey(Convention::DirectX) ? Convention::DirectX
                                                                                     : Convention::OpenGl,
                                 note["ending"].toString(), note["settings"].toString()};
    return std::nullopt;
}

} // namespace relievo
