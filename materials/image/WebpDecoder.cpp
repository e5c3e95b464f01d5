#include "materials/image/Decoders.h"

#include <webp/decode.h>

namespace relievo {

Result<Image> decodeWebP(const QByteArray& bytes) {
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.constData());
    WebPBitstreamFeatures features;
    if (WebPGetFeatures(data, bytes.size(), &features) != VP8_STATUS_OK)
        return damagedImage(tr("its header is unreadable"));
    if (features.has_animation)
        return Error{tr("This WebP is an animation. Save one frame of it.")};
    if (const Status fits = checkImageSize(features.width, features.height); !fits)
        return fits.error();
    Image image(features.width, features.height, features.has_alpha ? 4 : 3, Depth::Bits8);
    const auto decode = features.has_alpha ? WebPDecodeRGBAInto : WebPDecodeRGBInto;
    if (!decode(data, bytes.size(), image.row(0), image.byteCount(), int(image.rowBytes())))
        return damagedImage(tr("its pixels are unreadable"));
    return image;
}

} // namespace relievo
