#include "materials/exchange/mtl/MtlReader.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/exchange/mtl/MtlText.h"

#include <QFileInfo>
#include <QSet>

namespace relievo {
namespace {

const std::map<QString, ClassicKey> textureKeys{
    {"map_kd", ClassicKey::Diffuse},        {"map_ks", ClassicKey::Specular},
    {"map_ns", ClassicKey::Shininess},      {"refl", ClassicKey::Reflection},
    {"map_refl", ClassicKey::Reflection},   {"map_pr", ClassicKey::Roughness},
    {"map_pm", ClassicKey::Metallic},       {"map_ao", ClassicKey::Occlusion},
    {"map_ke", ClassicKey::Emissive},       {"map_emissive", ClassicKey::Emissive},
    {"map_d", ClassicKey::Opacity},         {"norm", ClassicKey::Normal},
    {"map_kn", ClassicKey::Normal},         {"bump", ClassicKey::Bump},
    {"map_bump", ClassicKey::Bump},         {"disp", ClassicKey::Displacement},
    {"map_disp", ClassicKey::Displacement},
};
const std::map<QString, std::optional<Color> ClassicValues::*> colorKeys{
    {"ka", &ClassicValues::ambient},
    {"kd", &ClassicValues::diffuse},
    {"ks", &ClassicValues::specular},
    {"ke", &ClassicValues::emissive},
};
const std::map<QString, std::optional<double> ClassicValues::*> numberKeys{
    {"ns", &ClassicValues::specularPower},
    {"pr", &ClassicValues::roughness},
    {"pm", &ClassicValues::metallic},
    {"d", &ClassicValues::opacity},
};

class MtlReader {
public:
    MtlReader(const QString& path, const ImportOptions& options) : m_path(path), m_options(options) {}

    Result<ImportedMaterial> read(const QString& name, const std::vector<MtlStatement>& statements) {
        for (const MtlStatement& statement : statements)
            if (!readStatement(statement))
                return Error{tr("Line %1 cannot be read: %2. Write each number with a decimal point, and a "
                                "colour as three of them.")
                                 .arg(QString::number(statement.line),
                                      inQuotes(statement.keyword + ' ' + statement.arguments)),
                             m_path};
        if (m_values.roughness || m_values.metallic)
            m_values.shading = Shading::Pbr;
        if (!m_values.opacity && m_transparency)
            m_values.opacity = tidy(1 - *m_transparency);
        Material material = classicMaterial(
            m_values, [&](const QString& texture, Slot) { return m_options.pathOf(texture, m_path); });
        material.name = name;
        readTiling(material);
        listUnusedTextures(material);
        if (!m_unknown.isEmpty()) {
            m_unknown.removeDuplicates();
            m_notShown << quotedList(m_unknown);
        }
        m_notShown << valuesOutOfRange(material);
        return ImportedMaterial{.material = withinRanges(material), .warnings = notShown(m_notShown, m_path)};
    }

private:
    bool readStatement(const MtlStatement& statement) {
        const QString key = statement.keyword.toLower();
        if (textureKeys.contains(key) || key == "map_ka")
            return readTexture(key, statement.arguments);
        const std::vector<double> numbers = mtlNumbers(statement.arguments, colorKeys.contains(key) ? 4 : 3);
        if (colorKeys.contains(key)) {
            if (numbers.empty() || numbers.size() == 2)
                return false;
            m_values.*colorKeys.at(key) =
                numbers.size() == 1 ? grey(numbers[0]) : Color{numbers[0], numbers[1], numbers[2]};
        } else if (numberKeys.contains(key) || key == "tr" || key == "illum") {
            if (numbers.empty())
                return false;
            if (key == "illum")
                m_values.shading = numbers[0] < 2 ? Shading::Lambert : Shading::Phong;
            else
                (key == "tr" ? m_transparency : m_values.*numberKeys.at(key)) = numbers[0];
        } else {
            listFeature(statement.keyword, !numbers.empty() && numbers[0] == 0);
        }
        return true;
    }

    void listFeature(const QString& keyword, bool isZero) {
        // Exporters write these for every material, and they matter only to ray tracers or with another key.
        static const QStringList idle{"ni", "tf", "kt", "sharpness", "pcr", "anisor", "map_aat"};
        const QString key = keyword.toLower();
        if (isZero || idle.contains(key))
            return;
        if (key == "ps" || key == "map_ps")
            m_notShown << tr("sheen");
        else if (key == "pc")
            m_notShown << tr("clear coat");
        else if (key == "aniso")
            m_notShown << tr("anisotropy");
        else
            m_unknown << keyword;
    }

    bool readTexture(const QString& key, const QString& arguments) {
        const std::optional<MtlTexture> texture = mtlTexture(arguments);
        if (!texture || texture->name.isEmpty())
            return texture.has_value();
        m_unknown << texture->otherOptions;
        if (key == "map_ka") {
            m_ambientMap = texture->name;
            return true;
        }
        m_textures[textureKeys.at(key)] = *texture;
        m_values.textures[textureKeys.at(key)] = {texture->name, texture->channel};
        if (texture->bumpScale && (textureKeys.at(key) == ClassicKey::Normal || !m_values.bumpScale))
            m_values.bumpScale = texture->bumpScale;
        return true;
    }

    /// A material has one tiling for all its maps: the base map's, where there is one.
    void readTiling(Material& material) {
        if (m_textures.empty())
            return;
        const MtlTexture& main = m_textures.begin()->second;
        material.uvScale = main.scale;
        material.uvOffset = main.offset;
        material.uvWrap = main.clamps ? Wrap::Clamp : Wrap::Repeat;
        for (const auto& [key, texture] : m_textures)
            if (texture.scale != main.scale || texture.offset != main.offset)
                m_notShown << tr("a different tiling for each map");
    }

    void listUnusedTextures(const Material& material) {
        QStringList names{m_ambientMap};
        for (const auto& [key, texture] : m_textures)
            names << texture.name;
        names.removeAll(QString());
        for (const QString& name : names) {
            const QString path = m_options.pathOf(name, m_path);
            if (std::none_of(material.maps.values.begin(), material.maps.values.end(),
                             [&](const Map& map) { return map.path == path; }))
                m_notShown << tr("the map %1").arg(inQuotes(name));
        }
    }

    const QString& m_path;
    const ImportOptions& m_options;
    ClassicValues m_values;
    std::optional<double> m_transparency;
    std::map<ClassicKey, MtlTexture> m_textures;
    QString m_ambientMap;
    QStringList m_notShown;
    QStringList m_unknown;
};

} // namespace

Result<ImportedMaterial> readMtl(const QByteArray& bytes, const QString& path, const ImportOptions& options) {
    const MtlText text = splitMtl(bytes);
    if (text.names.isEmpty())
        return Error{tr("It holds no material: no line starts with \"newmtl\". Export it again."), path};
    const QString name = options.materialName.isEmpty() ? text.names.front() : options.materialName;
    if (!text.statements.contains(name))
        return Error{
            tr("It has no material %1. Its materials are %2.").arg(inQuotes(name), quotedList(text.names)),
            path};
    Result<ImportedMaterial> imported = MtlReader(path, options).read(name, text.statements.at(name));
    if (imported && text.names.size() > 1)
        imported->choices = text.names;
    return imported;
}

void takeMtlMaterials(std::vector<Material>& materials, const QStringList& files,
                      const ImportOptions& options, Warnings& warnings) {
    QSet<QString> said; // materials often lack the same feature
    for (const QString& path : files) {
        if (fileExtension(path) != "mtl" || fileStamp(path).size == 0)
            continue;
        const Result<QByteArray> bytes = readFile(path, limits::foreignMaterialBytes);
        if (!bytes) {
            warnings << bytes.error();
            continue;
        }
        const MtlText text = splitMtl(*bytes);
        for (Material& material : materials) {
            const auto found = text.statements.find(material.name);
            if (found == text.statements.end())
                continue;
            const Result<ImportedMaterial> read = MtlReader(path, options).read(found->first, found->second);
            if (read)
                material = read->material;
            for (const Error& warning : read ? read->warnings : Warnings{read.error()}) {
                if (!said.contains(warning.cause))
                    warnings << warning;
                said << warning.cause;
            }
        }
    }
}

} // namespace relievo
