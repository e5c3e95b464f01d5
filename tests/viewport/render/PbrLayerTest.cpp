#include "materials/model/PbrLayers.h"
#include "tests/viewport/render/Scenes.h"
#include "viewport/mesh/MeshAssembly.h"

namespace relievo::test {

class PbrLayerTest : public QObject {
    Q_OBJECT

    /// What a surface sends straight back of a sky of radiance 1.
    static glm::vec3 headOn(const QString& settings) {
        return lightAt(draw(with(sceneUnder(nullptr, "plane"), "quality=draft " + settings), 33), 0.5, 0.5);
    }

    /// Squares that fill the view, each in the material of its number.
    static Scene squaresAt(const std::vector<std::pair<float, int>>& depthsAndMaterials) {
        std::vector<Surface> squares;
        squares.reserve(depthsAndMaterials.size());
        for (const auto& [z, material] : depthsAndMaterials)
            squares.push_back({.vertices = {{{-1, -1, z}, {0, 0, 1}, {}, {0, 0}},
                                            {{1, -1, z}, {0, 0, 1}, {}, {1, 0}},
                                            {{1, 1, z}, {0, 0, 1}, {}, {1, 1}},
                                            {{-1, 1, z}, {0, 0, 1}, {}, {0, 1}}},
                               .corners = {0, 1, 2, 3},
                               .faceSizes = {4},
                               .material = material,
                               .isDoubleSided = true});
        Scene scene = sceneOf(assembleMesh(squares));
        scene.materials.resize(2);
        return scene;
    }

private Q_SLOTS:
    void everyLayerPassesTheFurnaceTest() {
        for (const char* layer :
             {"ior=2.5 specular_level=0.5", "clearcoat=1 clearcoat_roughness=0.6",
              "sheen=1,1,1 sheen_roughness=0.3", "transmission=1 thickness=0.5", "anisotropy=1",
              "iridescence=1", "clearcoat=1 sheen=1,1,1 transmission=0.5 anisotropy=0.5 iridescence=0.5"}) {
            for (const char* surface : {" roughness=0.1", " roughness=0.9 metallic=0.5"}) {
                if (QByteArray(layer).contains("iridescence") && QByteArray(surface).contains("metallic"))
                    continue; // a film over a perfect mirror is beyond its model
                const Scene scene =
                    with(sceneUnder(nullptr, "sphere"),
                         QString("quality=draft exposure=-1 backdrop=blurred ") + layer + surface);
                const std::vector<double> light = redLight(draw(scene, 48));
                QVERIFY2(std::ranges::min(light) > 0.49 && std::ranges::max(light) < 0.51, layer);
            }
        }
    }

    void reflectanceFollowsTheIorLevelAndTint() {
        VERIFY_AT_MOST(std::abs(headOn("diffuse=0,0,0 roughness=0 ior=3").r - 0.25), 0.005);
        VERIFY_AT_MOST(std::abs(headOn("diffuse=0,0,0 roughness=0 ior=3 specular_level=0.5").r - 0.125),
                       0.005);
        const glm::vec3 tinted =
            headOn("diffuse=0,0,0 roughness=0 specular_tint=1,0,0 specular_tint_strength=10");
        QVERIFY(std::abs(tinted.r - 0.4) < 0.01 && tinted.g < 0.005);
        VERIFY_AT_MOST(std::abs(headOn("diffuse=0,0,0 specular_level=0 clearcoat=1").r - 0.04), 0.003);
    }

    /// A film a quarter of green's wavelength thick, with the root of the surface's IOR, is a lens coating.
    void aQuarterWaveFilmCancelsTheReflection() {
        const QString glass =
            "diffuse=0,0,0 roughness=0 ior=2.25 iridescence=1 iridescence_ior=1.5 iridescence_thickness=";
        VERIFY_AT_MOST(headOn(glass + "92").g, 0.01);
        VERIFY_AT_MOST(0.12, headOn(glass + "183").g);
    }

    void sheenLightsTheRim() {
        const Image picture = draw(
            with(sceneUnder(nullptr, "sphere"), "diffuse=0,0,0 specular_level=0 sheen=1,0,0 quality=draft"));
        QVERIFY(lightAt(picture, 0.85, 0.5).r > 3 * lightAt(picture, 0.5, 0.5).r &&
                lightAt(picture, 0.85, 0.5).g == 0);
    }

    void anisotropyStretchesTheHighlightAlongItsDirection() {
        const Scene steel = with(sceneOf("plane"), "shading=pbr metallic=1 roughness=0.3 anisotropy=0.7 "
                                                   "light_yaw=0 light_pitch=0 light_intensity=0.05");
        QVERIFY(lightAt(draw(steel), 0.9, 0.5).r > 3 * lightAt(draw(steel), 0.5, 0.9).r);
        const Image turned = draw(with(steel, "anisotropy_rotation=45"));
        QVERIFY(lightAt(turned, 0.8, 0.8).r > 3 * lightAt(turned, 0.2, 0.8).r);
    }

    void theCoatHasNormalsOfItsOwn() {
        const Scene coated = with(
            sceneOf("plane"), "shading=pbr diffuse=0,0,0 specular_level=0 clearcoat=1 "
                              "clearcoat_roughness=0.3 light_type=directional light_yaw=40 light_pitch=0");
        const auto leaning = [] {
            return leaningNormals({std::sin(0.349F), 0, std::cos(0.349F)});
        }; // halfway to the light
        const float plain = lightAt(draw(coated), 0.5, 0.5).r;
        QVERIFY(lightAt(draw(with(coated, Slot::ClearcoatNormal, leaning())), 0.5, 0.5).r > 10 * plain);
        VERIFY_AT_MOST(lightAt(draw(with(coated, Slot::Normal, leaning())), 0.5, 0.5).r, plain + 0.002);
    }

    void glassShowsWhatIsBehindItThroughItsVolume() {
        Scene scene = with(squaresAt({{0.2F, 0}, {-0.2F, 1}}),
                           "shading=pbr diffuse=1,1,1 roughness=0 light_intensity=0 transmission=1");
        scene.materials[1] = {{.shading = Shading::Unlit, .diffuse = {1, 1, 0}}};
        VERIFY_AT_MOST(largestDifference(lightAt(draw(scene), 0.5, 0.5), {0.96, 0.96, 0}), 3);
        // Half of the green is left after each half metre.
        scene = with(scene, "thickness=1 volume_distance=0.5 volume_color=1,0.7354,1");
        VERIFY_AT_MOST(largestDifference(lightAt(draw(scene), 0.5, 0.5), {0.96, 0.24, 0}), 3);
        scene.materials[1].material.diffuse = grey(1);
        scene.materials[1].textures = with(sceneOf("plane"), Slot::Base,
                                           greyMap(64, [](float u, float) { return u < 0.5F ? 0.0F : 1.0F; }))
                                          .materials[0]
                                          .textures;
        QVERIFY(lightAt(draw(scene), 0.45, 0.5).r < 0.01 &&
                lightAt(draw(with(scene, "roughness=0.7")), 0.45, 0.5).r > 0.1);
    }

    void translucentSurfacesAreDrawnFarToNear() {
        Scene scene =
            with(squaresAt({{0.1F, 0}, {0, 1}}), "shading=unlit diffuse=1,0,0 opacity=0.5 background=0,0,0");
        scene.materials[1] = {{.shading = Shading::Unlit, .diffuse = {0, 0, 1}, .opacity = 0.5}};
        VERIFY_AT_MOST(
            largestDifference(lightAt(draw(with(scene, "camera_yaw=25")), 0.5, 0.5), {0.5, 0, 0.25}), 2);
        VERIFY_AT_MOST(
            largestDifference(lightAt(draw(with(scene, "camera_yaw=205")), 0.5, 0.5), {0.25, 0, 0.5}), 2);
    }

    void mapsPastTheSamplersAreNamed() {
        Scene scene =
            with(sceneUnder(nullptr, "plane"), "clearcoat=1 sheen=1,1,1 transmission=0.5 anisotropy=1 "
                                               "iridescence=1 ior=2 shadows=true quality=draft");
        for (const Slot slot : allSlots)
            scene = with(scene, slot, hillNormals(8));
        QVERIFY(renderer().picture(scene, {8, 8}));
        QCOMPARE(renderer().reducedMaps(scene).value(0).cause.section(':', 1).count(',') + 1, 21 - 12);
        for (const Slot slot : allSlots)
            if (slotInfo(slot).content == Content::OneValue)
                scene.materials[0].textures[slot] = scene.materials[0].textures[Slot::Roughness];
        QVERIFY(renderer().picture(scene, {8, 8}) && renderer().reducedMaps(scene).isEmpty());
    }
};

RELIEVO_TEST(PbrLayerTest)

} // namespace relievo::test

#include "PbrLayerTest.moc"
