#include "materials/core/Files.h"
#include "materials/textureset/SlotFilling.h"
#include "tests/fuzz/targets/FuzzTarget.h"
#include "tests/support/TestFiles.h"

namespace relievo::test {
namespace {

/// One path a line.
QByteArrayList namesSeeds() {
    return {
        "Wall01_2K_Color.jpg\nWall01_2K_NormalGL.png\nWall01_2K_NormalDX.png\nWall01_PREVIEW.png",
        "a/rusty_metal.png\na/rusty_metal_rough_4k.exr\nb/wood_nor_gl.tga\nb/wood_arm.png\nb/wood_nor.png",
        "Brick_NRM16_2K_METALNESS.tif\nBrick_BUMP_2K_METALNESS.tif\nBrick_GLOSS_VAR1.jpg",
        "T_Crate_BC.TGA\nT_Crate_ORDp.TGA\nT_Crate_MaskMap.png\nT_Crate_DetailNormal (Open GL).png",
        "helmet_metal_rough.png\nhelmet_AlbedoTransparency.png\nhelmet_emissive.png\nhelmet_depth.png",
        "1.png\n22.png\n333.png\n\u77F3_diffuse_lod0_16bit.png\n..\\<b>\"x\"_spec.png"};
}

/// The name's length chooses what the pixels say.
Result<SharedImage> imageFor(const QString& path) {
    static const SharedImage images[] = {std::make_shared<Image>(hillNormals(8)),
                                         std::make_shared<Image>(solidImage({0.5F, 0.5F, 0.5F, 1})),
                                         std::make_shared<Image>(solidImage({0.9F, 0.2F, 0.1F, 0.5F}, 4))};
    if (path.size() % 16 == 0)
        return Error{"Unreadable.", path};
    return images[path.size() % 3];
}

void promiseEveryFileIsAccountedFor(const TextureSet& set, const SlotFilling& filling) {
    QStringList mentioned;
    for (const Map& map : filling.maps.values)
        mentioned << map.path;
    for (const Error& message : filling.leftOut + filling.broken) {
        promise(!message.cause.isEmpty(), "a file is left out with a reason");
        mentioned << message.file;
    }
    for (const NamedTexture& file : set.files)
        promise(mentioned.contains(file.path), "a file gets a slot or a message", file.path);
}

void promiseSafeName(const QString& text) {
    const QString name = safeFileName(text);
    promise(!name.isEmpty() && !name.startsWith('.') && !name.contains('/') && !name.contains('\\'),
            "a safe name is one path element", name);
    promise(name.isValidUtf16() && name.toUtf8().size() <= 255, "a safe name fits a file system", name);
}

bool runNamesInput(const QByteArray& input) {
    const QString text = QString::fromUtf8(input);
    promiseSafeName(text);
    QStringList paths;
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts))
        paths << "/textures/" + line;
    paths.removeDuplicates();

    QStringList unsorted = paths;
    bool hasFilledSlot = false;
    for (const TextureSet& set : groupIntoSets(paths)) {
        promise(!set.files.empty(), "a set has a file");
        for (const NamedTexture& file : set.files)
            promise(unsorted.removeOne(file.path), "a file is in one set at most", file.path);
        const SlotFilling filling = fillSlots(set, imageFor);
        promiseEveryFileIsAccountedFor(set, filling);
        hasFilledSlot = hasFilledSlot || !filling.filledSlots().empty();
    }
    return hasFilledSlot;
}

} // namespace

FuzzTarget namesTarget() {
    return {"names", namesSeeds, runNamesInput};
}

} // namespace relievo::test
