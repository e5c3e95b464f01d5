#include "tests/exchange/ExportStage.h"
#include "viewport/meshfile/MeshFile.h"

namespace relievo::test {

/// Export, then import, must draw the same picture for every material that the format can hold.
class RoundTripTest : public QObject {
    Q_OBJECT

    ExportStage m_stage;

private Q_SLOTS:
    void drawsTheSame_data() {
        struct Case {
            const char* name;
            QString settings;
            QStringList keys;
        };
        const QStringList engines{"godot", "unity-standard", "unity-urp"};
        const QStringList gltf{"glb", "gltf"};
        const QStringList all = gltf + engines + QStringList{"mtl"};
        const QString pbr = "shading=pbr base_map=base.png normal_map=normal.png ";
        const Case cases[] = {
            {"factors", "shading=pbr diffuse=0.9,0.5,0.2 roughness=0.35 metallic=0.5 emissive=0.1,0.2,0.4",
             all},
            {"packing",
             pbr + "diffuse=0.9,0.7,0.5 roughness=0.8 roughness_map=roughness.png roughness_channel=a "
                   "roughness_invert=true metallic=0.7 metallic_map=metallic.png metallic_channel=g",
             all},
            {"occlusion",
             pbr + "occlusion_map=occlusion.png occlusion_channel=b occlusion_invert=true "
                   "occlusion_strength=0.6",
             gltf + engines},
            {"green down", pbr + "normal_convention=directx normal_strength=1.8", all},
            {"repairs", pbr + "normal_undo_gamma=darkened normal_rebuild_z=true normal_recenter=true", all},
            {"bump", pbr + "normal_map=bump.png normal_convention=directx bump_depth=0.05 bump_blur=1", all},
            {"detail",
             pbr + "normal_convention=directx detail_normal_map=detail_normal.png detail_normal_scale=3 "
                   "detail_normal_strength=0.7",
             all},
            {"made maps",
             "shading=pbr base_map=base.png make_from=base make_tileable=true make_large=2 "
             "normal_convention=directx",
             engines},
            {"occlusion of normals", pbr + "occlusion_from_normals=true", gltf + engines},
            {"dim emission", pbr + "emissive=1,0.8,0.5 emissive_strength=0.6 emissive_map=emissive.png", all},
            {"bright emission", pbr + "emissive=0.7,0.5,0.3 emissive_strength=4 emissive_map=emissive.png",
             gltf + engines},
            {"blend", pbr + "opacity=0.8 opacity_map=opacity.png opacity_channel=g", all},
            {"veil", pbr + "opacity=0.4", all},
            {"cut-out", pbr + "opacity_map=opacity.png opacity_mode=cutout opacity_cutoff=0.3",
             gltf + engines},
            {"tiling", pbr + "uv_scale=2,1.5 uv_offset=0.3,0.15", all},
            {"mirrored tiling", pbr + "uv_scale=-2,1.5 uv_offset=0.3,0.15", all},
            {"turned tiling", pbr + "uv_scale=2,-1.5 uv_offset=0.3,0.15 uv_rotation=35", gltf},
            {"own tilings",
             pbr + "uv_scale=3,3 normal_uv_rotation=20 occlusion_map=occlusion.png occlusion_uv_scale=1,1 "
                   "occlusion_uv_wrap_v=clamp base_uv_filter=nearest",
             gltf},
            {"unturned normals", pbr + "uv_scale=-2,1.5 uv_turns_normals=false", all},
            {"Godot's strength", pbr + "normal_strength=2.5 normal_strength_rule=mix", all},
            {"Unity's strength", pbr + "normal_strength=1.5 normal_strength_rule=rebuild_z", all},
            {"unlit", "shading=unlit base_map=base.png uv_filter=nearest", gltf + QStringList{"godot"}},
            {"coat and sheen",
             pbr + "ior=1.8 specular_level=0.8 specular_level_map=specular_level.png "
                   "specular_tint_strength=3 specular_tint_map=specular_tint.png "
                   "clearcoat=1 clearcoat_map=clearcoat.png clearcoat_channel=b clearcoat_roughness=0.4 "
                   "clearcoat_normal_map=clearcoat_normal.png "
                   "clearcoat_normal_strength=2 sheen=0.9,0.2,0.2 sheen_map=sheen.png "
                   "sheen_roughness_map=sheen_roughness.png",
             gltf},
            {"glass and film",
             pbr + "transmission=0.8 transmission_map=transmission.png thickness=0.5 "
                   "thickness_map=thickness.png volume_color=0.9,0.4,0.2 "
                   "volume_distance=0.3 metallic=0.4 anisotropy=0.8 anisotropy_rotation=30 "
                   "anisotropy_map=anisotropy.png iridescence=1 "
                   "iridescence_thickness_map=iridescence_thickness.png iridescence_thickness_min=200",
             gltf},
            {"clamp", pbr + "uv_scale=2,2 uv_wrap=clamp", all},
            {"mirror", pbr + "uv_scale=2,2 uv_wrap=mirror",
             gltf + QStringList{"unity-standard", "unity-urp"}},
            {"parallax", pbr + "height_map=height.png height_channel=b height_invert=true height_depth=0.06",
             engines},
            {"derived height", pbr + "height_from_normals=true height_depth=0.04", engines},
            {"resting height", "shading=pbr height_map=height.png", engines + QStringList{"mtl"}},
            {"phong factors",
             "ambient=0.1,0.3,0.5 diffuse=0.9,0.5,0.2 specular=0.3,0.8,0.6 specular_power=12",
             {"mtl"}},
            {"phong maps",
             "base_map=base.png normal_map=normal.png specular_map=specular.png ambient=0.2,0.3,0.4 "
             "diffuse=0.9,0.7,0.5 specular=0.9,0.6,0.7 specular_power=9",
             {"mtl"}},
            {"ambient as diffuse", "base_map=base.png ambient=0.7,0.6,0.5 diffuse=0.7,0.6,0.5", {"mtl"}},
            {"lambert", "shading=lambert base_map=base.png normal_map=normal.png", {"mtl"}},
        };
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("settings");
        for (const Case& each : cases)
            for (const QString& key : each.keys)
                QTest::addRow("%s, %s", qPrintable(key), each.name) << key << each.settings;
    }

    void drawsTheSame() {
        QFETCH(QString, key);
        QFETCH(QString, settings);
        // Close, so that the surface fills the picture and no background thins the mean.
        const DocumentState original = m_stage.state(
            settings + " mesh=sphere camera_distance=2 camera_fov=40 quality=draft bloom=false");
        const PreparedExport report = require(m_stage.exportTo(key, original, QTest::currentDataTag()));
        QCOMPARE(report.droppedKeys, QStringList());

        Warnings warnings;
        DocumentState imported = m_stage.open(report.paths().front(), warnings);
        QVERIFY2(warnings.isEmpty(), qPrintable(warnings.value(0).message()));
        const QString mesh = imported.preview.mesh;
        imported.preview = original.preview;
        imported.preview.mesh = mesh;
        const double difference = meanDifference(m_stage.draw(original, 128), m_stage.draw(imported, 128));
        QVERIFY2(difference <= 1, qPrintable(QString::number(difference)));
    }
};

RELIEVO_TEST(RoundTripTest);

} // namespace relievo::test

#include "RoundTripTest.moc"
