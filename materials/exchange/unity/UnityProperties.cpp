#include "materials/exchange/unity/UnityProperties.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/exchange/common/ImportedMaterial.h"
#include "materials/exchange/unity/UnityProject.h"
#include "materials/exchange/unity/Yaml.h"

namespace relievo {
namespace {

struct Entry {
    QString name;
    const Yaml& value;
};

/// Unity has written these as repeated "data" keys and as a list, both of "first" and "second", and now
/// writes a list of "name: value".
std::vector<Entry> entriesOf(const Yaml& table) {
    std::vector<Entry> entries;
    for (const Yaml& item : table.children) {
        if (const Yaml& first = item["first"]; !first.key.isEmpty())
            entries.push_back({first.children.empty() ? first.text : first["name"].text, item["second"]});
        else if (!item.key.isEmpty())
            entries.push_back({item.key, item});
        else if (!item.children.empty())
            entries.push_back({item.children.front().key, item.children.front()});
    }
    return entries;
}

QString guidOf(const Yaml& reference) {
    return reference["fileID"].text == "0" ? QString() : reference["guid"].text.toLower();
}

class PropertyReader {
public:
    explicit PropertyReader(const QString& path) : m_path(path) {}

    Result<UnityProperties> read(const Yaml& material) {
        UnityProperties properties{.name = material["m_Name"].text,
                                   .shaderGuid = guidOf(material["m_Shader"]),
                                   .shaderId = material["m_Shader"]["fileID"].text,
                                   .keywords = material["m_ShaderKeywords"].text.simplified().split(' ')};
        for (const char* list : {"m_ShaderKeywords", "m_ValidKeywords"})
            for (const Yaml& keyword : material[list].children)
                properties.keywords << keyword.text;
        const Yaml& saved = material["m_SavedProperties"];
        if (saved.children.empty())
            return Error{tr("The Unity material has no m_SavedProperties. Save it again in Unity."), m_path};
        for (const auto& [name, value] : entriesOf(saved["m_TexEnvs"]))
            properties.textures[name] = {guidOf(value["m_Texture"]), pair(name, value["m_Scale"], 1),
                                         pair(name, value["m_Offset"], 0)};
        for (const char* table : {"m_Floats", "m_Ints"})
            for (const auto& [name, value] : entriesOf(saved[table]))
                properties.numbers[name] = number(name, value, 0);
        for (const auto& [name, value] : entriesOf(saved["m_Colors"])) {
            properties.colors[name] = {
                {number(name, value["r"], 0), number(name, value["g"], 0), number(name, value["b"], 0)},
                number(name, value["a"], 1)};
            // Within brackets, a decimal comma splits a number in two.
            if (value.children.size() > 4)
                m_unreadable = name;
        }
        if (!m_unreadable.isEmpty())
            return Error{tr("The Unity material's %1 is not a number with a decimal point. Set it again in "
                            "Unity.")
                             .arg(inQuotes(m_unreadable)),
                         m_path};
        return properties;
    }

private:
    double number(const QString& name, const Yaml& value, double fallback) {
        // Unity does write these, for limits that a shader leaves open.
        static const QStringList endless{"Infinity", "-Infinity", "NaN"};
        if (!value.key.isEmpty() && !readNumber(value.text) && !endless.contains(value.text))
            m_unreadable = name;
        return tidy(value.number(fallback));
    }

    Pair pair(const QString& name, const Yaml& value, double fallback) {
        if (value.children.size() > 2)
            m_unreadable = name;
        return {number(name, value["x"], fallback), number(name, value["y"], fallback)};
    }

    const QString& m_path;
    QString m_unreadable;
};

} // namespace

Result<UnityProperties> readOwnUnityProperties(const QByteArray& bytes, const QString& path,
                                               QString& parentGuid) {
    const Result<Yaml> file = readYaml(bytes, path);
    if (!file)
        return file.error();
    for (const Yaml& document : file->children) {
        if (const Yaml& material = document["Material"]; !material.children.empty()) {
            parentGuid = guidOf(material["m_Parent"]);
            return PropertyReader(path).read(material);
        }
    }
    return Error{tr("This Unity file holds no material. Choose a material, or open its textures."), path};
}

Result<UnityProperties> readUnityProperties(const QByteArray& bytes, const QString& path,
                                            UnityProject& project, Warnings& warnings) {
    QString parentGuid;
    Result<UnityProperties> properties = readOwnUnityProperties(bytes, path, parentGuid);
    for (QStringList ancestors; properties && !parentGuid.isEmpty();) {
        if (ancestors.contains(parentGuid) || ancestors.size() == limits::unityVariantDepth)
            return Error{tr("The variant's parents form a ring, or are more than the limit of %1. Flatten it "
                            "in Unity.")
                             .arg(limits::unityVariantDepth),
                         path};
        ancestors << parentGuid;
        const QString parentPath = project.find(parentGuid);
        const Result<QByteArray> parentBytes = parentPath.isEmpty()
                                                   ? Error{project.whyNotFound(parentGuid)}
                                                   : readFile(parentPath, limits::foreignMaterialBytes);
        Result<UnityProperties> parent =
            parentBytes ? readOwnUnityProperties(*parentBytes, parentPath, parentGuid) : parentBytes.error();
        if (!parent) {
            warnings << Error{tr("Only the variant's own changes are shown, without its parent: %1")
                                  .arg(parent.error().brief()),
                              path};
            break;
        }
        properties->textures.merge(parent->textures);
        properties->numbers.merge(parent->numbers);
        properties->colors.merge(parent->colors);
    }
    return properties;
}

} // namespace relievo
