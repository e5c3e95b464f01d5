#include "editor/document/RecoveryFolder.h"

#include "editor/document/PresetSaving.h"
#include "editor/document/PresetState.h"
#include "editor/document/RecoveryVersion1.h"
#include "materials/core/FileBatch.h"
#include "materials/core/Limits.h"
#include "materials/core/Scratch.h"
#include "materials/model/MatFile.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace relievo {

Snapshot Recovered::snapshot(const Model* model) const {
    DocumentState state = stateOf(document, model);
    QStringList picked = pickedParts;
    picked.removeIf([parts = state.partsByName()](const QString& name) { return !parts.contains(name); });
    state.pick(picked);
    return {state, {stateOf(saved, saved.preview.mesh == document.preview.mesh ? model : nullptr), file}};
}

RecoveryFolder::RecoveryFolder(const QString& path) : m_path(path), m_lock(path + ".lock") {
    m_lock.setStaleLockTime(0); // stale only once its process is gone
}

RecoveryFolder::~RecoveryFolder() {
    if (!m_isRemovedAtEnd)
        return;
    clear();
    QDir(m_path).removeRecursively();
}

// A failure here shows when `write` fails.
std::unique_ptr<RecoveryFolder> RecoveryFolder::create(const QString& root) {
    std::unique_ptr<RecoveryFolder> folder(
        new RecoveryFolder(absolutePath(root) + '/' + QUuid::createUuid().toString(QUuid::WithoutBraces)));
    std::ignore = folder->make();
    return folder;
}

Status RecoveryFolder::make() {
    if (QFileInfo(m_path).isDir())
        return success;
    m_lock.unlock(); // its file may have gone with the folder
    const QString root = QFileInfo(m_path).path();
    m_isRemovedAtEnd = QDir().mkpath(root) && m_lock.tryLock(0) && QDir().mkdir(m_path);
    if (!m_isRemovedAtEnd)
        return Error{tr("No folder can be made here. Free some space, or check its permissions."), root};
    return success;
}

std::unique_ptr<RecoveryFolder> RecoveryFolder::claim(const QString& path) {
    std::unique_ptr<RecoveryFolder> folder(new RecoveryFolder(path));
    // A power cut can leave a lock that names no process, which Qt would respect for ever.
    if (!folder->m_lock.getLockInfo(nullptr, nullptr, nullptr))
        folder->m_lock.removeStaleLockFile();
    return folder->m_lock.tryLock(0) && QFileInfo(path).isDir() ? std::move(folder) : nullptr;
}

QStringList RecoveryFolder::findAbandoned(const QString& root) {
    QStringList paths;
    for (const QFileInfo& entry :
         QDir(root).entryInfoList(QDir::Dirs | QDir::NoSymLinks | QDir::NoDotAndDotDot, QDir::Time)) {
        const auto folder = QUuid(entry.fileName()).isNull() ? nullptr : claim(entry.absoluteFilePath());
        if (folder && QFile::exists(folder->indexPath()))
            paths << folder->path();
        else if (folder)
            folder->discard();
    }
    return paths;
}

Status RecoveryFolder::write(const Snapshot& snapshot) try {
    if (Status made = make(); !made)
        return made;
    const auto& [path, stamp] = snapshot.baseline.file;
    const QJsonObject index{{"version", 2},
                            {"picked_parts", QJsonArray::fromStringList(snapshot.state.pickedParts())},
                            {"path", path},
                            {"size", qint64(stamp.size)},
                            {"modified", qint64(stamp.modified)},
                            {"changed", qint64(stamp.changed)}};
    FileBatch batch;
    for (const auto& [name, state] : {std::pair(QString("/saved.mat"), &snapshot.baseline.state),
                                      std::pair(QString("/document.mat"), &snapshot.state)})
        if (Status added = batch.add(m_path + name, matFileBytes(presetOf(*state), m_path + name)); !added)
            return added;
    if (Status added = batch.add(indexPath(), QJsonDocument(index).toJson()); !added)
        return added;
    return batch.commit();
} catch (const std::bad_alloc&) {
    return outOfMemory();
}

void RecoveryFolder::clear() {
    QFile::remove(indexPath());
}

QDateTime RecoveryFolder::writtenAt() const {
    return QFileInfo(indexPath()).lastModified();
}

Result<Recovered> RecoveryFolder::read() const {
    const QJsonObject index =
        QJsonDocument::fromJson(readFileStart(indexPath(), limits::presetFileBytes)).object();
    if (index.contains("parts"))
        return readRecoveryVersion1(m_path, index);
    Warnings unknownKeys;
    const Result<Preset> document = readMatFile(m_path + "/document.mat", unknownKeys);
    if (!document)
        return document.error();
    Recovered recovered{.document = *document,
                        .pickedParts = index["picked_parts"].toVariant().toStringList()};
    // Without the baseline the edits come back all the same, as a document that has no file.
    if (const Result<Preset> saved = readMatFile(m_path + "/saved.mat", unknownKeys)) {
        recovered.saved = *saved;
        recovered.file = stampedFileIn(index);
    }
    return recovered;
}

Status RecoveryFolder::handOverFiles(Recovered& recovered, Scratch& scratch) const {
    Relocations relocations;
    for (const QFileInfo& root : QDir(m_path).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        for (QDirIterator files(root.filePath(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            const Result<QString> folder =
                scratch.folder(QDir(root.filePath()).relativeFilePath(file.path()));
            if (!folder)
                return folder.error();
            const QString& copy = relocations[file.filePath()] = *folder + '/' + file.fileName();
            if (!QFile::exists(copy) && !QFile::copy(file.filePath(), copy))
                return Error{tr("The file cannot be copied. Free some space, and try again."),
                             file.filePath()};
            if (const QFileInfo output(recovered.document.preview.bake.output); output.path() == file.path())
                relocations[output.filePath()] = *folder + '/' + output.fileName();
        }
    }
    relocate(recovered.document, relocations);
    relocate(recovered.saved, relocations);
    return success;
}

} // namespace relievo
