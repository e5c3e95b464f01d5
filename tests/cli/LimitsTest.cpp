#include "materials/core/Limits.h"
#include "materials/exchange/unity/UnityProject.h"
#include "materials/image/ImageEncoder.h"
#include "materials/image/ImageRows.h"
#include "materials/project/ProjectWalk.h"
#include "tests/support/CliRun.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>
#include <QtEndian>

namespace relievo::test {
namespace {

const QByteArray unityStart = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!21 &2100000\nMaterial:\n";

QByteArray nestedLists(int depth) {
    return QByteArray(depth, '[') + QByteArray(depth, ']');
}

/// A scene of `depth` nodes, each naming the next `fanOut` times. The last holds a mesh.
QByteArray gltfTree(int depth, int fanOut, qint64 triangles) {
    QByteArray nodes;
    for (int next = 1; next < depth; ++next)
        nodes += "{'children': [" + QByteArrayList(fanOut, QByteArray::number(next)).join(',') + "]},";
    return QByteArray("{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': [" + nodes +
                      "{'mesh': 0}], 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}], "
                      "'accessors': [{'componentType': 5126, 'type': 'VEC3', 'bufferView': 0, 'count': " +
                      QByteArray::number(3 * triangles) +
                      "}], 'bufferViews': [{'buffer': 0, 'byteLength': 36}], "
                      "'buffers': [{'uri': 'a.bin', 'byteLength': 36}]}")
        .replace('\'', '"');
}

QByteArray littleEndian(quint32 number) {
    QByteArray bytes(4, 0);
    qToLittleEndian(number, bytes.data());
    return bytes;
}

} // namespace

/// Each input is just past a limit. The memory cap shows that it is refused before it is loaded.
class LimitsTest : public QObject {
    Q_OBJECT

    TestFolder m_folder;

    /// Zeros follow `start`, and take no room on the disk.
    QString sparseFile(const QString& name, const QByteArray& start, std::int64_t size) {
        if (!QFile::resize(m_folder.write(name, start), size))
            qFatal("%s cannot be made", qPrintable(name));
        return name;
    }

    /// A zip of about `size` bytes whose last file says that it expands to `claim`.
    QString zipClaiming(quint32 claim, int size) {
        QByteArray noise(size, 0);
        std::generate(noise.begin(), noise.end(), QRandomGenerator(1));
        QByteArray bytes = contentsOf(m_folder.writeZip("a.zip", {{"noise.png", noise}, {"a.png", "x"}}));
        const qsizetype uncompressedSize = bytes.lastIndexOf("PK\1\2") + 24;
        return m_folder.write("a.zip", bytes.replace(uncompressedSize, 4, littleEndian(claim)));
    }

    void verifyRefused(const QStringList& arguments, const QString& culprit, const QString& limit) {
        const CliRun run = runCli(arguments, {.workingFolder = m_folder.path(), .capsMemory = true});
        const QString messages = QString::fromUtf8(run.messages);
        QVERIFY2(run.status == 2, qPrintable(culprit + ": " + messages));
        QVERIFY2(messages.contains(culprit) && messages.contains(limit), qPrintable(messages));
        QCOMPARE(QDir(m_folder.path()).entryList({"out*"}), QStringList());
    }

    void verifyRefused(const QString& file, const QString& limit) {
        verifyRefused({"export", file, "-o", "out.mat"}, QFileInfo(file).fileName(), limit);
    }

private Q_SLOTS:
    void init() { m_folder = {}; }

    void thePageListsEveryLimit() {
        const QString header = contentsOf(sourcePath("materials/core/Limits.h"));
        const QString page = contentsOf(sourcePath("docs/limits.md"));
        QStringList missing;
        for (const auto& match : QRegularExpression("constexpr \\S+ (\\w+) =").globalMatch(header))
            if (!page.contains('`' + match.captured(1) + '`'))
                missing << match.captured(1);
        QCOMPARE(missing, QStringList{"mebibyte"});
    }

    void imageSides() {
        const Image strip =
            generateImage(limits::imageSide + 1, 1, 3, Depth::Bits8, [](int, std::span<Rgba> pixels) {
                std::fill(pixels.begin(), pixels.end(), Rgba());
            });
        for (const char* name : {"a.png", "a.jpg", "a.tga", "a.hdr", "a.tif", "a.exr"})
            verifyRefused(m_folder.write(name, strip), "16384");
        verifyRefused({"render", "--size", "16385x16384", "-o", "out.png"}, "--size", "16384");
    }

    void imageBytes() {
        QByteArray png = require(encodeImage(solidImage({}, 4, Depth::Bits16), "a.png"));
        verifyRefused(sparseFile("long.png", png, limits::imageFileBytes + 1), "2047 MiB");
        png.replace(16, 8, QByteArray::fromHex("00004000 00004000"));
        verifyRefused(m_folder.write("deep.png", png), "2047 MiB");
    }

    void presets() {
        const QByteArray start = "{\"format\": \"relievo-material\", \"version\": 1, \"a\": ";
        for (const std::int64_t size : {limits::presetFileBytes + 1, 1024 * limits::mebibyte})
            verifyRefused(sparseFile("long.mat", start, size), "16 MiB");
        verifyRefused(m_folder.write("deep.mat", start + nestedLists(limits::nesting) + '}'), "1024 levels");
    }

    void otherProgramsMaterials() {
        for (const char* name : {"long.mat", "long.mtl", "long.tres"})
            verifyRefused(sparseFile(name, unityStart, limits::foreignMaterialBytes + 1), "4 MiB");
        verifyRefused(m_folder.write("deep.mat", unityStart + "  a: " + nestedLists(limits::yamlNesting)),
                      "32 levels");
        verifyRefused(
            m_folder.write("many.mat", unityStart + QByteArray("  - a\n").repeated(limits::yamlValues)),
            "100000 values");
        verifyRefused(m_folder.write("brackets.mat", unityStart + "  a: " + nestedLists(limits::mebibyte)),
                      "100000 values");
        for (int number = 0; number <= limits::unityVariantDepth; ++number) {
            const QByteArray name = "Assets/" + QByteArray::number(number) + ".mat";
            m_folder.write(name + ".meta", "guid: a" + QByteArray::number(number));
            m_folder.write(name, unityStart + "  m_SavedProperties: {m_Floats: []}\n  m_Parent: {guid: a" +
                                     QByteArray::number(number + 1) + '}');
        }
        verifyRefused("Assets/0.mat", "limit of 32");
    }

    void meshBytes() {
        verifyRefused(sparseFile("a.obj", "v 0 0 0\n", limits::meshFileBytes + 1), "1024 MiB");
        sparseFile("a.bin", {}, limits::meshFileBytes + 1);
        verifyRefused(m_folder.write("a.gltf", gltfTree(1, 1, 1)), "1024 MiB");
    }

    void triangles() {
        constexpr quint32 count = limits::triangles + 1;
        const QByteArray fan = "f" + QByteArray(" 1").repeated(1002) + '\n';
        for (const QString& file :
             {m_folder.write("a.gltf", gltfTree(1, 1, count)),
              m_folder.write("instances.gltf", gltfTree(2, 1000, count / 1000 + 1)),
              m_folder.write("a.obj", "v 0 0 0\n" + fan.repeated(count / 1000 + 1)),
              m_folder.write("a.ply", "ply\nformat ascii 1.0\nelement face " + QByteArray::number(count) +
                                          "\nend_header\n"),
              sparseFile("a.stl", QByteArray(80, ' ') + littleEndian(count), 84 + 50 * std::int64_t(count))})
            verifyRefused(file, "10 million");
    }

    void gltfScenes() {
        verifyRefused(m_folder.write("json.gltf", nestedLists(limits::nesting + 1)), "1024 levels");
        verifyRefused(m_folder.write("deep.gltf", gltfTree(limits::nesting + 1, 1, 1)), "1024 levels");
        verifyRefused(m_folder.write("wide.gltf", gltfTree(2, limits::gltfObjects, 1)), "100000 objects");
        verifyRefused(m_folder.write("doubling.gltf", gltfTree(64, 2, 1)), "100000 objects");
        verifyRefused(m_folder.write("loop.gltf", gltfTree(2, 1, 1).replace("[1]", "[0]")), "1024 levels");
    }

    void folders() {
        m_folder.write("deep" + QString("/a").repeated(limits::folderDepth) + "/a.png", solidImage({}));
        verifyRefused("deep", "4 levels");
        m_folder.write("deep/top_color.png", solidImage({}));
        const CliRun partly = runCli({"export", m_folder.path("deep"), "-o", m_folder.path("deep.mat")});
        QVERIFY2(partly.status == 0 && partly.messages.contains("4 levels"), partly.messages);
    }

    void fullFolders() {
#ifdef Q_OS_WIN
        QSKIP("Wine is too slow to put 10,000 files in one folder.");
#endif
        m_folder.writeEmptyFiles("full", limits::folderEntries + 1);
        verifyRefused("full", "10000 files");
    }

    // With a small limit in place of the real one, whose half a million files take minutes to make.
    void searches() {
        const QString assets = m_folder.path("Assets");
        m_folder.writeEmptyFiles("Assets/Many", 20);
        const QString image = m_folder.write("Assets/Many/Deep/a.png", "x");
        m_folder.write("Assets/Many/Deep/a.png.meta", "guid: abc");
        const auto isWanted = [](const QString& path, bool isFolder) {
            return isFolder || path.endsWith("/a.png");
        };
        QCOMPARE(require(walkProject(assets, isWanted, Progress(), 24)).files, QStringList{image});
        const Error refusal = walkProject(assets, isWanted, Progress(), 23).error();
        QVERIFY(refusal.file == assets && refusal.cause.contains("23 files"));

        QCOMPARE(UnityProject(assets + "/a.mat", nullptr, 24).find("abc"), image);
        UnityProject partly(assets + "/a.mat", nullptr, 20);
        QCOMPARE(partly.find("abc"), QString());
        QVERIFY(partly.whyNotFound("abc").contains("20 files"));
    }

    void zips() {
        verifyRefused(sparseFile("long.zip", "PK", limits::zipExpandedBytes + 1), "4096 MiB");
        verifyRefused(zipClaiming(limits::zipAlwaysAllowedBytes, 1), "256 MiB");
        verifyRefused(zipClaiming(301 * limits::mebibyte, 3 * limits::mebibyte), "300 MiB");
        verifyRefused(zipClaiming(4090 * limits::mebibyte, 42 * limits::mebibyte), "4096 MiB");
        verifyRefused(
            m_folder.writeZip("deep.zip", {{QString("a/").repeated(limits::zipDepth + 1) + "a.png", "x"}}),
            "limit of 32");
        QList<std::pair<QString, QByteArray>> entries;
        while (entries.size() <= limits::folderEntries)
            entries.emplace_back(QString::number(entries.size()), QByteArray());
        verifyRefused(m_folder.writeZip("full.zip", entries), "10000 files");
    }

    void turntables() {
        verifyRefused({"render", "--turntable", "3601", "-o", "out#.png"}, "--turntable", "3600");
    }
};

RELIEVO_TEST(LimitsTest)

} // namespace relievo::test

#include "LimitsTest.moc"
