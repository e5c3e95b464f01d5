#pragma once

#include <QHash>
#include <QString>

#include <map>
#include <memory>

namespace relievo {

/// The existing file that a mesh means by `path`, with backslashes and percent escapes undone; or empty.
QString findNamedFile(const QString& path);

/// Finds the textures that one file names. It lists each folder once, however many textures there are.
class TextureFinder {
public:
    /// Where a texture that the file at `meshPath` names is now. Exporters write paths of the machine they
    /// ran on, so the name is also sought, in any case, beside the mesh and in the usual texture folders. If
    /// it is nowhere, this gives the place that was named.
    QString operator()(const QString& name, const QString& meshPath) const;

private:
    [[nodiscard]] QString findIgnoringCase(const QString& folder, const QString& name, bool isFolder) const;

    /// By folder and kind of entry: the entries' names, by their case-folded form. Copies share it.
    using Listings = std::map<std::pair<QString, bool>, QHash<QString, QString>>;
    std::shared_ptr<Listings> m_listings = std::make_shared<Listings>();
};

} // namespace relievo
