#include "materials/exchange/mtl/MtlReader.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/exchange/common/ShadingRule.h"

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
    {"map_disp", ClassicKey::Displacement}, {"map_ka", ClassicKey::Ambient},
    {"map_normal", ClassicKey::Normal},     {"map_opacity", ClassicKey::Opacity},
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
        const ClassicLocator locate = [&](const QString& texture, Slot) {
            return m_options.pathOf(texture, m_path);
        };
        Material material = classicMaterial(m_values, locate);
        material.name = name;
        readLayers(material);
        m_notShown << unplacedTextures(m_textureNames, material, locate);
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
        if (textureKeys.contains(key))
            return readTexture(key, statement.arguments);
        QString arguments = statement.arguments;
        const QString form = arguments.simplified().section(' ', 0, 0).toLower();
        if (form == "spectral" || form == "xyz" || form == "-halo") {
            m_unknown << statement.keyword + ' ' + form;
            if (form != "-halo")
                return true;
            arguments = arguments.mid(form.size()).trimmed();
        }
        const std::vector<double> numbers = mtlNumbers(arguments, colorKeys.contains(key) ? 4 : 3);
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
        } else if (!numbers.empty() && QStringList{"pc", "pcr", "ps", "aniso", "anisor"}.contains(key)) {
            m_layerValues[key] = numbers[0];
        } else {
            // Exporters write these for every material, and they matter only to ray tracers.
            static const QStringList idle{"ni", "tf", "kt", "sharpness", "map_aat"};
            if (!idle.contains(key) && (numbers.empty() || numbers[0] != 0))
                m_unknown << statement.keyword;
        }
        return true;
    }

    /// From the PBR extension of MTL.
    void readLayers(Material& material) {
        if (m_layerValues["pc"] > 0) {
            material.clearcoat = m_layerValues["pc"];
            material.clearcoatRoughness = m_layerValues["pcr"];
        }
        if (m_layerValues["ps"] > 0)
            material.sheen = pickedColor(grey(m_layerValues["ps"]));
        if (m_layerValues["aniso"] > 0) {
            material.anisotropy = m_layerValues["aniso"];
            material.anisotropyRotation = tidy(360 * m_layerValues["anisor"]);
        }
        if (material.clearcoat > 0 || material.sheen != Color() || material.anisotropy > 0)
            material = asPbr(material);
    }

    bool readTexture(const QString& key, const QString& arguments) {
        const std::optional<MtlTexture> texture = mtlTexture(arguments);
        if (!texture || texture->name.isEmpty())
            return texture.has_value();
        m_unknown << texture->otherOptions;
        m_textureNames << texture->name;
        m_values.textures[textureKeys.at(key)] = {texture->name, texture->channel, texture->tiling};
        if (texture->bumpScale && (textureKeys.at(key) == ClassicKey::Normal || !m_values.bumpScale))
            m_values.bumpScale = texture->bumpScale;
        return true;
    }

    const QString& m_path;
    const ImportOptions& m_options;
    ClassicValues m_values;
    std::optional<double> m_transparency;
    std::map<QString, double> m_layerValues;
    QStringList m_textureNames;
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

void MtlLibraries::add(const QString& path, Warnings& warnings) {
    if (fileStamp(path).size == 0)
        return;
    const Result<QByteArray> bytes = readFile(path, limits::foreignMaterialBytes);
    if (!bytes)
        return warnings.append(bytes.error());
    MtlText text = splitMtl(*bytes);
    for (const QString& name : text.names) {
        if (!m_entries.contains(name))
            m_names << name;
        m_spellings.insert(name.toCaseFolded(), name);
        m_entries[name] = {path, std::move(text.statements[name])};
    }
}

QString MtlLibraries::spelling(const QString& name) const {
    return m_entries.contains(name) ? name : m_spellings.value(name.toCaseFolded(), name);
}

std::optional<Material> MtlLibraries::read(const QString& name, Warnings& warnings) {
    const auto found = m_entries.find(name);
    if (found == m_entries.end())
        return std::nullopt;
    const Result<ImportedMaterial> read =
        MtlReader(found->second.path, m_options).read(name, found->second.statements);
    for (const Error& warning : read ? read->warnings : Warnings{read.error()}) {
        if (!m_said.contains(warning.cause))
            warnings << warning;
        m_said << warning.cause;
    }
    return read ? read->material : Material{.name = name};
}

} // namespace relievo
