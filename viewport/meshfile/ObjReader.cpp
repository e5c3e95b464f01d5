#include "viewport/meshfile/ObjReader.h"

#include "materials/exchange/common/TextureFinder.h"
#include "materials/exchange/mtl/MtlReader.h"
#include "materials/model/Slots.h"
#include "viewport/meshfile/ObjGeometry.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace relievo {
namespace {

/// A line may name several libraries, or one whose name has spaces.
QStringList libraryPaths(const QStringList& lines, const QString& path, const TextureFinder& find) {
    static const QRegularExpression betweenNames(R"x((?<=\.mtl)"?\s+"?)x",
                                                 QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression outerQuotes(R"(^"|"$)");
    QStringList paths;
    for (QString line : lines) {
        line.remove(outerQuotes);
        for (const QString& name :
             QFileInfo(find(line, path)).isFile() ? QStringList{line} : line.split(betweenNames))
            if (!name.startsWith('#'))
                paths << find(name, path);
    }
    paths.removeDuplicates();
    return paths;
}

void readLibraries(const QStringList& lines, const QString& path, const TextureFinder& find,
                   MtlLibraries& libraries, Model& model) {
    const QString namesake = find(QFileInfo(path).completeBaseName() + ".mtl", path);
    for (const QString& named : libraryPaths(lines, path, find)) {
        model.noteFile(named);
        // The two were renamed together, and the line still has the old name.
        const QString library = QFileInfo(named).isFile() ? named : namesake;
        if (library != named)
            model.noteFile(library);
        if (!QFileInfo(library).isFile()) {
            model.warnings << Error{
                tr("Its material file %1 is missing. Put it beside the mesh, or drop the textures.")
                    .arg(inQuotes(fileName(named))),
                path};
        } else if (!model.files.contains(library)) {
            model.files << library;
            libraries.add(library, model.warnings);
        }
    }
}

/// Those that the faces use: the one for none, the libraries' in their order, and then the undefined ones.
QStringList partNames(const ObjGeometry& geometry, const MtlLibraries& libraries) {
    QSet<QString> used;
    for (const Surface& surface : geometry.surfaces)
        used << geometry.materialNames[surface.material];
    QStringList names = QStringList{QString()} + libraries.names() + geometry.materialNames;
    names.removeDuplicates();
    names.removeIf([&](const QString& name) { return !used.contains(name); });
    return names;
}

} // namespace

Result<std::vector<Surface>> readObj(const QString& path, Progress& progress, Model& model) {
    QFile text(path);
    if (!text.open(QIODevice::ReadOnly))
        return Error{text.errorString()};
    Result<ObjGeometry> geometry = readObjGeometry(text, progress, parsingFraction, model.role);
    if (!geometry)
        return geometry.error();
    std::erase_if(geometry->surfaces, [](const Surface& surface) { return surface.faceSizes.empty(); });
    const TextureFinder find;
    MtlLibraries libraries({.locate = find});
    readLibraries(geometry->libraries, path, find, libraries, model);
    if (geometry->materialNames.size() == 1 && !libraries.names().isEmpty()) // scans often leave out `usemtl`
        geometry->materialNames.front() = libraries.names().back();
    for (QString& name : geometry->materialNames)
        name = libraries.spelling(name);

    const bool hasColors = !geometry->surfaces.empty() && geometry->surfaces.front().layout.hasColors;
    QHash<QString, int> numbers;
    QStringList undefined;
    model.materials.clear();
    for (const QString& name : partNames(*geometry, libraries)) {
        const std::optional<Material> read = libraries.read(name, model.warnings);
        numbers[name] = int(model.materials.size());
        Material& material = model.materials.emplace_back(
            read.value_or(Material{.name = name.isEmpty() ? "DefaultMaterial" : name}));
        if (hasColors && !hasMaps(material))
            showVertexColors(material);
        model.hasOwnMaterials |= read || hasColors;
        if (!read && !name.isEmpty() && !libraries.names().isEmpty())
            undefined << name;
    }
    if (!undefined.isEmpty())
        model.warnings << Error{
            tr("Its material file does not have %1. Export both files again.").arg(quotedList(undefined)),
            path};
    for (Surface& surface : geometry->surfaces)
        surface.material = numbers[geometry->materialNames[surface.material]];
    if (geometry->hasLines && !geometry->surfaces.empty())
        model.leaveOut({tr("points and lines")}, path);
    model.mesh.objects = std::move(geometry->objects);
    return std::move(geometry->surfaces);
}

} // namespace relievo
