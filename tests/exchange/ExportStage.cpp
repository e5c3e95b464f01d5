#include "tests/exchange/ExportStage.h"

#include "editor/document/ApplySources.h"
#include "editor/document/Assets.h"
#include "materials/model/ParameterText.h"
#include "viewport/render/Renderer.h"

#include <QDirIterator>

#include <numbers>

namespace relievo::test {
namespace {

/// Tiles, and has no symmetry that would hide a mirrored or shifted map.
float wave(float u, float v, float phase) {
    constexpr float turn = 2 * std::numbers::pi_v<float>;
    return 0.5F + 0.25F * std::sin(turn * u + phase) + 0.2F * std::sin(turn * (2 * v + u) + 2 * phase);
}

} // namespace

ExportStage::ExportStage() {
    for (const Slot slot : allSlots) {
        const float phase = float(slot) + 1;
        const auto texelAt = [&](float u, float v) {
            return Rgba{wave(u, v, phase), wave(v, u, 2 * phase), wave(u, -v, 3 * phase), wave(-u, v, phase)};
        };
        if (slotInfo(slot).content != Content::Normal) // of two sizes, so that packing has to resample
            folder.write(slotInfo(slot).stem + ".png", paint(int(slot) % 2 == 0 ? 64 : 32, texelAt, 4));
    }
    folder.write(
        "normal.png", paint(64, [](float u, float v) {
            const float x = wave(u, v, 1) - 0.45F;
            const float y = wave(v, u, 2) - 0.55F;
            return Rgba{0.5F + x / 2, 0.5F + y / 2, 0.5F + 0.45F * std::sqrt(1 - x * x - y * y), 0.6F};
        }));
    for (const char* name : {"detail_normal.png", "clearcoat_normal.png"})
        folder.write(name, hillNormals(32));
    folder.write("bump.png", paint(
                                 32,
                                 [](float u, float v) {
                                     return Rgba{wave(3 * u, 2 * v, 1), 0, 0, 1};
                                 },
                                 1));
}

DocumentState ExportStage::state(const QString& settings, DocumentState start) const {
    for (const QString& setting : settings.split(' ', Qt::SkipEmptyParts)) {
        const Parameter& row = parameter(setting.section('=', 0, 0));
        const QString text = setting.section('=', 1);
        start.set(row, require(valueFromText(row, text.endsWith(".png") ? folder.path(text) : text)));
    }
    return start;
}

Result<PreparedExport> ExportStage::exportTo(const QString& key, const DocumentState& state,
                                             const QString& place) {
    const auto& targets = exportFormats();
    const Format& target =
        *std::find_if(targets.begin(), targets.end(), [&](const Format& other) { return other.key == key; });
    Progress progress;
    Result<PreparedExport> prepared = prepareExport(
        state, target, folder.path(target.extension.isEmpty() ? place : place + "/wall." + target.extension),
        {}, cache, progress);
    const Status written = prepared ? writeExport(*prepared, progress) : prepared.error();
    return written ? prepared : written.error();
}

DocumentState ExportStage::open(const QString& path, Warnings& warnings) {
    Progress progress;
    const Sources sources = require(readSources({{path}}, cache, progress));
    warnings << sources.warnings;
    return require(applySources({}, sources, MeshMaterials::ItsOwn, warnings));
}

Image ExportStage::draw(const DocumentState& state, int side) {
    Progress progress;
    const Assets assets = loadAssets(Needs(state), {}, cache, progress);
    for (const Error& error : assets.errors())
        require(Status(error));
    if (assets.environment.value)
        m_environment = assets.environment.value;
    return require(renderer->picture(makeScene(state, assets), {side, side}));
}

QMap<QString, QByteArray> ExportStage::contents(const QString& place) const {
    const QDir root(folder.path(place));
    QMap<QString, QByteArray> files;
    for (QDirIterator file(root.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         file.hasNext();) {
        const QString path = file.next();
        files[root.relativeFilePath(path)] = contentsOf(path);
    }
    return files;
}

void addTargetRows() {
    QTest::addColumn<QString>("key");
    for (const Format& target : exportFormats())
        QTest::newRow(qPrintable(target.key)) << target.key;
}

} // namespace relievo::test
