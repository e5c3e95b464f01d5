#pragma once

#include "materials/core/Progress.h"
#include "materials/core/Result.h"
#include "materials/image/Image.h"

#include <QSize>

namespace relievo {

/// Encodes each frame while the caller makes the next. Use one from one thread only.
class MovieEncoder {
public:
    struct Format {
        QSize size;
        bool hasAlpha = false;
        int framesPerSecond = 30;
    };

    /// Whether `path` ends in .webp or .mp4.
    static bool writes(const QString& path);
    /// Whether the program that MP4 needs is installed.
    static bool hasFfmpeg();
    /// `path` chooses between a looping WebP and MP4, and is named in errors. Waiting for ffmpeg ends when
    /// `progress` is abandoned.
    static Result<std::unique_ptr<MovieEncoder>> create(const QString& path, const Format& format,
                                                        const Progress& progress);
    virtual ~MovieEncoder() = default;

    /// 8-bit sRGB, with alpha if the format has it.
    virtual Status add(Image frame) = 0;
    virtual Result<QByteArray> finish() = 0;
};

} // namespace relievo
