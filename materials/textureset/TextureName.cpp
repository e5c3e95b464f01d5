#include "materials/textureset/TextureName.h"

#include "materials/core/UdimNames.h"

#include <QRegularExpression>

#include <map>

namespace relievo {
namespace {

struct Role {
    std::vector<SlotUse> uses;
    bool isDoubtful = false;
};

/// Keyed by the role's words run together.
const std::map<QString, Role>& roles() {
    static const auto table = [] {
        using enum Slot;
        using enum Channel;
        std::map<QString, Role> byWord;
        const auto add = [&](const QString& certain, const QString& doubtful,
                             const std::vector<SlotUse>& uses) {
            for (const QString& word : certain.split(' ', Qt::SkipEmptyParts))
                byWord[word] = {uses, false};
            for (const QString& word : doubtful.split(' ', Qt::SkipEmptyParts))
                byWord[word] = {uses, true};
        };
        add("basecolor basecolour albedo diffuse diffusecolor diff dif color colour col bc basemap",
            "base d c", {{Base}});
        add("diffspec diffusespec diffusespecular albedospec", "", {{Base}}); // the highlight is in its alpha
        add("albedotransparency", "", {{Base}, {Opacity, A}});
        add("normal normals nor nrm norm nml ddn", "n nm nh nrml nmap bump bumpmap", {{Normal}});
        add("detailnormal normaldetail", "", {{DetailNormal}});
        add("specular spec specularcolor refl reflection", "s", {{Specular}});
        add("roughness rgh", "rough r", {{Roughness}});
        add("gloss glossiness smoothness", "", {{Roughness, R, true}});
        add("metallic metalness metalic", "metal m", {{Metallic}});
        add("ao mixedao occlusion ambientocclusion occ", "o", {{Occlusion}});
        add("height displacement disp displace", "h b", {{Height}});
        add("", "depth", {{Height, R, true}});
        add("emissive emission emissivecolor emit", "e glow", {{Emissive}});
        add("opacity", "alpha mask", {{Opacity}});
        add("orm arm occlusionroughnessmetallic", "", {{Occlusion, R}, {Roughness, G}, {Metallic, B}});
        add("metallicroughness roughnessmetallic metalrough metalroughness", "",
            {{Roughness, G}, {Metallic, B}});
        add("ordp", "", {{Occlusion, R}, {Roughness, G}, {Height, B}});
        add("maskmap", "", {{Metallic, R}, {Occlusion, G}, {Roughness, A, true}});
        add("metallicsmoothness metallicgloss", "", {{Metallic, R}, {Roughness, A, true}});
        add("specularsmoothness specularglossiness", "", {{Specular}, {Roughness, A, true}});
        add("clearcoat", "", {{Clearcoat}});
        add("clearcoatroughness", "", {{ClearcoatRoughness}});
        add("clearcoatnormal", "", {{ClearcoatNormal}});
        add("sheencolor", "", {{Sheen}});
        add("sheenroughness", "", {{SheenRoughness}});
        add("preview thumb thumbnail render curvature cavity thickness translucency transmission fuzz sss id "
            "idmap position "
            "bentnormal worldnormal worldspacenormal objectnormal objectspacenormal specularlevel anisotropy",
            "", {});
        return byWord;
    }();
    return table;
}

std::optional<Convention> conventionOf(const QString& word) {
    if (word == "gl" || word == "ogl" || word == "opengl")
        return Convention::OpenGl;
    if (word == "dx" || word == "directx")
        return Convention::DirectX;
    return std::nullopt;
}

bool isSize(const QString& word) {
    static const QRegularExpression size(R"(^(\d\d?k|(128|256|512|1024|2048|4096|8192)(px|x\d+)?)$)");
    return size.match(word).hasMatch();
}

/// Words that name neither the set nor the role.
bool isQualifier(const QString& word) {
    static const QRegularExpression qualifier(
        R"(^(lod\d|var\d|\d+bits?|jpe?g|png|tga|tiff?|exr|map|tex|texture|hires)$)");
    return isSize(word) || conventionOf(word) || qualifier.match(word).hasMatch();
}

/// "Wall01_NormalGL-2K" gives wall01, normal, gl, 2k.
QStringList wordsOf(QString stem) {
    static const QRegularExpression convention("(open[ _-]?gl|direct[ _-]?x)",
                                               QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression lowerToUpper(
        R"((?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu}|\d)(?=\p{Lu}\p{Ll}{2}))");
    static const QRegularExpression joinedRole(
        "(?<=normal|nor)(?=gl|dx)|(?<=normal|height)(?=map)|(?<=nrm|disp|bump|normal)16\\b");
    static const QRegularExpression separators(R"([^\p{L}\p{N}]+)");
    for (const auto& match : convention.globalMatch(QString(stem)))
        stem.replace(match.captured(),
                     match.captured().startsWith('o', Qt::CaseInsensitive) ? " gl " : " dx ");
    stem.replace("ORDp", "ordp");
    return stem.replace(lowerToUpper, " ")
        .toLower()
        .replace(separators, " ")
        .replace(joinedRole, " ")
        .split(' ', Qt::SkipEmptyParts);
}

struct RoleMatch {
    qsizetype start = 0;
    qsizetype length = 0;
    const Role* role = nullptr;
};

/// The longest role phrase that ends just before `end`.
RoleMatch roleEndingAt(const QStringList& words, qsizetype end) {
    for (qsizetype length = std::min<qsizetype>(3, end); length > 0; --length) {
        const auto found = roles().find(words.mid(end - length, length).join(""));
        if (found != roles().end())
            return {end - length, length, &found->second};
    }
    return {};
}

/// Poliigon ends every name with its workflow: Brick_NRM_2K_METALNESS.
void dropWorkflowWord(QStringList& words) {
    const qsizetype size = words.size() - 2;
    if (size < 2 || !isSize(words[size]) || (words.last() != "metalness" && words.last() != "specular"))
        return;
    qsizetype end = size;
    while (end > 1 && isQualifier(words[end - 1]))
        --end;
    const Role* role = roleEndingAt(words, end).role;
    if (role && (!role->isDoubtful || words[end - 1] == "bump" || words[end - 1] == "mask"))
        words.removeLast();
}

QString withoutQualifiers(QStringList words) {
    words.removeIf(isQualifier);
    return words.join(' ');
}

} // namespace

QString setNameOf(const QString& title) {
    return withoutQualifiers(wordsOf(title));
}

TextureName readTextureName(const QString& path) {
    QStringList words = wordsOf(stemWithoutUdim(path));
    dropWorkflowWord(words);
    TextureName name;
    name.set = name.whole = withoutQualifiers(words);
    for (const QString& word : words)
        if (const auto convention = conventionOf(word))
            name.convention = convention;

    // Role words occur in asset names too (rough_linen_nor), so the last one counts.
    bool isLast = true;
    for (qsizetype end = words.size(); end > 0; --end) {
        RoleMatch match = roleEndingAt(words, end);
        // "metal_rough" is more often a metal's roughness than a packed map.
        if (match.length == 2 && words[match.start] == "metal" && words[end - 1].startsWith("rough")) {
            name.usesIfColored = match.role->uses;
            match = {end - 1, 1, &roles().at(words[end - 1])};
        }
        const bool counts = match.role && (isLast || (!match.role->isDoubtful && !match.role->uses.empty()));
        if (counts) {
            name.uses = match.role->uses;
            name.isUnwanted = name.uses.empty();
            name.isDoubtful = match.role->isDoubtful || !isLast;
            words.remove(match.start, match.length);
            name.set = withoutQualifiers(words);
            break;
        }
        isLast = isLast && isQualifier(words[end - 1]);
    }
    return name;
}

} // namespace relievo
