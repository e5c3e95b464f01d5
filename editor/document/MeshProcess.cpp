#include "editor/document/MeshProcess.h"

#include "editor/document/PresetSaving.h"
#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/core/Scratch.h"
#include "materials/model/Slots.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QDir>
#include <QProcess>

#include <cstdio>
#include <future>
#include <thread>

namespace relievo {
namespace {

constexpr int progressMs = 50;
constexpr int stalledStatus = 4;

// Both ends come from one build, so plain data travels as its bytes. `transfer` names each member once, for
// both directions, and its structured bindings stop compiling when a struct gains a member.

template <class T>
void transferBytes(QDataStream& stream, T* items, std::size_t count) {
    static_assert(std::is_trivially_copyable_v<T>);
    QIODevice& device = *stream.device();
    const auto size = qint64(count) * qint64(sizeof(T));
    auto* bytes = reinterpret_cast<char*>(items);
    if (size > 0 && (device.isWritable() ? device.write(bytes, size) : device.read(bytes, size)) != size)
        stream.setStatus(QDataStream::ReadPastEnd);
}

template <class T>
void transfer(QDataStream& stream, T& value) {
    if constexpr (std::is_trivially_copyable_v<T>)
        transferBytes(stream, &value, 1);
    else if (stream.device()->isWritable())
        stream << value;
    else
        stream >> value;
}

void transfer(QDataStream& stream, Error& error) {
    transfer(stream, error.cause);
    transfer(stream, error.file);
}

void transfer(QDataStream& stream, StampedFile& file) {
    transfer(stream, file.path);
    transfer(stream, file.stamp);
}

void transfer(QDataStream& stream, MeshObject& object) {
    auto& [name, label, parent, transform, geometry, geometryName, startsHidden] = object;
    for (QString* text : {&name, &label, &geometryName})
        transfer(stream, *text);
    transfer(stream, parent);
    transfer(stream, transform);
    transfer(stream, geometry);
    transfer(stream, startsHidden);
}

template <class List>
void transferList(QDataStream& stream, List& list);

void transfer(QDataStream& stream, Material& material) {
    Preset preset{material};
    std::vector<std::size_t> setRows;
    for (std::size_t index = 0; stream.device()->isWritable() && index < parameters().size(); ++index)
        if (!parameters()[index].inPreview() && parameters()[index].isSetIn(preset))
            setRows.push_back(index);
    transferList(stream, setRows);
    for (const std::size_t index : setRows) {
        const Parameter& row = parameters().at(index);
        Value value = row.get(preset);
        std::visit([&](auto& held) { transfer(stream, held); }, value);
        if (stream.status() == QDataStream::Ok)
            row.set(preset, value);
    }
    material = preset.material;
}

void transfer(QDataStream& stream, MaterialVariant& variant) {
    transfer(stream, variant.name);
    transferList(stream, variant.materials);
}

template <class List>
void transferList(QDataStream& stream, List& list) {
    auto count = list.size();
    transfer(stream, count);
    if (stream.status() != QDataStream::Ok)
        return;
    list.resize(count);
    if constexpr (std::is_trivially_copyable_v<typename List::value_type>)
        transferBytes(stream, list.data(), count);
    else
        for (auto& item : list)
            transfer(stream, item);
}

struct Answer {
    Model model;
    /// Its cause is empty if all went well.
    Error error;
    /// Embedded textures, by their paths in the child's scratch folder.
    QMap<QString, QByteArray> textures;
};

void transfer(QDataStream& stream, Answer& answer) {
    auto& [mesh, materials, hasOwnMaterials, hasProjectedUvs, warnings, files, stamps, unreadFeatures,
           variants, role] = answer.model;
    auto& [vertices, extras, indices, submeshes, objects, center, metersPerUnit, viewScale, radius] = mesh;
    transferList(stream, vertices);
    transferList(stream, extras);
    transferList(stream, indices);
    transferList(stream, submeshes);
    transferList(stream, objects);
    transfer(stream, center);
    transfer(stream, metersPerUnit);
    transfer(stream, viewScale);
    transfer(stream, radius);
    transferList(stream, materials);
    transfer(stream, hasOwnMaterials);
    transfer(stream, hasProjectedUvs);
    transferList(stream, warnings);
    transfer(stream, files);
    transferList(stream, stamps);
    transfer(stream, unreadFeatures);
    transferList(stream, variants);
    transfer(stream, role);
    transfer(stream, answer.error);
    transfer(stream, answer.textures);
}

Answer answerFor(const QString& path, const QString& folder, Progress& progress, MeshRole role) {
    Scratch scratch;
    scratch.setParentFolder(folder); // which the other end removes, however this one ends
    Result<Model> model = readMeshFile(path, scratch, progress, role);
    if (!model)
        return {.error = model.error()};
    Answer answer{std::move(*model)};
    for (const Material* material : everyMaterialOf(answer.model))
        for (const QString& map : mapPaths(*material))
            if (scratch.holds(map) && !answer.textures.contains(map))
                answer.textures[map] = readFileStart(map, fileStamp(map).size);
    return answer;
}

Result<Model> modelFrom(Answer answer, Scratch& scratch) {
    if (!answer.error.cause.isEmpty())
        return answer.error;
    Relocations relocations;
    for (const auto& [path, bytes] : answer.textures.asKeyValueRange()) {
        const Result<QString> stored = scratch.store(fileName(path), bytes);
        if (!stored)
            return stored.error();
        relocations[path] = *stored;
    }
    for (Material* material : everyMaterialOf(answer.model))
        relocate(*material, relocations);
    return std::move(answer.model);
}

/// False if the child had to be stopped. Time is counted in turns, so that a suspended computer is no stall.
bool waitForReader(QProcess& child, Progress& progress, int silenceMs) {
    for (int silentMs = 0; child.state() != QProcess::NotRunning && !child.waitForFinished(progressMs);) {
        const QByteArray percents = child.readAllStandardOutput();
        silentMs = percents.isEmpty() ? silentMs + progressMs : 0;
        if (!percents.isEmpty())
            progress.fraction = percents.back() == 0 ? -1 : float(percents.back()) / 100;
        if (progress.abandoned || silentMs > silenceMs) {
            child.kill();
            child.waitForFinished();
            return false;
        }
    }
    return child.exitStatus() != QProcess::NormalExit || child.exitCode() != stalledStatus;
}

} // namespace

Result<Model> readMeshIsolated(const QString& path, Scratch& scratch, Progress& progress,
                               const MeshReader& reader) {
    const Result<QString> folder = scratch.newFolder();
    if (!folder)
        return folder.error();
    QFile answerFile(*folder + "/answer");
    const auto cleanUp = qScopeGuard([&] {
        QDir(*folder).removeRecursively();
        progress.fraction = -1;
    });
    const QString program =
        reader.program.isEmpty() ? QCoreApplication::applicationDirPath() + "/relievo-cli" : reader.program;
    QProcess child;
    // glibc then asks for huge pages, which saves a large mesh most of its page faults.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("GLIBC_TUNABLES", environment.value("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1"));
    child.setProcessEnvironment(environment);
    child.start(program,
                {meshProcessArgument, path, answerFile.fileName(), QString::number(int(reader.role))});
    if (!child.waitForStarted())
        return Error{tr("Meshes are read by %1, which cannot be started (%2). Install Relievo again.")
                         .arg(QDir::toNativeSeparators(program), child.errorString()),
                     path};
    const bool hasEnded = waitForReader(child, progress, reader.silenceMs);
    if (progress.abandoned)
        return Error{tr("Loading was abandoned."), path};
    if (!hasEnded)
        return Error{tr("The mesh reader stalled on this file, and was stopped. If it is on a network drive, "
                        "copy it here. Otherwise export the mesh again, as glTF if you can."),
                     path};
    if (child.exitStatus() != QProcess::NormalExit || child.exitCode() != 0)
        return Error{
            tr("The mesh reader crashed on this file, which is probably damaged, or ran out of memory. "
               "Export the mesh again, as glTF if you can."),
            path};
    Answer answer;
    QDataStream stream(&answerFile);
    const bool isOpen = answerFile.open(QIODevice::ReadOnly);
    if (isOpen)
        transfer(stream, answer);
    answerFile.close();
    if (!isOpen || stream.status() != QDataStream::Ok)
        return Error{tr("The mesh cannot be stored in %1. Free some space there.")
                         .arg(QDir::toNativeSeparators(*folder)),
                     path};
    return modelFrom(std::move(answer), scratch);
}

double meshReaderSeconds(const Progress& progress) {
    // After Assimp comes our own work, which always ends, but is long for a small file with many instances.
    const bool isParsing = progress.fraction < parsingFraction;
    return (limits::meshReaderSeconds + double(progress.bytes) / limits::meshBytesPerSecond) *
           (isParsing ? 1 : 20);
}

void serveMesh(const QString& path, const QString& answerPath, MeshRole role) {
    Progress progress;
    std::promise<void> done;
    // Once the editor is gone, writing ends this process too.
    std::thread reporter([&progress, isDone = done.get_future()] {
        double allowed = 0;
        for (int turn = 0;
             isDone.wait_for(std::chrono::milliseconds(progressMs)) == std::future_status::timeout; ++turn) {
            allowed = std::max(allowed, meshReaderSeconds(progress));
            if (turn * progressMs / 1000.0 > allowed)
                std::_Exit(stalledStatus);
            if (std::putchar(int(100 * std::max(0.0F, progress.fraction.load()))) == EOF ||
                std::fflush(stdout) != 0)
                std::_Exit(EXIT_FAILURE);
        }
    });
    const auto stopReporting = qScopeGuard([&] {
        done.set_value();
        reporter.join();
    });
    Answer answer = answerFor(path, QFileInfo(answerPath).path(), progress, role);
    if (QFile file(answerPath); file.open(QIODevice::WriteOnly)) {
        QDataStream stream(&file);
        transfer(stream, answer);
    }
}

} // namespace relievo
