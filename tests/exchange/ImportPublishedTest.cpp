#include "editor/document/Formats.h"
#include "materials/model/Slots.h"
#include "tests/exchange/ImportFolder.h"
#include "tests/support/TestRunner.h"

#include <QDirIterator>
#include <QTest>

using namespace relievo;
using namespace relievo::test;

namespace {

/// As "slot=file", in the slots' order.
QString mapsOf(const Material& material) {
    QStringList maps;
    for (const Slot slot : allSlots)
        if (const QString& path = material.maps[slot].path; !path.isEmpty())
            maps << slotInfo(slot).stem + '=' + fileName(path).remove(material.name + '_');
    return maps.join(' ');
}

/// Of each file's first material, whether the maps are there or not.
const std::map<QString, QString> namedMaps{
    {"Noise.mat", "normal=Noise.png"},
    {"puppet kid red hair.mat", "base=puppet_texture.png"},
    {"puppet kid orange eyes.mat", "base=puppet_texture.png"},
    {"V2.mat", "base=texture-3.png normal=Wood092_1K-JPG_NormalGL.jpg"},
    {"MilkBox.mat", "base=Milk.png"},
    {"ground.mat", "base=ground.png"},
    {"sponza.mtl", "base=lion.tga normal=lion_ddn.tga"},
    {"cube.mtl", "base=cube-diffuse.jpg normal=cube-normal.png"},
    {"spider.mtl", "base=wal67ar_small.jpg"},
    {"pbr-mat-ext.mtl",
     "normal=normalmap.tex roughness=roughness.tex metallic=metallic.tex emissive=emissive.tex"},
    {"texture-filename-with-whitespace.mtl", "base=texture 01.png"},
    {"norm-texopt.mtl", "normal=normalmap.jpg"},
    {"Metal053B_1K-JPG.tres", "base=Color.jpg normal=NormalGL.jpg roughness=Roughness.jpg "
                              "metallic=Metalness.jpg height=Displacement.jpg"},
    {"Tiles107_1K-JPG.tres", "base=Color.jpg normal=NormalGL.jpg roughness=Roughness.jpg "
                             "occlusion=AmbientOcclusion.jpg height=Displacement.jpg"}};

} // namespace

/// Materials that other people made in Unity, Blender and elsewhere.
class ImportPublishedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachOpensWithItsMapsOrNamesTheMissing() {
        SKIP_WITHOUT_DATA();
        ImportFolder folder;
        QStringList paths;
        for (const char* name : {"unity", "mtl", "texture-sets"})
            for (QDirIterator files(dataPath(name), {"*.mat", "*.mtl", "*.tres"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();)
                paths << absolutePath(files.next());
        QCOMPARE(paths.size(), std::ssize(namedMaps));
        for (const QString& path : paths) {
            const ImportedMaterial first = require(readForeignMaterial(path));
            QCOMPARE(mapsOf(first.material), namedMaps.at(fileName(path)));
            for (const QString& name : first.choices.isEmpty() ? QStringList{""} : first.choices) {
                const Material named = require(readForeignMaterial(path, {name})).material;
                const Material opened = require(folder.open({path}, name));
                for (const Slot slot : allSlots) {
                    const QString& map = named.maps[slot].path;
                    QCOMPARE(opened.maps[slot].path, QFile::exists(map) ? map : QString());
                    QVERIFY2(map.isEmpty() || QFile::exists(map) ||
                                 folder.warnings.contains(fileName(map) + ": The file is missing"),
                             qPrintable(map));
                }
            }
        }
    }

    void aVariantTakesItsParentsValues() {
        SKIP_WITHOUT_DATA();
        const QString path =
            dataPath("unity/04_variant_2022/Assets/Puppet Kid/Materials/puppet kid orange eyes.mat");
        const Material material = require(readForeignMaterial(path)).material;
        QCOMPARE(material.roughness, 1.0);
        QVERIFY(material.uvOffset == (Pair{0.31, 0}));
    }
};

RELIEVO_TEST(ImportPublishedTest)
#include "ImportPublishedTest.moc"
