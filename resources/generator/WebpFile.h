#pragma once

#include "materials/core/Result.h"
#include "materials/image/Image.h"

namespace relievo::generator {

enum class Fidelity {
    Exact,
    /// Half a PNG's bytes, with the channels left apart, as data needs.
    WithinTwoLevels,
    /// Lossy, for colour.
    ToTheEye,
};

/// For 8-bit images.
Status writeWebP(const Image& image, const QString& path, Fidelity fidelity);

} // namespace relievo::generator
