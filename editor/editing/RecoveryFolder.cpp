#include "editor/editing/RecoveryFolder.h"

#include "editor/document/PresetSaving.h"
#include "materials/core/FileBatch.h"
#include "materials/core/Limits.h"
#include "materials/core/Scratch.h"
#include "materials/model/MatFile.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace relievo {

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
    folder->m_isRemovedAtEnd =
        QDir().mkpath(root) && folder->m_lock.tryLock(0) && QDir().mkdir(folder->m_path);
    return folder;
}

std::unique_ptr<RecoveryFolder> RecoveryFolder::claim(const QString& path) {
    std::unique_ptr<RecoveryFolder> folder(new RecoveryFolder(path));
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

QString RecoveryFolder::partPath(std::size_t number) const {
    return m_path + "/part_" + QString::number(number + 1) + ".mat";
}

Status RecoveryFolder::write(const Snapshot& snapshot) {
    FileBatch batch;
    std::vector<Preset> presets;
    for (const PartMaterial& part : snapshot.work.parts) {
        const std::size_t number = presets.size();
        Preset& preset = presets.emplace_back(Preset{part.material, snapshot.work.preview});
        preset.preview.part = part.part;
        if (number >= m_written.size() || m_written[number] != preset)
            if (Status added = batch.add(partPath(number), matFileBytes(preset, partPath(number))); !added)
                return added;
    }
    const QJsonObject index{{"parts", int(presets.size())},
                            {"picked_part", snapshot.work.preview.part},
                            {"preset", snapshot.path},
                            {"preset_size", qint64(snapshot.stamp.size)},
                            {"preset_modified", qint64(snapshot.stamp.modified)},
                            {"preset_changed", qint64(snapshot.stamp.changed)}};
    if (Status added = batch.add(indexPath(), QJsonDocument(index).toJson()); !added)
        return added;
    Status committed = batch.commit();
    m_written = committed ? presets : std::vector<Preset>();
    return committed;
}

void RecoveryFolder::clear() {
    QFile::remove(indexPath());
}

QDateTime RecoveryFolder::writtenAt() const {
    return QFileInfo(indexPath()).lastModified();
}

Result<Snapshot> RecoveryFolder::read() const {
    const QJsonObject index =
        QJsonDocument::fromJson(readFileStart(indexPath(), limits::presetFileBytes)).object();
    Snapshot snapshot;
    snapshot.path = index["preset"].toString();
    snapshot.stamp = {index["preset_size"].toInteger(), index["preset_modified"].toInteger(),
                      index["preset_changed"].toInteger()};
    snapshot.work.parts.clear();
    for (int number = 0; number < std::max(1, index["parts"].toInt()); ++number) {
        Warnings unknownKeys;
        const Result<Preset> preset = readMatFile(partPath(number), unknownKeys);
        if (!preset)
            return preset.error();
        // Unlike the material, so that the part counts as edited.
        const Material standIn{.name = preset->material.name + '?'};
        snapshot.work.parts.push_back({preset->preview.part, preset->material, standIn});
        snapshot.work.preview = preset->preview;
    }
    snapshot.work.preview.part = index["picked_part"].toString();
    return snapshot;
}

Status RecoveryFolder::handOverFiles(Work& work, Scratch& scratch) const {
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
        }
    }
    relocate(work, relocations);
    return success;
}

} // namespace relievo
