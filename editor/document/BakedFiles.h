#pragma once

#include "editor/document/DocumentState.h"

namespace relievo {

// Baked PNGs are signed, so that a later bake knows which files it may replace. `output` is a folder and the
// start of the files' names.

struct BakedFile {
    QString path;
    BakeMap map;
    /// The low mesh's material number.
    int material = 0;
    /// 0 unless the material has several tiles.
    int udim = 0;
    /// What follows `output` in the path. Empty for an image that was named outright.
    QString ending;
};
using BakedFiles = std::vector<BakedFile>;

/// The preset's path without its extension.
QString outputBeside(const QString& presetPath);

/// Whether `output` is that, or that with a number, and no other preset's.
bool isOutputOf(const QString& presetPath, const QString& output);

void signBakedPng(QByteArray& png, const BakedFile& file, const BakeRecipe& recipe);
/// Whether nothing is there, or only what an earlier bake of this file left.
bool isBakesOwn(const BakedFile& file);
/// What earlier bakes left at the recipe's output, of the maps that it still asks for.
BakedFiles findBakedFiles(const BakeRecipe& recipe);
/// Whether some map is missing, older than a mesh, or baked with other settings.
bool isBakeOutdated(const BakeRecipe& recipe, const QString& lowMesh);

/// Sets the slot's tiling and green for a baked map.
void fitToBakedMap(Material& material, Slot slot, const BakeRecipe& recipe);
/// Puts the files in their slots, and takes out those of maps that are no longer baked. `shown` is the recipe
/// that this was last done for.
void showBakedMaps(DocumentState& state, const Model& low, const BakedFiles& files, const BakeRecipe& shown);

} // namespace relievo
