#include "materials/doctor/MapFindings.h"

#include "materials/core/Text.h"

namespace relievo {
namespace {

template <class T>
auto setting(T Material::*member, T value) {
    return [=](Material& material) { material.*member = value; };
}

QString percent(float fraction) {
    return QString::number(std::lround(100 * fraction));
}

} // namespace

Finding mismatchFinding(const Verdict& verdict, const MapUse& use) {
    const Convention found = verdict.convention.value_or(Convention::OpenGl);
    const bool isFlippedOnImport = use.imported.flipsGreen && !use.isInMaterial;
    QString message =
        tr("The pixels are %1, but the map is taken as %2, so bumps will look like dents under a light "
           "from above.")
            .arg(conventionLabel(found), conventionLabel(opposite(found))) +
        ' ' +
        (isFlippedOnImport ? tr("The engine flips green on import: switch that off, or flip the file.")
                           : tr("Flip green."));
    if (verdict.evidence.size() == 1)
        message +=
            ' ' + tr("If the light then seems to come from the opposite side, it was red that was flipped.");
    return {Fault::ConventionMismatch,
            Severity::Error,
            tr("Green is the wrong way up"),
            message,
            found == Convention::OpenGl ? tr("Read green as up") : tr("Read green as down"),
            [found, slot = use.slot](Material& material) { setConvention(material, slot, found); }};
}

Finding differsFromProjectFinding(Convention found) {
    return {Fault::ConventionMismatch, Severity::Warning,
            tr("The file differs from the project's convention"),
            tr("The file is %1. It looks right here, because the material reads it that way, but the project "
               "expects %2. Save a fixed copy, or flip green on import. If the project is not so, choose "
               "your engine in the toolbar, or set its convention under Review.")
                .arg(conventionLabel(found), conventionLabel(opposite(found)))};
}

Finding redFlippedFinding() {
    return {
        Fault::RedFlipped,
        Severity::Error,
        tr("Red is the wrong way round"),
        tr("Red slopes against the set's height or occlusion map, so light from the side will seem to come "
           "from "
           "the other side. Flip red. If the height map is the one that is inverted, with white low, invert "
           "that instead."),
        tr("Flip red"),
        setting(&Material::normalFlipRed, true)};
}

Finding mixtureFinding(Mixture mixture) {
    if (mixture == Mixture::Regions)
        return {
            Fault::MixedConvention, Severity::Error, tr("Regions have different conventions"),
            tr("Green points up in some regions and down in others, so no one setting suits the whole map. "
               "Pasting from another map does this, and so does mirroring a region. Flip green in the "
               "regions "
               "that are wrong, or red if they were mirrored left to right.")};
    return {Fault::MixedConvention, Severity::Warning, tr("The grain and the shapes disagree"),
            tr("The fine grain has the opposite convention to the large shapes, so one of them is lit from "
               "the wrong "
               "side. Flip green in the grain's layer, and merge the layers again.")};
}

Finding otherBlueFinding() {
    return {
        Fault::BlueNotZ,
        Severity::Error,
        tr("Blue is not Z"),
        tr("Red and green are normals, but blue holds something else, such as height. A program that reads Z "
           "from blue will make slopes too steep. Rebuild Z, unless your shader needs that blue."),
        tr("Rebuild Z"),
        setting(&Material::normalRebuildZ, true)};
}

Finding compressionFinding(float degrees, Severity severity) {
    return {
        Fault::CompressionDamage, severity, tr("Compression blocks"),
        tr("The normals step by about %1 degrees at the edges of JPEG or DXT blocks, which shows as a grid "
           "in "
           "highlights. The lost detail cannot be restored. Export it again from its source, as PNG or BC5.")
            .arg(QString::number(degrees, 'f', 1))};
}

std::optional<Finding> importFinding(const ImportSettings& settings) {
    const bool isUnity = settings.importer == ImportSettings::Importer::Unity;
    if (settings.isBump)
        return Finding{
            Fault::ImportSettings, Severity::Error, tr("Imported as a height map"),
            tr("This is a normal map already, but Unity makes new normals from its brightness. Switch "
               "Create from Grayscale off.")};
    if (settings.isColor)
        return Finding{Fault::ImportSettings, Severity::Error, tr("Imported as colour"),
                       tr("The engine applies an sRGB curve to this normal map, which tilts every normal.") +
                           ' ' +
                           (isUnity ? tr("Set Texture Type to Normal map.")
                                    : tr("Switch sRGB off in the Import dock."))};
    if (settings.refusesNormals)
        return Finding{Fault::ImportSettings, Severity::Warning, tr("Not imported as a normal map"),
                       tr("The engine compresses this map as it would a colour image, which loses more.") +
                           ' ' +
                           (isUnity ? tr("Set Texture Type to Normal map, unless your own shader unpacks it.")
                                    : tr("Set Normal Map to Enable in the Import dock."))};
    return std::nullopt;
}

Finding importedBumpFinding() {
    return {Fault::HeightMap, Severity::Note, tr("A bump map"),
            tr("Unity makes normals from this image's brightness, as Create from Grayscale tells it to.")};
}

Finding gammaFinding(GammaFault fault) {
    const auto fix = setting(&Material::normalUndoGamma, fault);
    if (fault == GammaFault::None)
        return {Fault::GammaEncoded,
                Severity::Error,
                tr("Gamma repair not needed"),
                tr("The file has no sRGB curve, so undoing one tilts every normal. Switch the repair off."),
                tr("Switch off"),
                fix};
    return {
        Fault::GammaEncoded,
        Severity::Error,
        tr("Saved through an sRGB curve"),
        tr("Flat areas are near %1 instead of 128, so the whole surface is lit as if tilted, and UV seams "
           "show. Undo the curve, or export again as raw or non-colour data.")
            .arg(fault == GammaFault::Brightened ? 188 : 55),
        tr("Undo the curve"),
        fix};
}

Finding xInAlphaFinding(bool isPacked) {
    const auto fix = setting(&Material::normalXInAlpha, isPacked);
    if (!isPacked)
        return {Fault::XInAlpha,
                Severity::Error,
                tr("Unpacking not needed"),
                tr("The file has X in red, but it is being taken from alpha. Switch the repair off."),
                tr("Switch off"),
                fix};
    return {Fault::XInAlpha,
            Severity::Error,
            tr("X is packed in alpha"),
            tr("This is Unity's packing, with X in alpha and Y in green. Read as an ordinary normal map, it "
               "tilts the whole surface sideways. Unpack it."),
            tr("Unpack"),
            fix};
}

Finding twoChannelFinding(Severity severity) {
    return {Fault::TwoChannel,
            severity,
            tr("Blue is empty"),
            tr("Only X and Y are stored, as in BC5. A program that reads Z from blue will shade the surface "
               "dark or inside out. Rebuild Z."),
            tr("Rebuild Z"),
            setting(&Material::normalRebuildZ, true)};
}

Finding lengthFinding(float medianLength, float wrongFraction, Severity severity) {
    return {Fault::NotUnitLength,
            severity,
            tr("Vectors have the wrong length"),
            tr("Vectors should have length 1. The typical one has %1, and %2% of the map is off by more than "
               "a tenth. "
               "Resizing, painting and levels do this. Engines that rebuild Z or do not normalise will shade "
               "it differently. Renormalise it.")
                .arg(QString::number(medianLength, 'f', 2), percent(wrongFraction)),
            tr("Renormalise"),
            setting(&Material::normalRenormalize, true)};
}

Finding inwardFinding(float inwardFraction, Severity severity) {
    return {Fault::NotUnitLength,
            severity,
            tr("Vectors point into the surface"),
            tr("Blue is below half in %1% of the map, which shades black there. Inverted blue does this, and "
               "so does a bake that hit back faces. Renormalising turns them outwards.")
                .arg(percent(inwardFraction)),
            tr("Renormalise"),
            setting(&Material::normalRenormalize, true)};
}

Finding leanFinding(float degrees, Severity severity) {
    return {Fault::OffCenter,
            severity,
            tr("The whole map leans"),
            tr("The mean normal is %1 degrees off straight, so the surface is lit as if tilted, and mirrored "
               "or turned copies will not match. Re-centre it, unless the slope is meant.")
                .arg(std::lround(degrees)),
            tr("Re-centre"),
            setting(&Material::normalRecenter, true)};
}

Finding objectSpaceFinding() {
    return {Fault::ObjectSpace, Severity::Error, tr("An object-space map"),
            tr("The normals follow the model's axes and not its surface, so read as tangent space they light "
               "it from the wrong sides. Bake again with tangent space chosen.")};
}

Finding heightFinding(bool isInMaterial) {
    if (isInMaterial)
        return {Fault::HeightMap, Severity::Note, tr("A greyscale height map"),
                tr("Relievo derives normals from it. Most engines do not, so give them the derived normal "
                   "map.")};
    return {Fault::HeightMap, Severity::Error, tr("A greyscale height map"),
            tr("This is a height or bump map. Read as normals it shades wrongly everywhere. Derive normals "
               "from it.")};
}

Finding colorFinding() {
    return {Fault::NotANormalMap,
            Severity::Error,
            tr("Not a normal map"),
            tr("The pixels are not directions; this is probably a colour image. A normal map is mostly "
               "lilac. Choose the set's normal map instead, or make one from this photograph."),
            tr("Make maps from it"),
            [](Material& material) { makeMapsFrom(material, PhotoSlot::Normal); }};
}

Finding flatFinding() {
    return {Fault::Flat, Severity::Warning, tr("No detail"),
            tr("The map is one colour all over, so it adds no relief. If it came from a bake, check that the "
               "high-poly mesh was selected and within reach.")};
}

Finding seamFinding(bool leftToRight, bool topToBottom) {
    if (leftToRight && topToBottom)
        return {Fault::Seam, Severity::Note, tr("The edges do not meet"),
                tr("Opposite edges differ, so a line will show at every repeat. If the map is meant to tile, "
                   "make it again with tiling on.")};
    return {Fault::Seam, Severity::Warning, tr("A seam where it tiles"),
            leftToRight
                ? tr("Top and bottom meet, but left and right do not, so an upright line will show at "
                     "every repeat. Make the map again with tiling on, or paint the step out.")
                : tr("Left and right meet, but top and bottom do not, so a level line will show at "
                     "every repeat. Make the map again with tiling on, or paint the step out.")};
}

Finding bandingFinding() {
    return {
        Fault::Banding, Severity::Note, tr("Terraces on smooth slopes"),
        tr("Smooth slopes were rounded to 8-bit steps, which show as bands in highlights and reflections. "
           "Bake or export again with 16 bits, the height map too.")};
}

} // namespace relievo
