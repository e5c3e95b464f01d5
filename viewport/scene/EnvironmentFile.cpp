#include "viewport/scene/EnvironmentFile.h"

#include "materials/core/Files.h"

#include <QFile>

namespace relievo {

Status writeCubeMaps(const Environment& environment, const QString& path) {
    return writeFile(path,
                     {reinterpret_cast<const char*>(environment.cubes.texels.get()), CubeAtlas::byteCount});
}

Result<Environment> readCubeMaps(const QString& path) {
    const auto file = std::make_shared<QFile>(path);
    const uchar* bytes = file->open(QIODevice::ReadOnly) && file->size() == qint64(CubeAtlas::byteCount)
                             ? file->map(0, file->size())
                             : nullptr;
    if (!bytes)
        return Error{tr("This part of Relievo is missing or damaged. Install Relievo again."), path};
    return Environment{.cubes = {{file, reinterpret_cast<const CubeAtlas::Texel*>(bytes)}}};
}

} // namespace relievo
