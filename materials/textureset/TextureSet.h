#pragma once

#include "materials/textureset/TextureName.h"

#include <QStringList>

#include <set>

namespace relievo {

struct NamedTexture {
    QString path;
    TextureName name;
};

/// The files that make one material.
struct TextureSet {
    QString title;
    std::vector<NamedTexture> files;
};

/// The first slot that each file's name asks for.
std::set<Slot> namedSlots(const TextureSet& set);

/// Sorts image files into sets by name, in alphabetical order. Files whose names differ still make one set as
/// long as no two of them want the same slot.
std::vector<TextureSet> groupIntoSets(const QStringList& paths);

/// The other images in the file's folder whose names put them in its set, in other slots.
QStringList siblingTextures(const QString& path);

} // namespace relievo
