#include "materials/image/MovieEncoder.h"

#include "materials/core/Files.h"
#include "materials/core/Text.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <webp/encode.h>
#include <webp/mux.h>

#include <future>

namespace relievo {
namespace {

class WebpEncoder : public MovieEncoder {
public:
    WebpEncoder(const QString& path, const Format& format) : m_path(path), m_format(format) {
        WebPAnimEncoderOptions options{};
        std::ignore = WebPAnimEncoderOptionsInit(&options);
        options.kmax = 1; // whole frames: lossy differences leave ghosts behind what moves
        m_encoder.reset(WebPAnimEncoderNew(format.size.width(), format.size.height(), &options));
    }

    Status add(Image frame) override {
        if (!m_encoder || !m_encoding.get())
            return failure();
        m_encoding =
            std::async(std::launch::async, [this, frame = std::move(frame), start = startOf(m_count++)] {
                return encode(frame, start);
            });
        return success;
    }

    Result<QByteArray> finish() override {
        WebPData data{};
        if (!m_encoding.get() || !WebPAnimEncoderAdd(m_encoder.get(), nullptr, startOf(m_count), nullptr) ||
            !WebPAnimEncoderAssemble(m_encoder.get(), &data))
            return failure();
        const QScopeGuard freeData([&] { WebPDataClear(&data); });
        return QByteArray(reinterpret_cast<const char*>(data.bytes), qsizetype(data.size));
    }

private:
    /// In milliseconds.
    [[nodiscard]] int startOf(int frame) const { return 1000 * frame / m_format.framesPerSecond; }
    [[nodiscard]] Error failure() const {
        return {tr("The animation could not be encoded. Try a smaller size or fewer frames."), m_path};
    }

    bool encode(const Image& frame, int start) {
        WebPConfig config{};
        WebPPicture picture{};
        if (!WebPConfigPreset(&config, WEBP_PRESET_PHOTO, 90) || !WebPPictureInit(&picture))
            return false;
        const QScopeGuard freePicture([&] { WebPPictureFree(&picture); });
        config.method = 2;
        picture.use_argb = 1;
        picture.width = frame.width();
        picture.height = frame.height();
        const auto take = m_format.hasAlpha ? WebPPictureImportRGBA : WebPPictureImportRGB;
        return take(&picture, frame.row(0), int(frame.rowBytes())) &&
               WebPAnimEncoderAdd(m_encoder.get(), &picture, start, &config);
    }

    QString m_path;
    Format m_format;
    int m_count = 0;
    std::unique_ptr<WebPAnimEncoder, decltype(&WebPAnimEncoderDelete)> m_encoder{nullptr,
                                                                                 WebPAnimEncoderDelete};
    /// After the encoder, since its destructor waits for the worker that uses that.
    std::future<bool> m_encoding = std::async(std::launch::deferred, [] { return true; });
};

class FfmpegEncoder : public MovieEncoder {
public:
    FfmpegEncoder(const QString& path, const Format& format, const Progress& progress)
        : m_path(path), m_progress(progress) {
        // Players want even sides and 4:2:0.
        const QString arguments =
            QString("-v error -f rawvideo -pix_fmt rgb24 -s %1x%2 -r %3 -i pipe:0 "
                    "-vf crop=floor(iw/2)*2:floor(ih/2)*2,scale=out_color_matrix=bt709 -pix_fmt yuv420p "
                    "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -crf 17 -movflags "
                    "+faststart")
                .arg(format.size.width())
                .arg(format.size.height())
                .arg(format.framesPerSecond);
        m_process.start(QStandardPaths::findExecutable("ffmpeg"),
                        arguments.split(' ') << "file:" + m_folder.filePath("movie.mp4"));
    }
    ~FfmpegEncoder() override {
        m_process.kill();
        m_process.waitForFinished();
    }

    Status add(Image frame) override {
        if (!m_folder.isValid() || !m_process.waitForStarted())
            return failure();
        m_process.write(reinterpret_cast<const char*>(frame.row(0)), qint64(frame.byteCount()));
        m_patience = QDeadlineTimer(longestWait);
        while (m_process.bytesToWrite() > 0 && isWorthWaiting())
            m_process.waitForBytesWritten(pollMs);
        return m_process.bytesToWrite() == 0 && isWorthWaiting() ? Status(success) : failure();
    }

    Result<QByteArray> finish() override {
        m_process.closeWriteChannel();
        m_patience = QDeadlineTimer(longestWait);
        while (isWorthWaiting())
            m_process.waitForFinished(pollMs);
        if (m_process.state() != QProcess::NotRunning || m_process.exitStatus() != QProcess::NormalExit ||
            m_process.exitCode() != 0)
            return failure();
        return readFile(m_folder.filePath("movie.mp4"), std::numeric_limits<int>::max());
    }

private:
    static constexpr int pollMs = 100;
    /// For ffmpeg to take one frame, or to finish.
    static constexpr std::chrono::minutes longestWait{10};

    [[nodiscard]] bool isWorthWaiting() const {
        return m_process.state() != QProcess::NotRunning && !m_progress.abandoned && !m_patience.hasExpired();
    }

    Error failure() {
        if (m_progress.abandoned)
            return {tr("Stopped. No movie was written.")};
        if (m_patience.hasExpired())
            return {
                tr("ffmpeg has not answered for %1 minutes. Try a smaller size, or end the name in .webp.")
                    .arg(longestWait.count()),
                m_path};
        m_process.waitForFinished(1000);
        const QString said = QString::fromUtf8(m_process.readAllStandardError()).simplified().left(300);
        return {tr("ffmpeg could not encode it (%1). Try a smaller size, or end the name in .webp.")
                    .arg(said.isEmpty() ? m_process.errorString() : said),
                m_path};
    }

    QString m_path;
    const Progress& m_progress;
    QTemporaryDir m_folder;
    QProcess m_process;
    QDeadlineTimer m_patience{QDeadlineTimer::Forever};
};

} // namespace

bool MovieEncoder::writes(const QString& path) {
    return fileExtension(path) == "webp" || fileExtension(path) == "mp4";
}

bool MovieEncoder::hasFfmpeg() {
    return !QStandardPaths::findExecutable("ffmpeg").isEmpty();
}

Result<std::unique_ptr<MovieEncoder>> MovieEncoder::create(const QString& path, const Format& format,
                                                           const Progress& progress) {
    if (fileExtension(path) == "webp") {
        if (std::max(format.size.width(), format.size.height()) > WEBP_MAX_DIMENSION)
            return Error{
                tr("WebP holds at most %1 pixels a side. Choose a smaller size.").arg(WEBP_MAX_DIMENSION),
                path};
        return std::unique_ptr<MovieEncoder>(std::make_unique<WebpEncoder>(path, format));
    }
    if (format.hasAlpha)
        return Error{tr("MP4 has no transparency. End the name in .webp."), path};
    if (!hasFfmpeg())
        return Error{
            tr("MP4 needs the program ffmpeg, which is not installed. Install it, or end the name in .webp."),
            path};
    return std::unique_ptr<MovieEncoder>(std::make_unique<FfmpegEncoder>(path, format, progress));
}

} // namespace relievo
