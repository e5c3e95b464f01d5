#pragma once

#include "materials/core/Progress.h"
#include "materials/core/Result.h"
#include "viewport/scene/Scene.h"

#include <QSize>

#include <functional>

namespace relievo {

/// A picture, or one whole turn of the mesh or of the light.
struct Shot {
    enum Motion { Still, Turntable, LightSweep };

    /// Of an image, a movie, or images that are numbered at a run of #.
    QString path;
    QSize size;
    bool onTransparency = false;
    Motion motion = Still;
    int frames = 1;
    int framesPerSecond = 30;

    /// The files that it makes, or why it cannot.
    [[nodiscard]] Result<QStringList> files() const;
};

/// Draws the frames, encodes each while the next is drawn, and writes all the files or none. `drawn` hears
/// how many are done.
Status shoot(const Shot& shot, Scene scene, const std::function<Result<Image>(const Scene&)>& draw,
             const std::function<void(int)>& drawn, const Progress& progress);

} // namespace relievo
