#pragma once

#include "materials/exchange/common/ImportedMaterial.h"
#include "materials/exchange/mtl/MtlText.h"

#include <QSet>

namespace relievo {

/// One material of a Wavefront .mtl whose bytes came from `path`.
Result<ImportedMaterial> readMtl(const QByteArray& bytes, const QString& path,
                                 const ImportOptions& options = {});

/// The .mtl files of an OBJ.
class MtlLibraries {
public:
    explicit MtlLibraries(ImportOptions options) : m_options(std::move(options)) {}

    void add(const QString& path, Warnings& warnings);
    /// In the files' order.
    [[nodiscard]] const QStringList& names() const { return m_names; }
    /// The name as the libraries have it, if they differ only in letter case.
    [[nodiscard]] QString spelling(const QString& name) const;
    /// None if no library has it. A warning that an earlier material gave is not repeated.
    std::optional<Material> read(const QString& name, Warnings& warnings);

private:
    struct Entry {
        QString path;
        std::vector<MtlStatement> statements;
    };
    ImportOptions m_options;
    QStringList m_names;
    QHash<QString, QString> m_spellings;
    std::map<QString, Entry> m_entries;
    QSet<QString> m_said;
};

} // namespace relievo
