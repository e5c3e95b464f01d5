#pragma once

#include "materials/image/ImageFile.h"
#include "tests/support/CliRun.h"
#include "tests/support/ObjShapes.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace relievo::test {

/// Bakes with the real command.
class BakeFolder : public TestFolder {
public:
    /// From a.obj and b.obj to out.mat, unless `options` has -o. An empty `high` bakes the low mesh from
    /// itself.
    CliRun bake(const ObjShapes& low, const ObjShapes& high, const QString& options = {}) {
        write("a.obj", low.text());
        write("b.obj", high.text());
        return run(QString("bake a.obj -o out.mat --size 128 --json ") +
                   (high.text().isEmpty() ? "" : "--high b.obj ") + options);
    }
    CliRun run(const QString& words) {
        CliRun result = runCli(words.split(' ', Qt::SkipEmptyParts), {path()});
        report = QJsonDocument::fromJson(result.output).object();
        return result;
    }
    [[nodiscard]] Image map(const QString& ending) const {
        return require(readImage(path("out_" + ending + ".png")));
    }
    /// The codes of the last report's findings.
    [[nodiscard]] QString codes() const {
        QStringList found;
        for (const QJsonValue finding : report["findings"].toArray())
            found << finding["code"].toString();
        return found.join(' ');
    }

    QJsonObject report;
};

inline glm::vec3 texelAt(const Image& map, const glm::vec2& uv) {
    const Rgba texel = map.pixel(int(uv.x * float(map.width())), int((1 - uv.y) * float(map.height())));
    return {texel.r, texel.g, texel.b};
}

/// Between the normal that a texel holds and `expected`.
inline double degreesOff(const glm::vec3& texel, const glm::vec3& expected) {
    const glm::vec3 normal = 2.0F * texel - 1.0F;
    return glm::degrees(std::atan2(glm::length(glm::cross(normal, expected)), glm::dot(normal, expected)));
}

/// The most that a part of a map leans.
inline double steepestIn(const Image& map, const glm::vec2& from = {0, 0}, const glm::vec2& to = {1, 1}) {
    double steepest = 0;
    for (int y = 0; y < 100; ++y)
        for (int x = 0; x < 100; ++x)
            steepest = std::max(
                steepest,
                degreesOff(texelAt(map, glm::mix(from, to, (glm::vec2(x, y) + 0.5F) / 100.0F)), {0, 0, 1}));
    return steepest;
}

} // namespace relievo::test
