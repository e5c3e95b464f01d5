#include "resources/generator/WebpFile.h"

#include "materials/core/Files.h"
#include "materials/image/ImageRows.h"

#include <webp/encode.h>

namespace relievo::generator {

Status writeWebP(const Image& image, const QString& path, Fidelity fidelity) {
    const Image rgba = convertImage(image, 4, Depth::Bits8);
    WebPConfig config{};
    WebPPicture picture{};
    WebPMemoryWriter bytes{};
    const QScopeGuard freeBoth([&] {
        WebPPictureFree(&picture);
        WebPMemoryWriterClear(&bytes);
    });
    if (!WebPConfigInit(&config) || !WebPPictureInit(&picture))
        return Error{"libwebp is not the version of its headers.", path};
    config.lossless = fidelity != Fidelity::ToTheEye;
    config.quality = config.lossless ? 25 : 96; // without loss, it is the effort
    config.method = 3;
    config.use_sharp_yuv = 1;
    config.near_lossless = fidelity == Fidelity::Exact ? 100 : 60;
    picture.use_argb = 1;
    picture.width = rgba.width();
    picture.height = rgba.height();
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = &bytes;
    if (!WebPPictureImportRGBA(&picture, rgba.row(0), int(rgba.rowBytes())) || !WebPEncode(&config, &picture))
        return outOfMemory(path);
    return writeFile(path, {reinterpret_cast<const char*>(bytes.mem), qsizetype(bytes.size)});
}

} // namespace relievo::generator
