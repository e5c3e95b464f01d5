#include "editor/document/Shooting.h"

#include "materials/core/FileBatch.h"
#include "materials/core/Files.h"
#include "materials/image/ImageEncoder.h"
#include "materials/image/MovieEncoder.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <future>

namespace relievo {
namespace {

Preview atFrame(Preview preview, const Shot& shot, int frame) {
    const auto turn = [&](double& yaw) { yaw = std::remainder(yaw, 360.0) + 360.0 * frame / shot.frames; };
    turn(shot.motion == Shot::LightSweep ? preview.lightYaw : preview.meshYaw);
    if (shot.motion == Shot::LightSweep && preview.lightsByEnvironment())
        turn(preview.environmentYaw);
    return preview;
}

} // namespace

Result<QStringList> Shot::files() const {
    if (motion != Still && MovieEncoder::writes(path))
        return QStringList{path};
    if (const Result<Depth> depth = storedDepth(Depth::Bits8, path); !depth || *depth != Depth::Bits8)
        return Error{tr("An image cannot be written in this format. End the name in .png, .jpg, .tga or "
                        ".tif; for a turntable or a sweep also in .webp or .mp4."),
                     path};
    if (onTransparency && fileExtension(path).startsWith("jp"))
        return Error{tr("JPEG has no transparency. End the name in .png or .tga."), path};
    if (motion == Still)
        return QStringList{path};
    const QRegularExpressionMatch run = QRegularExpression(R"(#+(?=[^#/\\]*$))").match(path);
    if (!run.hasMatch())
        return Error{tr("Many images need a run of # in the file's name for the number, as in turn_###.png. "
                        "Or end the name in .webp or .mp4."),
                     path};
    QStringList paths;
    for (int number = 1; number <= frames; ++number)
        paths << QString(path).replace(run.capturedStart(), run.capturedLength(),
                                       QString::number(number).rightJustified(run.capturedLength(), '0'));
    return paths;
}

Status shoot(const Shot& shot, Scene scene, const std::function<Result<Image>(const Scene&)>& draw,
             const std::function<void(int)>& drawn, const Progress& progress) {
    const Result<QStringList> files = shot.files();
    if (!files)
        return files.error();
    if (MovieEncoder::writes(shot.path) && !QFileInfo(QFileInfo(shot.path).path()).isWritable())
        return Error{tr("Its folder is missing or read-only. Choose another."), shot.path};
    const Result<std::unique_ptr<MovieEncoder>> movie =
        MovieEncoder::writes(shot.path)
            ? MovieEncoder::create(shot.path, {shot.size, shot.onTransparency, shot.framesPerSecond},
                                   progress)
            : std::unique_ptr<MovieEncoder>();
    if (!movie)
        return movie.error();
    FileBatch batch;
    const auto stage = [&batch](const QString& path, const Result<QByteArray>& bytes) {
        return bytes ? batch.add(path, *bytes) : bytes.error();
    };
    const Error stopped{tr("Stopped. No image was written.")};
    std::future<Status> writing = std::async(std::launch::deferred, [] { return Status(success); });
    const Preview first = scene.preview;
    for (int frame = 0; frame < shot.frames; ++frame) {
        scene.preview = atFrame(first, shot, frame);
        Result<Image> picture = draw(scene);
        if (!picture)
            return picture.error();
        drawn(frame + 1);
        if (progress.abandoned)
            return stopped;
        if (Status written = *movie ? (*movie)->add(std::move(*picture)) : writing.get(); !written)
            return written;
        if (!*movie)
            writing =
                std::async(std::launch::async, [stage, path = files->at(frame), image = std::move(*picture)] {
                    return stage(path, encodeImage(image, path));
                });
    }
    if (Status written = *movie ? stage(shot.path, (*movie)->finish()) : writing.get(); !written)
        return written;
    return progress.abandoned ? stopped : batch.commit();
}

} // namespace relievo
