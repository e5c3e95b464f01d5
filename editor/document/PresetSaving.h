#pragma once

#include "editor/document/DocumentState.h"
#include "materials/core/Result.h"

namespace relievo {

class FileBatch;
class Scratch;

/// From where a file was to where its copy is.
using Relocations = std::map<QString, QString>;

/// Writes the preset atomically. Files that it cannot rely on later (from a zip, a mesh, the clipboard or the
/// installation) are copied into folders beside it. `model` is the preview's mesh. The files of `along` are
/// committed with it.
Result<Relocations> savePreset(const Preset& preset, const QString& path, const Scratch& scratch,
                               const Model& model, FileBatch* along = nullptr);

using SculptModels = std::map<QString, std::shared_ptr<const Model>>;
using FileTest = std::function<bool(const QString& path)>;

/// The same with a copy of every file that it or its mesh names and that passes `isCopied`. The folder of
/// `path` is made if need be.
Status saveWithAllFiles(const Preset& preset, const QString& path, const Model& model,
                        const FileTest& isCopied, const SculptModels& sculpts);

/// The maps of all its parts, and its panorama if that is a file.
QStringList imageFilesOf(const Preset& preset);

void relocate(DocumentState& state, const Relocations& relocations);
void relocate(Preset& preset, const Relocations& relocations);
void relocate(Material& material, const Relocations& relocations);
void relocate(Preview& preview, const Relocations& relocations);

/// Whether the file ships with Relievo.
bool isBundled(const QString& path);

} // namespace relievo
