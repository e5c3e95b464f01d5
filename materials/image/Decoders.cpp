#include "materials/image/Decoders.h"

#include "materials/core/Limits.h"

namespace relievo {

Status checkImageSize(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1)
        return damagedImage(tr("it has no pixels"));
    if (width > limits::imageSide || height > limits::imageSide)
        return Error{tr("The image is %1 x %2 pixels, and the limit is %3 a side. Scale it down.")
                         .arg(width)
                         .arg(height)
                         .arg(limits::imageSide)};
    return success;
}

Error damagedImage(const QString& detail) {
    return {tr("The image is damaged or only partly saved (%1). Save or download it again.").arg(detail)};
}

Error unreadableVariety(const QString& detail) {
    return {tr("Relievo cannot read this variety of the format (%1). Save it as PNG.").arg(detail)};
}

} // namespace relievo
