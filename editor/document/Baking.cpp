#include "editor/document/Baking.h"

#include "materials/core/Parallel.h"
#include "materials/image/ImageEncoder.h"
#include "viewport/bake/Cage.h"

#include <QSet>

#include <future>

namespace relievo {
namespace {

std::vector<SharedTexture> readBaseMaps(const BakeScene& scene, AssetCache& cache, PreparedBake& bake) {
    std::vector<SharedTexture> maps;
    for (const Material& material : scene.highMaterials) {
        const TextureRequest request = textureRequest(material, Slot::Base);
        const Result<SharedTexture> texture =
            request.path.isEmpty() ? SharedTexture() : cache.texture(request);
        if (!texture)
            bake.warnings << texture.error();
        if (!request.path.isEmpty())
            bake.files << request.path;
        maps.push_back(texture ? *texture : nullptr);
    }
    return maps;
}

BakedFiles
nameFiles(const PreparedBake& bake,
          const std::function<BakedFile(const QString& material, const QString& tile, BakeMap)>& name) {
    const std::vector<UvSquare>& squares = bake.baker->layout().squares;
    std::map<int, QString> materials;
    QSet<QString> taken;
    BakedFiles files;
    for (const UvSquare& square : squares) {
        if (squares.front().material != squares.back().material && !materials.contains(square.material)) {
            QString label = '_' + safeFileName(bake.low->materials[square.material].name.left(60));
            while (taken.contains(label.toCaseFolded()) || label.endsWith("_object") ||
                   label.endsWith("_bent"))
                label += '_' + QString::number(square.material + 1);
            taken << (materials[square.material] = label).toCaseFolded();
        }
        for (const BakeMap map : bake.baker->recipe().maps()) {
            BakedFile& file = files.emplace_back(
                name(materials[square.material],
                     square.udim == 0 ? QString() : '.' + QString::number(square.udim), map));
            file.material = square.material;
            file.udim = square.udim;
        }
    }
    return files;
}

Status encodeSquare(const BakedSquare& square, std::span<const BakedFile> files, const BakeRecipe& recipe,
                    FileBatch& batch) {
    std::vector<Result<QByteArray>> encoded(files.size(), QByteArray());
    parallelRanges(files.size(), 1, [&](std::size_t index, std::size_t) {
        encoded[index] = encodeImage(square.maps.at(files[index].map), files[index].path);
        if (encoded[index] && fileExtension(files[index].path) == "png")
            signBakedPng(*encoded[index], files[index], recipe);
    });
    for (std::size_t index = 0; index < files.size(); ++index)
        if (Status added =
                encoded[index] ? batch.add(files[index].path, *encoded[index]) : encoded[index].error();
            !added)
            return added;
    return success;
}

} // namespace

Result<PreparedBake> prepareBake(const QString& lowMesh, const BakeRecipe& recipe,
                                 const PreparedBake& previous, AssetCache& cache, Progress& progress) {
    if (recipe.maps().empty())
        return Error{tr("The recipe has no map to bake. Choose at least one.")};
    std::vector<std::pair<QString, MeshRole>> wanted;
    for (const QString& path : recipe.sculpts)
        wanted.emplace_back(path, MeshRole::Sculpt);
    wanted.emplace_back(lowMesh, MeshRole::Shown);
    if (!recipe.cage.isEmpty())
        wanted.insert(wanted.end(), {{lowMesh, MeshRole::Cage}, {recipe.cage, MeshRole::Cage}});
    std::vector<Result<SharedModel>> models(wanted.size(), SharedModel());
    parallelRanges(wanted.size() + 1, 1, [&](std::size_t index, std::size_t) {
        if (index < wanted.size())
            models[index] = cache.model(wanted[index].first, progress, wanted[index].second);
        else
            std::ignore = loadRayModule();
    });
    PreparedBake bake;
    for (const Result<SharedModel>& model : models) {
        if (!model)
            return model.error();
        bake.files << (*model)->files;
        if ((*model)->role != MeshRole::Sculpt)
            continue;
        bake.sculpts.push_back(*model);
        bake.warnings << (*model)->warnings;
        if (std::ranges::any_of((*model)->materials, [](const Material& material) {
                return !material.maps[Slot::Normal].path.isEmpty();
            }))
            bake.warnings << Error{tr("Its own normal or bump map is not baked, only its shape. Displace the "
                                      "sculpt by it, or add it as the detail map."),
                                   (*model)->files.value(0)};
    }
    if (const Status loaded = loadRayModule(); !loaded)
        return loaded.error();
    bake.low = *models[recipe.sculpts.size()];
    const Error lacksUvs{tr("The low mesh has no UVs, so there is nowhere to bake to. Unwrap it, and export "
                            "it with UVs. If this is the sculpt, swap the two meshes."),
                         lowMesh};
    if (std::ranges::all_of(bake.low->mesh.submeshes, &VertexLayout::hasProjectedUvs, &Submesh::layout))
        return lacksUvs;

    const bool isSceneKnown = previous.baker && previous.low == bake.low &&
                              previous.sculpts == bake.sculpts &&
                              previous.baker->recipe().match == recipe.match;
    const auto scene = isSceneKnown ? previous.baker->scene()
                                    : std::make_shared<BakeScene>(*bake.low, bake.sculpts, recipe.match);
    if (progress.abandoned)
        return Error{tr("Baking was cancelled.")};
    Result<std::vector<glm::vec3>> cage =
        recipe.cage.isEmpty() ? std::vector<glm::vec3>()
                              : cageOffsets(*scene, **models[models.size() - 2], **models.back());
    if (!cage)
        return cage.error();
    bake.baker = std::make_shared<Baker>(scene, recipe, std::move(*cage),
                                         recipe.wants(BakeMap::Color) ? readBaseMaps(*scene, cache, bake)
                                                                      : std::vector<SharedTexture>());
    if (bake.baker->layout().squares.empty())
        return lacksUvs;
    return bake;
}

BakedFiles filesAtOutput(const PreparedBake& bake, const QString& output) {
    return nameFiles(bake, [&](const QString& material, const QString& tile, BakeMap map) {
        const QString ending = material + '_' + bakeMapInfo(map).key + tile + ".png";
        return BakedFile{.path = output + ending, .map = map, .ending = ending};
    });
}

BakedFiles filesAtImage(const PreparedBake& bake, const QString& path) {
    const qsizetype dot = path.lastIndexOf('.');
    return nameFiles(bake, [&](const QString& material, const QString& tile, BakeMap map) {
        return BakedFile{path.left(dot) + material + tile + path.mid(dot), map};
    });
}

Result<BakeReport> bakeToFiles(const Baker& baker, const BakedFiles& files, FileBatch& batch,
                               Progress& progress,
                               const std::function<void(const UvSquare&, BakedSquare&)>& onSquare) {
    const std::vector<UvSquare>& squares = baker.layout().squares;
    const std::size_t mapCount = files.size() / squares.size();
    BakeReport report(baker);
    std::future<Status> writing = std::async(std::launch::deferred, [] { return Status(success); });
    for (std::size_t number = 0; number < squares.size(); ++number) {
        BakedSquare square = baker.bake(number, baker.fullQuality(), progress);
        if (const Status written = writing.get(); !written)
            return written.error();
        if (progress.abandoned)
            return Error{tr("Baking was cancelled. No file was changed.")};
        report.add(square);
        if (onSquare)
            onSquare(squares[number], square);
        writing = std::async(std::launch::async, [&, number, square = std::move(square)] {
            return encodeSquare(square, std::span(files).subspan(number * mapCount, mapCount), baker.recipe(),
                                batch);
        });
    }
    const Status written = writing.get();
    return written ? Result<BakeReport>(report) : written.error();
}

} // namespace relievo
