#include "editor/library/PresetFiles.h"

#include "editor/document/PresetSaving.h"
#include "materials/core/Files.h"
#include "materials/model/MatFile.h"
#include "viewport/meshfile/MeshFile.h"

#include <QDir>

namespace relievo {
namespace {

Status checkChangeable(const QString& path) {
    if (isBundled(path))
        return Error{tr("A built-in preset cannot be changed. Duplicate it first."), path};
    if (!checkMatReplaceable(path))
        return Error{tr("This .mat belongs to another program, which may rely on it. Change it there."),
                     path};
    return success;
}

} // namespace

Result<QString> renamePreset(const QString& path, const QString& name) {
    if (const Status changeable = checkChangeable(path); !changeable)
        return changeable.error();
    QString stem = name.trimmed();
    if (stem.endsWith(".mat", Qt::CaseInsensitive))
        stem.chop(4);
    if (safeFileName(stem) != stem)
        return Error{
            tr("%1 cannot be a file's name. Use up to 120 characters, none of / \\ : * ? \" < > |, no dot "
               "at either end, and no device's name such as AUX.")
                .arg(inQuotes(name)),
            path};
    const QString target = QFileInfo(path).dir().filePath(stem + ".mat");
    QFile file(path);
    if (target != path && !file.rename(target))
        return Error{
            QFile::exists(target)
                ? tr("Its folder already has a preset called %1. Choose another name.").arg(inQuotes(stem))
                : tr("It cannot be renamed (%1). Duplicate it instead.").arg(file.errorString()),
            path};
    return target;
}

Result<QString> duplicatePreset(const QString& path, const QString& userFolder, const Scratch& scratch) {
    Warnings kept;
    const Result<Preset> preset = readMatFile(path, kept);
    if (!preset)
        return preset.error();
    const QFileInfo original(path);
    const QString folder =
        isBundled(path) || !QFileInfo(original.path()).isWritable() ? userFolder : original.path();
    QDir().mkpath(folder);
    const QString title = isBundled(path) ? preset->material.name : original.completeBaseName();
    const QString target = freePath(folder, tr("%1 copy").arg(title), ".mat");
    const Result<Relocations> saved = savePreset(*preset, target, scratch, {});
    return saved ? Result<QString>(target) : saved.error();
}

Status trashPreset(const QString& path) {
    if (Status changeable = checkChangeable(path); !changeable)
        return changeable;
    if (QFile file(path); !file.moveToTrash())
        return Error{tr("It cannot be moved to the trash (%1), so it stays. Remove it in your file manager.")
                         .arg(file.errorString()),
                     path};
    return success;
}

} // namespace relievo
