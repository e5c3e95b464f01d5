#include "editor/document/RecoveryFolder.h"

#include "editor/document/PresetSaving.h"
#include "materials/core/FileBatch.h"
#include "materials/core/Scratch.h"
#include "materials/model/MatFile.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace relievo {
namespace {

QString partPath(const QString& stem, int number, const char* ending = "") {
    return stem + '_' + QString::number(number + 1) + ending + ".mat";
}

/// Adds the presets that hold `state`, and gives its entry in the index.
QJsonObject describeWork(const DocumentState& state, const QString& stem,
                         std::map<QString, Preset>& presets) {
    QJsonArray wearsItsOwn;
    for (const PartMaterial& part : state.parts) {
        const int number = int(wearsItsOwn.size());
        Preset& preset = presets[partPath(stem, number)] = {part.material, state.preview};
        preset.preview.part = part.part;
        wearsItsOwn << (part.material == part.own);
        if (part.material != part.own)
            presets[partPath(stem, number, "_own")] = {part.own, {}};
    }
    return {
        {"parts", wearsItsOwn.size()}, {"picked_part", state.preview.part}, {"wears_its_own", wearsItsOwn}};
}

Result<DocumentState> readWork(const QJsonObject& entry, const QString& stem) {
    DocumentState state;
    state.parts.clear();
    Warnings unknownKeys;
    for (int number = 0; number < std::max(1, entry["parts"].toInt()); ++number) {
        const Result<Preset> preset = readMatFile(partPath(stem, number), unknownKeys);
        if (!preset)
            return preset.error();
        const Result<Preset> own = entry["wears_its_own"][number].toBool()
                                       ? preset
                                       : readMatFile(partPath(stem, number, "_own"), unknownKeys);
        // Unlike the material, so that the part still counts as edited.
        const Material standIn{.name = preset->material.name + '?'};
        state.parts.push_back({preset->preview.part, preset->material, own ? own->material : standIn});
        state.preview = preset->preview;
    }
    state.preview.part = entry["picked_part"].toString();
    return state;
}

} // namespace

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
    m_written.clear();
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

Status RecoveryFolder::write(const Snapshot& snapshot) {
    if (Status made = make(); !made)
        return made;
    std::map<QString, Preset> presets;
    QJsonObject index = describeWork(snapshot.state, m_path + "/part", presets);
    index["saved"] = describeWork(snapshot.saved, m_path + "/saved", presets);
    QJsonArray files;
    for (const auto& [part, file] : snapshot.files)
        files << QJsonObject{{"part", part},
                             {"path", file.path},
                             {"size", qint64(file.stamp.size)},
                             {"modified", qint64(file.stamp.modified)},
                             {"changed", qint64(file.stamp.changed)}};
    index["files"] = files;

    FileBatch batch;
    for (const auto& [path, preset] : presets)
        if (!m_written.contains(path) || m_written.at(path) != preset)
            if (Status added = batch.add(path, matFileBytes(preset, path)); !added)
                return added;
    if (Status added = batch.add(indexPath(), QJsonDocument(index).toJson()); !added)
        return added;
    Status committed = batch.commit();
    m_written = committed ? presets : std::map<QString, Preset>();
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
        QJsonDocument::fromJson(readFileStart(indexPath(), fileStamp(indexPath()).size)).object();
    const Result<DocumentState> state = readWork(index, m_path + "/part");
    if (!state)
        return state.error();
    // Without the saved state the edits come back all the same, as work that has no file.
    const Result<DocumentState> saved = readWork(index["saved"].toObject(), m_path + "/saved");
    if (!saved)
        return Snapshot{*state};
    Snapshot snapshot{*state, *saved};
    for (const QJsonValue file : index["files"].toArray())
        snapshot.files[file["part"].toString()] = {
            file["path"].toString(),
            {file["size"].toInteger(), file["modified"].toInteger(), file["changed"].toInteger()}};
    return snapshot;
}

Status RecoveryFolder::handOverFiles(Snapshot& snapshot, Scratch& scratch) const {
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
    relocate(snapshot.state, relocations);
    relocate(snapshot.saved, relocations);
    return success;
}

} // namespace relievo
