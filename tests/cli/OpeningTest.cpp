#include "editor/document/ApplySources.h"
#include "editor/document/PresetSaving.h"
#include "editor/document/PresetState.h"
#include "materials/image/ImageEncoder.h"
#include "materials/model/ParameterText.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"
#include "viewport/meshfile/MeshFile.h"

#include <QDirIterator>
#include <QTest>

namespace relievo::test {
namespace {

const QByteArray twoParts = "mtllib two.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\n"
                            "usemtl Wood\nf 1/1 2/2 3/3\nusemtl Steel\nf 1/1 3/2 4/3\n";
const QByteArray twoMaterials = "newmtl Wood\nmap_Kd wood/color.png\nnewmtl Steel\nmap_Kd steel/color.png\n";

QByteArray png(const Rgba& color) {
    return require(encodeImage(solidImage(color), "a.png"));
}

QStringList baseMaps(const DocumentState& state) {
    QStringList maps;
    for (const PartMaterial& part : state.parts)
        maps << part.material.maps[Slot::Base].path.section('/', -2);
    return maps;
}

} // namespace

/// The code that a drop, File > Open, Save and the command line share.
class OpeningTest : public QObject {
    Q_OBJECT

    TestFolder m_folder;
    AssetCache m_cache;
    Progress m_progress;
    Sources m_sources;

    Result<DocumentState> open(const QStringList& files, const QStringList& settings = {},
                               const DocumentState& before = {}) {
        OpenRequest request;
        for (const QString& file : files)
            request.files << QDir(m_folder.path()).filePath(file);
        for (const QString& setting : settings) {
            const Parameter& row = parameter(setting.section('=', 0, 0));
            request.settings.push_back({&row, require(valueFromText(row, setting.section('=', 1)))});
        }
        Result<Sources> sources = readSources(request, m_cache, m_progress);
        if (!sources)
            return sources.error();
        m_sources = *sources;
        return applySources(before, m_sources, MeshMaterials::ItsOwn, m_sources.warnings);
    }

    Status save(const DocumentState& state, const QString& name) {
        QDir().mkpath(QFileInfo(m_folder.path(name)).path());
        const SharedModel model = require(m_cache.model(state.preview.mesh, m_progress));
        const auto saved = savePreset(presetOf(state), m_folder.path(name), m_cache.scratch(), *model);
        return saved ? Status(success) : saved.error();
    }

    QString zipOf(const QString& folder) {
        QList<std::pair<QString, QByteArray>> entries;
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            entries.append({QDir(folder).relativeFilePath(path), contentsOf(path)});
        }
        return m_folder.writeZip(fileName(folder) + ".zip", entries);
    }

private Q_SLOTS:
    void initTestCase() {
        m_folder.write("two/two.obj", twoParts);
        m_folder.write("two/two.mtl", twoMaterials);
        m_folder.write("two/wood/color.png", png({0.6F, 0.3F, 0.1F, 1}));
        m_folder.write("two/steel/color.png", png({0.1F, 0.2F, 0.3F, 1}));
        m_folder.write("wall/wall_color.png", png({0.8F, 0.2F, 0.1F, 1}));
        m_folder.write("wall/maps/wall_nor_dx.png", hillNormals());
        m_folder.write("wall/maps/wall_orm.png", png({1, 0.4F, 0, 1}));
        m_folder.write("wall/wall.blend", "x");
        m_folder.write("wall/wall.gltf", "x");
        m_folder.write("wall/._wall_color.png", "x");
        m_folder.write("loose/bumps.png", hillNormals());
        m_folder.write("loose/old_spec.png", png({0.3F, 0.3F, 0.3F, 1}));
    }

    void folderAndZipFillTheSameSlots() {
        for (const QString& source : {m_folder.path("wall"), zipOf(m_folder.path("wall"))}) {
            const Material material = require(open({source})).material();
            QCOMPARE(describeFilling(m_sources.textures.filling),
                     (QStringList{"wall_color.png: Base", "wall_nor_dx.png: Normal (DirectX)",
                                  "wall_orm.png: Roughness (G), Metallic (B), Occlusion (R)"}));
            QVERIFY(material.shading == Shading::Pbr && material.normalConvention == Convention::DirectX);
            QVERIFY(material.diffuse == grey(1) && material.roughness == 1 && material.metallic == 1);
            QCOMPARE(fileName(m_sources.meshBesideImages), "wall.gltf");
            QVERIFY(m_sources.warnings.isEmpty());
        }
    }

    void foreignMatDoesNotHideTheTexturesBelowIt() {
        m_folder.write("unity/Wall.mat", "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n");
        QVERIFY(open({"unity"}).error().cause.contains("Unity"));
        const QString normal = m_folder.write("unity/Textures/Wall_Normal.png", hillNormals());
        QCOMPARE(require(open({"unity"})).material().maps[Slot::Normal].path, normal);
    }

    void publishedSetsOpenWithEverySlotRight() {
        SKIP_WITHOUT_DATA();
        const std::pair<QString, QString> sets[] = {
            {"Tiles107_1K-JPG", "Color.jpg: Base|NormalGL.jpg: Normal (OpenGL)|Roughness.jpg: Roughness|"
                                "AmbientOcclusion.jpg: Occlusion|Displacement.jpg: Height"},
            {"Metal053B_1K-JPG", "Color.jpg: Base|NormalGL.jpg: Normal (OpenGL)|Roughness.jpg: Roughness|"
                                 "Metalness.jpg: Metallic|Displacement.jpg: Height"},
            {"plastic_monobloc_chair_01", "diff_1k.jpg: Base|nor_gl_1k.jpg: Normal (OpenGL)|"
                                          "arm_1k.jpg: Roughness (G), Metallic (B), Occlusion (R)"}};
        for (const auto& [name, expected] : sets) {
            const QString folder = QFileInfo(dataPath("texture-sets/" + name)).absoluteFilePath();
            for (const QString& source : {folder, zipOf(folder)}) {
                QVERIFY(open({source}));
                QCOMPARE(describeFilling(m_sources.textures.filling).join('|').remove(name + '_'), expected);
            }
        }
    }

    void newSetReplacesTheOldMapsAndOneMapDoesNot() {
        const DocumentState wall = require(open({"wall"}));
        const Material added = require(open({"loose/bumps.png"}, {}, wall)).material();
        QCOMPARE(fileName(added.maps[Slot::Base].path), "wall_color.png");
        QCOMPARE(fileName(added.maps[Slot::Normal].path), "bumps.png");
        QVERIFY(added.normalConvention == Convention::OpenGl);
        const Material replaced = require(open({"loose"}, {}, wall)).material();
        QVERIFY(replaced.maps[Slot::Base].path.isEmpty() && replaced.metallic == 0);
        QVERIFY(replaced.shading == Shading::Phong);
    }

    void onlyAConfidentVerdictChangesAChosenConvention() {
        const DocumentState chosen = require(open({}, {"normal_convention=directx"}));
        const QString flat = m_folder.write("undecided/bumps.png", solidImage({0.5F, 0.5F, 1, 1}));
        QVERIFY(require(open({flat}, {}, chosen)).material().normalConvention == Convention::DirectX);
        QVERIFY(require(open({"loose/bumps.png"}, {}, chosen)).material().normalConvention ==
                Convention::OpenGl);
        QVERIFY(
            require(open({"loose/bumps.png"}, {"normal_convention=directx"})).material().normalConvention ==
            Convention::DirectX);
    }

    void droppedSpecularMapShows() {
        const DocumentState lambert = require(open({}, {"shading=lambert", "specular=0,0,0"}));
        const Material material = require(open({"loose/old_spec.png"}, {}, lambert)).material();
        QVERIFY(material.shading == Shading::Phong && material.specular == grey(1));
    }

    void panoramaBecomesTheEnvironment() {
        Image sky(16, 8, 3, Depth::Float);
        std::fill_n(sky.row<float>(0), 16 * 8 * 3, 4.0F);
        const DocumentState state = require(open({m_folder.write("sky_1k.hdr", sky), "loose/bumps.png"}));
        QCOMPARE(state.preview.environment, m_folder.path("sky_1k.hdr"));
        QVERIFY(state.material().maps[Slot::Base].path.isEmpty());
    }

    void partPicksWhatTheArtistSupplies() {
        const QString own[] = {"wood/color.png", "steel/color.png"};
        const QString wall = "wall/wall_color.png";
        QCOMPARE(baseMaps(require(open({"two/two.obj"}))), (QStringList{own[0], own[1]}));
        QCOMPARE(baseMaps(require(open({wall, "two/two.obj"}))), (QStringList{wall, wall}));
        const DocumentState state = require(open({"two/two.obj", wall}, {"opacity=0.5", "part=Steel"}));
        QCOMPARE(baseMaps(state), (QStringList{own[0], wall}));
        QVERIFY(state.parts[0].material.opacity == 1 && state.material().opacity == 0.5);
        QVERIFY(open({"two/two.obj"}, {"part=Glass"}).error().cause.contains("\"Wood\", \"Steel\""));
    }

    void meshDroppedWithAllItsFilesKeepsItsParts() {
        const DocumentState state =
            require(open({"two/two.mtl", "two/two.obj", "two/wood/color.png", "two/steel/color.png"}));
        QCOMPARE(baseMaps(state), (QStringList{"wood/color.png", "steel/color.png"}));
        QVERIFY(m_sources.warnings.isEmpty());
    }

    void laterSourcesWin() {
        QVERIFY(save(require(open({}, {"diffuse=#ff0000", "specular_power=7", "opacity=0.5"})), "red.mat"));
        const DocumentState state =
            require(open({"wall/wall_color.png", "red.mat", "two/two.obj"}, {"opacity=0.25"}));
        for (const PartMaterial& part : state.parts)
            QVERIFY(part.material.specularPower == 7 && part.material.diffuse == grey(1) &&
                    part.material.opacity == 0.25);
    }

    void presetOfOnePartReopensAsItLooked() {
        for (const char* part : {"part=", "part=Steel"}) {
            QVERIFY(save(require(open({"two/two.obj"}, {part})), "part.mat"));
            QCOMPARE(baseMaps(require(open({"part.mat"}))),
                     (QStringList{"wood/color.png", "steel/color.png"}));
        }
    }

    void savingExtractsTexturesSoTheFolderCanMove() {
        const QString zip = zipOf(m_folder.path("wall"));
        for (int time = 0; time < 2; ++time)
            QVERIFY(save(require(open({zip})), "here/wall.mat"));
        QVERIFY(QDir().rename(m_folder.path("here"), m_folder.path("there")));
        QCOMPARE(QDir(m_folder.path("there/wall_textures")).entryList(QDir::Files).size(), 3);
        const QString base = require(open({"there"})).material().maps[Slot::Base].path;
        QCOMPARE(base, m_folder.path("there/wall_textures/wall_color.png"));
        QCOMPARE(contentsOf(base), contentsOf(m_folder.path("wall/wall_color.png")));
    }

    void extractedTexturesWithOneNameStayThemselves() {
        const QString bystander = m_folder.write("same/a_textures/map.png", "mine");
        DocumentState state;
        PerSlot<Map>& maps = state.parts[0].material.maps;
        maps[Slot::Base].path = require(m_cache.scratch().store("map.png", "one"));
        maps[Slot::Normal].path = require(m_cache.scratch().store("map.png", "two"));
        QVERIFY(save(state, "same/a.mat"));
        const Material saved = require(open({"same/a.mat"})).material();
        QCOMPARE(contentsOf(saved.maps[Slot::Base].path), "one");
        QCOMPARE(contentsOf(saved.maps[Slot::Normal].path), "two");
        QCOMPARE(contentsOf(bystander), "mine");
    }

    void savingExtractsAZippedMeshWithItsFiles() {
        const QString zip =
            m_folder.writeZip("mesh.zip", {{"two.obj", twoParts}, {"two.mtl", "newmtl Wood\n"}});
        QVERIFY(save(require(open({zip})), "zipped/a.mat"));
        QCOMPARE(require(open({"zipped/a.mat"})).preview.mesh, m_folder.path("zipped/a_mesh/two.obj"));
        QVERIFY(QFile::exists(m_folder.path("zipped/a_mesh/two.mtl")));
    }

    void failedSaveLeavesNothingBehind() {
        QVERIFY(QDir().mkpath(m_folder.path("blocked/a.mat")));
        QVERIFY(!save(require(open({zipOf(m_folder.path("wall"))})), "blocked/a.mat"));
        const auto everything = QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot;
        QCOMPARE(QDir(m_folder.path("blocked")).entryList(everything), QStringList{"a.mat"});
    }

    void brokenFileFailsOnlyWhenNamed() {
        m_folder.write("damaged/a_color.png", png({1, 0, 0, 1}));
        const QString broken = m_folder.write("damaged/a_normal.png", "x");
        QCOMPARE(open({"damaged/a_color.png", broken}).error().file, broken);
        QVERIFY(open({"damaged"}));
        QCOMPARE(m_sources.warnings.value(0).file, broken);
        m_folder.write("notes/readme.txt", "x");
        QVERIFY(open({"notes"}).error().cause.contains("no image"));
        QVERIFY(open({"notes/readme.txt"}).error().cause.contains("not a kind of file"));
    }
};

RELIEVO_TEST(OpeningTest)

} // namespace relievo::test

#include "OpeningTest.moc"
