#include "materials/model/Parameter.h"
#include "materials/model/Slots.h"
#include "tests/viewport/render/Scenes.h"
#include "viewport/gl/Handle.h"
#include "viewport/mesh/MeshAssembly.h"

using namespace relievo;
using namespace relievo::test;

namespace {

Image noisyColors() {
    return paint(
        64,
        [](float u, float v) {
            return Rgba{std::fmod(u * 37 + v * 11, 1.0F), std::fmod(u * v * 91, 1.0F), v, u};
        },
        4);
}

/// Another value that the row allows.
Value changed(const Parameter& row, const Value& value) {
    if (const auto* flag = std::get_if<bool>(&value))
        return !*flag;
    if (const auto* number = std::get_if<double>(&value))
        return row.range.wraps ? *number + 50
               : *number == 0  ? 0.4 * std::min(row.range.max, 30.0)
                               : *number / 2;
    if (const auto* pair = std::get_if<Pair>(&value))
        return Pair{pair->x + 0.3, pair->y};
    if (std::holds_alternative<Color>(value))
        return Color{0.9, 0.1, 0.3};
    return row.choices[row.choices[0].key == std::get<QString>(value) ? 1 : 0].key;
}

} // namespace

/// The inspection views, the overlays, and the parameter table as a whole.
class ViewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLostContextIsAnErrorAndNoEndlessLoop() {
        const auto real = std::exchange(epoxy_glGetError, [] { return GLenum(GL_CONTEXT_LOST); });
        const Result<Image> picture = renderer().picture(sceneOf("plane"), {8, 8});
        epoxy_glGetError = real;
        QVERIFY(picture.error().cause.contains("reset"));
    }

    void aMeshLooksTheSameInAnyUnitsAndPlace() {
        const auto drawn = [](double scale, double x) {
            Surface surface{.vertices = {{{0, 0, 0}}, {{2, 0, 0}}, {{0, 1, 1}}},
                            .corners = {0, 1, 2},
                            .faceSizes = {3},
                            .hasUvs = false};
            surface.placement = glm::dmat4(glm::dmat3(scale));
            surface.placement[3].x = x;
            return draw(with(sceneOf(assembleMesh({surface})),
                             "shadows=on wireframe=on uv_seams=on tangent_frames=on"));
        };
        VERIFY_AT_MOST(meanDifference(drawn(1024, 1e9), drawn(1, 0)), 0.01);
        VERIFY_AT_MOST(meanDifference(drawn(1e-25, 0), drawn(1, 0)), 0.01);
    }

    void mapViewsShowTheStoredTexels() {
        const Scene plane = with(
            sceneOf("plane"), "exposure=2 tone_map=aces bloom=true bloom_threshold=0 detail_normal_scale=1");
        for (const auto& [view, slot] : {std::pair("view=base", Slot::Base),
                                         {"view=specular_map", Slot::Specular},
                                         {"view=emissive", Slot::Emissive}})
            QCOMPARE(largestDifference(draw(with(with(plane, slot, noisyColors()), view)), noisyColors()), 0);
        QCOMPARE(largestDifference(
                     draw(with(with(plane, Slot::Base, noisyColors()), "view=base color_space=gamma")),
                     noisyColors()),
                 0);
        for (const auto& [view, slot] :
             {std::pair("view=normal_map", Slot::Normal), {"view=detail_normal_map", Slot::DetailNormal}})
            QCOMPARE(largestDifference(draw(with(with(plane, slot, hillNormals()), view)), hillNormals()), 0);
    }

    void vectorViewsShowTheFrameOnBlack() {
        const Scene scene = with(with(sceneOf("plane"), Slot::Normal, leaningNormals({0, 0.28, 0.96})),
                                 "mesh_yaw=36.87 camera_distance=8");
        const std::pair<const char*, glm::vec3> views[] = {{"view=world_normal", {0.576, 0.28, 0.768}},
                                                           {"view=geometric_normal", {0.6, 0, 0.8}},
                                                           {"view=tangent", {0.8, 0, -0.6}},
                                                           {"view=bitangent", {0, 1, 0}}};
        for (const auto& [view, vector] : views) {
            const Image picture = draw(with(scene, view));
            VERIFY_AT_MOST(largestDifference(colorAt(picture, 0.5, 0.5), 0.5F * vector + 0.5F), 0.7);
            QCOMPARE(colorAt(picture, 0, 0), glm::vec3(0));
        }
        const Image back = draw(with(scene, "view=geometric_normal camera_yaw=180"));
        VERIFY_AT_MOST(degreesBetween(vectorAt(back, 0.5, 0.5), {-0.6, 0, -0.8}), 0.5);
    }

    void tangentSignIsBlueOrOrange() {
        Mesh mirrored = *sceneOf("plane").mesh;
        for (Vertex& vertex : mirrored.vertices)
            vertex.tangent = -vertex.tangent;
        const glm::vec3 plain = colorAt(draw(with(sceneOf("plane"), "view=tangent_sign")), 0.5, 0.5);
        const glm::vec3 other = colorAt(draw(with(sceneOf(mirrored), "view=tangent_sign")), 0.5, 0.5);
        QVERIFY(plain.b > 2 * plain.r && other.r > 2 * other.b);
    }

    void uvCheckerAlternatesAndReddensAlongU() {
        const Image picture = draw(with(sceneOf("plane"), "view=uv_checker"), 128);
        const auto square = [&](int x, int y) { return colorAt(picture, (x + 0.7) / 8, (y + 0.7) / 8); };
        VERIFY_AT_MOST(0.25, std::abs(square(0, 0).b - square(1, 0).b));
        QCOMPARE(square(0, 0).b, square(1, 1).b);
        QVERIFY(square(6, 0).r > square(0, 0).r && square(0, 6).g > square(0, 0).g);
    }

    void clayKeepsOnlyTheRelief() {
        const Scene relief = with(with(sceneOf("plane"), Slot::Normal, hillNormals()), "view=clay");
        const Scene painted = with(with(relief, Slot::Base, noisyColors()), "diffuse=1,0,0 emissive=0,1,0");
        QCOMPARE(largestDifference(draw(painted), draw(relief)), 0);
        VERIFY_AT_MOST(5, meanDifference(draw(relief), draw(with(relief, "normal_strength=0"))));
    }

    void specularAloneIsTheLitPictureOfABlackSurface() {
        for (const Scene& scene : {sceneOf("sphere"), with(sceneUnder({}, "sphere"), "light_intensity=1")})
            VERIFY_AT_MOST(largestDifference(draw(with(scene, "view=specular_only emissive=1,0,0")),
                                             draw(with(scene, "diffuse=0,0,0 ambient=0,0,0"))),
                           1);
    }

    void overlaysDrawWhereTheyBelong() {
        const auto marks = [](const Scene& scene, const QString& overlay, double u, double v) {
            const Image plain = draw(scene, 129);
            const Image marked = draw(with(scene, overlay), 129);
            return largestDifference(colorAt(plain, u, v), colorAt(marked, u, v)) > 10;
        };
        const Scene plane = with(sceneOf("plane"), "camera_distance=7.464"); // from 0.25 to 0.75
        QVERIFY(marks(plane, "wireframe=true", 0.5, 0.5));
        QVERIFY(!marks(plane, "wireframe=true", 0.5, 0.6));
        QVERIFY(marks(with(sceneOf("sphere"), "camera_yaw=180"), "uv_seams=true", 0.5, 0.6));
        QVERIFY(!marks(sceneOf("sphere"), "uv_seams=true", 0.5, 0.6));

        const Image frames = draw(
            with(plane, "tangent_frames=true camera_target_x=-1 camera_target_y=-1 camera_fov=1.5"), 129);
        const glm::vec3 alongU = colorAt(frames, 0.7, 0.5);
        const glm::vec3 alongV = colorAt(frames, 0.5, 0.7);
        QVERIFY(alongU.r > alongU.g + 0.2 && alongV.g > alongV.r + 0.2);
    }

    void everyParameterChangesThePicture() {
        Scene rich =
            with(sceneUnder(environmentOf([](glm::vec3 direction) { return 0.3F * direction + 0.3F; }),
                            "shader_ball"),
                 "light_intensity=2 fill_intensity=0.5 rim_intensity=2 shadows=true bloom=true "
                 "bloom_threshold=0.3 "
                 "diffuse=0.8,0.8,0.8 metallic=0.8 emissive=0.3,0.3,0.3 height_depth=0.05 uv_scale=1.5,1.5 "
                 "quality=draft");
        for (const Slot slot : std::span(allSlots).first(int(Slot::SpecularLevel)))
            rich = with(
                rich, slot,
                slotInfo(slot).content == Content::Normal ? hillNormals(16) : paint(8, [](float u, float v) {
                    return Rgba{0.3F + 0.7F * u, 1 - 0.7F * v, 0.5F, 1};
                }));
        const Scene start = with(rich, "opacity_mode=cutout");
        QStringList idleRows;
        for (const Parameter& row : parameters()) {
            // Files and parts are chosen before a scene is made.
            // The layers, the engines and each map's own tiling have tests of their own.
            if (row.kind == Kind::File || row.kind == Kind::Text || row.kind == Kind::Names || row.isSparse ||
                row.key == "engine")
                continue;
            Preset preset{start.materials[0].material, start.preview};
            for (const Slot slot : std::span(allSlots).first(int(Slot::SpecularLevel)))
                preset.material.maps[slot].path = '/' + slotInfo(slot).stem;
            if (!row.isUsed(preset))
                preset.material.shading = Shading::Phong;
            if (!row.isUsed(preset))
                preset.material.maps[Slot::Height] = {};
            Preset other = preset;
            row.set(other, changed(row, row.get(preset)));
            // Some rows act earlier, when a texture is made from its file.
            if (std::ranges::any_of(allSlots, [&](Slot slot) {
                    return textureRequest(preset.material, slot) != textureRequest(other.material, slot);
                }))
                continue;
            const auto picture = [&](const Preset& shown) {
                Scene scene = start;
                scene.materials[0].material = shown.material;
                scene.preview = shown.preview;
                return draw(scene, 48);
            };
            if (largestDifference(picture(preset), picture(other)) < 2)
                idleRows << row.key;
        }
        QCOMPARE(idleRows.join(' '), "");
    }
};

RELIEVO_TEST(ViewTest)
#include "ViewTest.moc"
