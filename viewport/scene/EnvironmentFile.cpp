#include "viewport/scene/EnvironmentFile.h"

#include "materials/core/Files.h"

#include <QFile>
#include <QFloat16>

#include <algorithm>

namespace relievo {
namespace {

template <class AnyEnvironment>
auto cubesOf(AnyEnvironment& environment) {
    std::vector cubes{&environment.diffuse, &environment.backdrop};
    for (auto& level : environment.specular)
        cubes.push_back(&level);
    return cubes;
}

} // namespace

Status writeCubeMaps(const Environment& environment, const QString& path) {
    std::vector<qfloat16> halves;
    for (const CubeMap* cube : cubesOf(environment)) {
        halves.emplace_back(float(cube->side));
        for (const glm::vec3& texel : cube->texels)
            for (const float sample : {texel.r, texel.g, texel.b})
                halves.emplace_back(std::min<float>(sample, std::numeric_limits<qfloat16>::max()));
    }
    return writeFile(path, {reinterpret_cast<const char*>(halves.data()), qsizetype(2 * halves.size())});
}

Result<Environment> readCubeMaps(const QString& path) {
    const Error damaged{tr("This part of Relievo is missing or damaged. Install Relievo again."), path};
    QFile file(path);
    const uchar* bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    std::span<const qfloat16> rest(reinterpret_cast<const qfloat16*>(bytes), bytes ? file.size() / 2 : 0);
    Environment environment;
    environment.specular.resize(specularLevels);
    for (CubeMap* cube : cubesOf(environment)) {
        const double side = rest.empty() ? 0 : float(rest.front());
        if (!(side >= 1 && 18 * side * side < double(rest.size())))
            return damaged;
        *cube = CubeMap(int(side));
        const std::size_t count = 3 * cube->texels.size();
        qFloatFromFloat16(&cube->texels.front().r, rest.data() + 1, qsizetype(count));
        rest = rest.subspan(1 + count);
    }
    return environment;
}

} // namespace relievo
