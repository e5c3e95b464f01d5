#include "tests/viewport/render/ReferencePicture.h"
#include "tests/viewport/render/Scenes.h"
#include "viewport/mesh/Primitives.h"

#include <glm/geometric.hpp>

using namespace relievo;
using namespace relievo::test;

namespace {

constexpr int side = 128;

/// Maps that are magnified everywhere, so that mip levels play no part, and colours that all differ.
Scene assigned(Scene scene) {
    scene = with(scene, Slot::Base, paint(16, [](float u, float v) {
                     return Rgba{0.2F + 0.8F * u, 0.9F - 0.7F * v, 0.3F + u * v / 2, 1};
                 }));
    return with(with(scene, Slot::Normal, hillNormals(24)),
                "ambient=0.2,0.25,0.3 diffuse=0.9,0.8,0.7 specular=0.6,0.7,0.5 specular_power=14 "
                "light_color=1,0.9,0.8 light_intensity=1.2 light_yaw=-25 light_pitch=20 light_distance=2.5");
}

/// The plane, with normals that splay by different amounts.
Scene bentPlane() {
    Mesh mesh = makePrimitive("plane");
    for (Vertex& vertex : mesh.vertices) {
        vertex.normal = glm::normalize(vertex.position * glm::vec3(1.1, 0.6, 0) + glm::vec3(0.2, 0, 1));
        vertex.tangent = {glm::normalize(glm::cross({0, 1, 0}, vertex.normal)), 1};
    }
    return with(sceneOf(std::move(mesh)), "camera_distance=3.5");
}

double errorOf(const Scene& scene) {
    return meanDifference(draw(scene, side), referencePicture(scene, side));
}

} // namespace

/// Pictures against `referencePicture`, in steps of 1/255.
class FormulaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void classicModelsMatch_data() {
        QTest::addColumn<QString>("settings");
        for (const QString model : {"phong", "lambert"})
            for (const QString space : {"world", "tangent"})
                for (const QString colors : {"linear", "gamma"})
                    QTest::newRow(qPrintable(model + ' ' + space + ' ' + colors))
                        << QString("shading=%1 lighting_space=%2 color_space=%3").arg(model, space, colors);
    }
    void classicModelsMatch() {
        QFETCH(QString, settings);
        const Scene turnedCube =
            with(sceneOf("cube"), "mesh_yaw=-28 camera_yaw=15 camera_pitch=25 camera_distance=6.5");
        double worst = 0;
        for (const Scene& scene : {sceneOf("plane"), turnedCube, bentPlane()})
            for (const QString light : {"light_type=point", "light_type=directional"})
                for (const QString green : {"normal_convention=opengl", "normal_convention=directx"})
                    worst = std::max(
                        worst, errorOf(with(assigned(scene), QStringList{settings, light, green}.join(" "))));
        qInfo("worst mean error %.2f", worst);
        VERIFY_AT_MOST(worst, 1);
    }

    void lightingSpacesDifferOnlyOnBentNormals() {
        const auto difference = [](const Scene& scene) {
            return meanDifference(draw(assigned(scene)),
                                  draw(with(assigned(scene), "lighting_space=tangent")));
        };
        VERIFY_AT_MOST(difference(sceneOf("plane")), 0.05);
        VERIFY_AT_MOST(3, difference(bentPlane()));
    }

    void settingsMatch_data() {
        QTest::addColumn<QString>("settings");
        for (const char* settings :
             {"quality=draft", "uv_scale=2,3", "uv_offset=0.3,-0.15", "uv_rotation=90", "uv_scale=-1,1",
              "uv_scale=1.5,-2 uv_rotation=37 uv_offset=0.2,0.4",
              "uv_scale=-2,1 uv_rotation=-110 lighting_space=tangent normal_convention=directx",
              "normal_strength=0", "normal_strength=2.5", "specular_power=1 light_yaw=-95",
              "specular_power=1024", "exposure=-1.5", "light_yaw=695 mesh_yaw=-350 camera_distance=2.5"})
            QTest::newRow(settings) << settings;
    }
    void settingsMatch() {
        QFETCH(QString, settings);
        VERIFY_AT_MOST(errorOf(with(assigned(sceneOf("plane")), settings)), 0.6);
    }

    void pbrKeyLightMatchesGltf() {
        // One tilt all over, because normals that vary within a pixel add roughness.
        const Scene plane = with(assigned(sceneOf("plane")), Slot::Normal, leaningNormals({-0.2, 0.1, 1}));
        double worst = 0;
        for (const QString place : {"light_type=point", "light_type=directional",
                                    "camera_yaw=60 camera_distance=1.2 light_yaw=-75 light_pitch=5"})
            for (const double roughness : {0.08, 0.3, 0.6, 1.0})
                for (const double metallic : {0.0, 0.5, 1.0})
                    worst =
                        std::max(worst, errorOf(with(plane, QString("shading=pbr %1 roughness=%2 metallic=%3")
                                                                .arg(place)
                                                                .arg(roughness)
                                                                .arg(metallic))));
        qInfo("worst mean error %.2f", worst);
        VERIFY_AT_MOST(worst, 1);
    }

    void fillAndRimLightsStandOppositeTheKey() {
        const Scene scene = assigned(sceneOf("plane"));
        const QString key = "light_type=directional light_color=0.4,0.7,1 light_intensity=1.5 ";
        VERIFY_AT_MOST(
            meanDifference(
                draw(with(scene, "light_intensity=0 fill_color=0.4,0.7,1 fill_intensity=1.5"), side),
                referencePicture(with(scene, key + "light_yaw=55 light_pitch=10"), side)),
            0.6);
        const Scene turned = with(scene, "mesh_yaw=-65 camera_distance=2 camera_fov=10 light_yaw=30");
        VERIFY_AT_MOST(
            meanDifference(
                draw(with(turned, "light_intensity=0 rim_color=0.4,0.7,1 rim_intensity=1.5"), side),
                referencePicture(with(turned, key + "light_yaw=-140 light_pitch=25"), side)),
            0.6);
    }
};

RELIEVO_TEST(FormulaTest)
#include "FormulaTest.moc"
