#include "viewport/meshfile/FbxScene.h"

#include "materials/exchange/common/ImportedMaterial.h"

#include <set>

namespace relievo {
namespace {

QString textOf(QByteArrayView bytes) {
    return nameFromBytes(bytes.toByteArray());
}

/// "Material::Wood" in text, and "Wood", two control bytes and "Material" in binary.
QString objectName(const FbxNode& object) {
    const QByteArrayView name = object.text(1);
    if (const qsizetype end = name.indexOf('\0'); end >= 0)
        return textOf(name.first(end));
    return textOf(name).section("::", 1);
}

QString imageName(const FbxNode& object) {
    if (object.child("RelativeFilename").text().endsWith('.'))
        return {}; // for a texture without an image, Blender writes a folder
    for (const char* key : {"RelativeFilename", "FileName", "Filename"})
        if (const QByteArrayView name = object.child(key).text(); !name.isEmpty())
            return textOf(name);
    return {};
}

/// A property's values follow its name, two types and flags.
constexpr std::size_t firstFbxValue = 4;

const FbxNode& propertyOf(const FbxNode& object, QByteArrayView name) {
    const std::vector<FbxNode>& properties = object.child("Properties70").children;
    const auto found =
        std::ranges::find_if(properties, [&](const FbxNode& property) { return property.text() == name; });
    return found == properties.end() ? object.child({}) : *found;
}

double numberOf(const FbxNode& object, QByteArrayView name, double fallback, std::size_t axis = 0) {
    const FbxNode& property = propertyOf(object, name);
    return property.values.size() > firstFbxValue + axis ? tidy(property.number(firstFbxValue + axis))
                                                         : fallback;
}

FbxTexture textureOf(const FbxNode& node) {
    const auto wrap = [&](const char* key) {
        return numberOf(node, key, 0) == 1 ? Wrap::Clamp : Wrap::Repeat;
    };
    const auto pair = [&](const char* key, const char* olderKey, double plain) {
        const FbxNode& older = node.child(olderKey);
        const Pair fallback = older.values.size() == 2 && older.number(0) != 0
                                  ? Pair{tidy(older.number(0)), tidy(older.number(1))}
                                  : Pair{plain, plain};
        return Pair{numberOf(node, key, fallback.x), numberOf(node, key, fallback.y, 1)};
    };
    return {imageName(node),
            textOf(propertyOf(node, "UVSet").text(firstFbxValue)),
            {.scale = pair("Scaling", "ModelUVScaling", 1),
             .offset = pair("Translation", "ModelUVTranslation", 0),
             .rotation = numberOf(node, "Rotation", 0, 2),
             .wrapU = wrap("WrapModeU"),
             .wrapV = wrap("WrapModeV")}};
}

void addValues(const FbxNode& object, FbxMaterial& material) {
    for (const FbxNode& property : object.child("Properties70").children) {
        std::vector<double> numbers;
        for (std::size_t index = firstFbxValue; index < property.values.size(); ++index)
            numbers.push_back(tidy(property.number(index)));
        if (!numbers.empty())
            material.values.try_emplace(textOf(property.text()), std::move(numbers));
    }
}

} // namespace

FbxScene::FbxScene(QByteArray bytes) : m_bytes(std::move(bytes)), m_root(readFbxTree(m_bytes)) {
    for (const FbxNode& object : m_root.child("Objects").children) {
        m_objects[object.id()] = &object;
        if (object.name == QByteArrayView("Material"))
            m_materials.emplace(objectName(object), &object);
        else if (object.name == QByteArrayView("Video") && !object.child("Content").text().isEmpty())
            m_images.insert(imageName(object).replace('\\', '/').section('/', -1), &object.child("Content"));
    }
    for (const FbxNode& link : m_root.child("Connections").children)
        if (m_objects.contains(link.id(1)))
            m_links.emplace(link.id(2), Link{link.id(1), textOf(link.text(3))});
}

bool FbxScene::hasAnimation() const {
    return !m_root.child("Objects").child("AnimationCurve").name.isEmpty();
}

std::vector<FbxScene::Link> FbxScene::linksTo(std::int64_t id) const {
    std::vector<Link> links;
    for (auto [link, end] = m_links.equal_range(id); link != end; ++link)
        links.push_back(link->second);
    return links;
}

/// 3ds Max wraps images in nodes such as Normal Bump, and Maya stacks them in layers. `budget` ends a loop of
/// links.
void FbxScene::addTextures(std::int64_t id, std::vector<FbxTexture>& textures, int& budget) const {
    const FbxNode& node = *m_objects.at(id);
    if (!node.name.endsWith("Texture") || --budget < 0)
        return;
    if (!imageName(node).isEmpty())
        return textures.push_back(textureOf(node));
    std::vector<Link> links = linksTo(id);
    std::stable_partition(links.begin(), links.end(),
                          [](const Link& link) { return link.property.contains("normal_map"); });
    for (const Link& link : links)
        addTextures(link.from, textures, budget);
}

FbxMaterial FbxScene::materialOf(const FbxNode& node) const {
    FbxMaterial material{objectName(node), textOf(node.child("ShadingModel").text()).toLower() == "lambert"};
    addValues(node, material);
    for (const FbxNode& type : m_root.child("Definitions").children)
        if (type.text() == QByteArrayView("Material"))
            addValues(type.child("PropertyTemplate"), material);
    for (const Link& link : linksTo(node.id())) {
        int budget = 64;
        addTextures(link.from, material.textures[link.property], budget);
    }
    std::erase_if(material.textures, [](const auto& entry) { return entry.second.empty(); });
    return material;
}

std::optional<FbxMaterial> FbxScene::takeMaterial(const QString& name,
                                                  const std::function<bool(const FbxMaterial&)>& isLike) {
    const auto [first, end] = m_materials.equal_range(name);
    if (first == end)
        return std::nullopt;
    const auto like =
        std::find_if(first, end, [&](const auto& entry) { return isLike(materialOf(*entry.second)); });
    return materialOf(*m_materials.extract(like == end ? first : like).mapped());
}

QByteArray FbxScene::embeddedImage(const QString& name) const {
    const FbxNode* content = m_images.value(QString(name).replace('\\', '/').section('/', -1));
    QByteArray bytes;
    for (std::size_t piece = 0; content && piece < content->values.size(); ++piece) {
        const QByteArray text = content->text(piece).toByteArray();
        bytes += isBinaryFbx(m_bytes) ? text : QByteArray::fromBase64(text);
    }
    return bytes;
}

void FbxScene::markHidden(std::vector<MeshObject>& objects) const {
    std::set<std::int64_t> seen;
    auto object = objects.begin();
    for (std::vector<std::int64_t> pending{0}; !pending.empty() && object != objects.end();) {
        const std::int64_t id = pending.back();
        pending.pop_back();
        // Assimp adds a number to a name that is taken.
        if (id != 0 && object->name.startsWith(objectName(*m_objects.at(id))))
            object++->startsHidden = numberOf(*m_objects.at(id), "Visibility", 1) == 0 ||
                                     numberOf(*m_objects.at(id), "Show", 1) == 0;
        const std::vector<Link> links = linksTo(id);
        for (auto link = links.rbegin(); link != links.rend(); ++link)
            if (m_objects.at(link->from)->name == QByteArrayView("Model") && link->property.isEmpty() &&
                seen.insert(link->from).second)
                pending.push_back(link->from);
    }
}

QString FbxScene::creator() const {
    return textOf(m_root.child("FBXHeaderExtension").child("Creator").text());
}

} // namespace relievo
