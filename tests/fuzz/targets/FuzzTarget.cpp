#include "tests/fuzz/targets/FuzzTarget.h"

#include "materials/image/ImageFile.h"
#include "materials/model/MatFile.h"
#include "tests/support/TestFiles.h"

namespace relievo::test {
namespace {

/// Image and mesh headers share a run, since each has little code of ours.
FuzzTarget headersTarget() {
    return {"headers", [] { return imageTarget().seeds() + meshTarget().seeds(); },
            [](const QByteArray& input) {
                return (startsLikeImage(inputFile("image", input)) ? imageTarget() : meshTarget()).run(input);
            }};
}

} // namespace

const std::vector<FuzzTarget>& fuzzTargets() {
    static const std::vector targets{presetTarget(),  namesTarget(), headersTarget(),
                                     foreignTarget(), gltfTarget(),  fbxTarget()};
    return targets;
}

void promise(bool holds, const char* what, const QString& detail) {
    if (!holds)
        qFatal("Broken promise: %s\n%s", what, qUtf8Printable(detail));
}

void promiseFileAndCause(const Error& error, const QString& path) {
    promise(error.file == path && !error.cause.isEmpty(), "a message names the file and a cause",
            error.message());
}

void promiseRoundTrip(const Preset& preset) {
    static const QString path = inputFile("presets/saved.mat", {});
    const QByteArray bytes = matFileBytes(preset, path);
    Warnings warnings;
    const Result<Preset> again = readMatFile(inputFile("presets/saved.mat", bytes), warnings);
    promise(again && *again == preset, "what was read survives a save", bytes + again.error().cause);
}

QString inputFile(const QString& name, const QByteArray& bytes) {
    static const TestFolder folder;
    QFile file(folder.path(name));
    // ext4 flushes a file that is truncated and written again.
    if (!file.remove())
        QDir().mkpath(QFileInfo(file).path());
    promise(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), "the input can be stored",
            file.errorString());
    return file.fileName();
}

} // namespace relievo::test
