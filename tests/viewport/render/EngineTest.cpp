#include "tests/viewport/render/Scenes.h"
#include "viewport/mesh/MeshAssembly.h"

#include <glm/trigonometric.hpp>

namespace relievo::test {

class EngineTest : public QObject {
    Q_OBJECT

    static double tilt(double degrees, const QString& settings) {
        const auto angle = float(glm::radians(degrees));
        const Scene scene = with(with(sceneOf("plane"), "view=world_normal " + settings), Slot::Normal,
                                 leaningNormals({std::sin(angle), 0, std::cos(angle)}));
        const glm::vec3 normal = vectorAt(draw(scene, 16), 0.5, 0.5);
        return glm::degrees(std::atan2(normal.x, normal.z));
    }

    /// A square whose vertices' frames spread widely, and whose texture is twice as dense along U.
    static Surface puffedSquare() {
        Surface square{.corners = {0, 1, 2, 0, 2, 3}, .faceSizes = {3, 3}, .hasTangents = true};
        for (const glm::vec2 corner :
             {glm::vec2(-1, -1), glm::vec2(1, -1), glm::vec2(1, 1), glm::vec2(-1, 1)})
            square.vertices.push_back({{corner, 0},
                                       glm::normalize(glm::vec3(corner, 1)),
                                       {glm::normalize(glm::vec3(1, 0, -corner.x)), 1},
                                       corner * glm::vec2(1, 0.5)});
        return square;
    }

private Q_SLOTS:
    void eachEngineHasItsStrengthRule() {
        for (const auto& [degrees, settings, expected] :
             {std::tuple{30, "normal_strength=2", 49.1},
              {30, "normal_strength=2 engine=unity-urp", 49.1},
              {25, "normal_strength=2 engine=unity-builtin", 57.7},
              {25, "normal_strength=2 normal_strength_rule=rebuild_z", 57.7},
              {45, "normal_strength=4 engine=godot", 93.5},
              {45, "normal_strength=4 normal_strength_rule=mix engine=three", 76.0},
              {30, "uv_scale=-1,1", -30.0},
              {30, "uv_scale=-1,1 uv_turns_normals=false", 30.0},
              {30, "uv_scale=-1,1 engine=unreal", 30.0}})
            QVERIFY2(std::abs(tilt(degrees, settings) - expected) < 0.6, settings);
    }

    void eachEngineHasItsFrame() {
        const glm::vec3 texel = glm::normalize(glm::vec3(0.5, 0.6, 0.6));
        Surface square = puffedSquare();
        // The middle lies halfway between the first vertex and the third.
        const auto mean = [&](auto valueOf) {
            return (valueOf(square.vertices[0]) + valueOf(square.vertices[2])) / 2.0F;
        };
        const glm::vec3 n = mean([](const Vertex& v) { return v.normal; });
        const glm::vec3 t = mean([](const Vertex& v) { return glm::vec3(v.tangent); });
        const glm::vec3 b = mean([](const Vertex& v) { return glm::cross(v.normal, glm::vec3(v.tangent)); });
        const auto offBy = [&](const char* engine, const glm::mat3& frame) {
            const Scene scene =
                with(with(sceneOf(assembleMesh({square})), QString("view=world_normal engine=") + engine),
                     Slot::Normal, leaningNormals(texel));
            return degreesBetween(vectorAt(draw(scene, 65), 0.5, 0.5), frame * texel);
        };
        for (const char* engine : {"reference", "blender", "unreal", "unity-urp"})
            VERIFY_AT_MOST(offBy(engine, {t, glm::cross(n, t), n}), 0.6);
        for (const char* engine : {"godot", "babylon", "unity-builtin"})
            VERIFY_AT_MOST(offBy(engine, {t, b, n}), 0.6);
        VERIFY_AT_MOST(offBy("three", {glm::normalize(t), glm::normalize(b), glm::normalize(n)}), 0.6);
        VERIFY_AT_MOST(4, offBy("reference", {t, b, n}));
        square.layout.lacksTangents = true;
        for (const char* engine : {"three", "babylon"})
            VERIFY_AT_MOST(offBy(engine, {{1, 0, 0}, {0, 0.5, 0}, {0, 0, 1}}), 0.6);
    }

    void theDifferenceShowsOnItsScale() {
        // At a strength of 4 the two rules give 76 and 93.5 degrees.
        const auto shown = [](float degrees, const QString& settings) {
            const float angle = glm::radians(degrees);
            return colorAt(draw(with(with(sceneOf("plane"), "view=engine_difference " + settings),
                                     Slot::Normal, leaningNormals({std::sin(angle), 0, std::cos(angle)})),
                                17),
                           0.5, 0.5);
        };
        VERIFY_AT_MOST(largestDifference(shown(45, "engine=godot"), glm::vec3(0.2F)), 2);
        VERIFY_AT_MOST(largestDifference(shown(45, "normal_strength=4 other_engine=godot"), {1, 0.3, 0.1}),
                       3);
    }

    void eachMapHasItsOwnSetTilingAndFilter() {
        Surface square = puffedSquare();
        square.layout = {.uvSetCount = 2, .hasColors = true};
        std::vector<VertexExtras> extras;
        for (Vertex& vertex : square.vertices) {
            vertex.uv = glm::vec2(vertex.position) / 2.0F + 0.5F;
            extras.push_back({{0.25, 1, 1, 0.5}, {{{}, {vertex.uv.y, vertex.uv.x}}}});
        }
        setExtras(square, extras);
        Scene scene = sceneOf(assembleMesh({square}));
        scene.preview = sceneOf("plane").preview;
        scene = with(with(scene, "view=occlusion uv_scale=5,5"), Slot::Occlusion,
                     greyMap(64, [](float u, float) { return u; }));
        const auto valueAt = [&](const QString& settings) {
            return colorAt(draw(with(scene, settings), 100), 0.305, 0.705).r;
        };
        for (const auto& [settings, expected] :
             {std::pair{"", 0.525},
              {"occlusion_uv_scale=1,1", 0.305},
              {"occlusion_uv_scale=1,1 occlusion_uv_set=uv1", 0.705},
              {"uv_set=uv1 uv_scale=1,1 uv_offset=0.1,0", 0.805},
              {"occlusion_uv_scale=1,1 uv_set=uv3", 0.305},
              {"occlusion_uv_wrap=mirror", 0.475},
              {"occlusion_uv_wrap=clamp occlusion_uv_wrap_v=repeat", 0.975},
              {"occlusion_uv_rotation=90 uv_scale=1,1", 0.295}})
            QVERIFY2(std::abs(valueAt(settings) - expected) < 0.01, settings);
        scene = with(with(scene, "uv_scale=1,1"), Slot::Occlusion,
                     greyMap(2, [](float u, float) { return std::round(u); }));
        QVERIFY(valueAt("") > 0.05 && valueAt("uv_filter=nearest") == 0);

        scene = with(scene, "view=lit shading=unlit diffuse=1,1,1 background=0,0,0");
        for (const auto& [use, red] : {std::pair{"none", 1.0}, {"rgb", 0.25}, {"rgba", 0.125}})
            VERIFY_AT_MOST(
                std::abs(lightAt(draw(with(scene, QString("vertex_colors=") + use)), 0.5, 0.5).r - red),
                0.01);
    }
};

RELIEVO_TEST(EngineTest)

} // namespace relievo::test

#include "EngineTest.moc"
