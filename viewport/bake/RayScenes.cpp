#include "viewport/bake/RayScenes.h"

#include "materials/core/Files.h"

#include <QLibrary>

namespace relievo {
namespace {

const Result<MakeRayScene>& rayModule() {
    static const auto loaded = []() -> Result<MakeRayScene> {
        QLibrary library(installedPath("lib/relievo/" RELIEVO_RAY_MODULE));
        if (const auto entry = reinterpret_cast<MakeRayScene>(library.resolve(rayModuleEntry)))
            return entry;
        return Error{tr("Relievo's module for baking did not load (%1). Install Embree, or Relievo again.")
                         .arg(library.errorString())};
    }();
    return loaded;
}

} // namespace

Status loadRayModule() {
    return rayModule() ? Status(success) : rayModule().error();
}

void TriangleRuns::add(const Mesh& mesh, std::uint32_t first, std::uint32_t count) {
    if (!m_runs.empty() && m_runs.back().indices == mesh.indices.data() &&
        m_runs.back().first + m_runs.back().count == first)
        m_runs.back().count += count;
    else if (count > 0)
        m_runs.push_back({&mesh.vertices.front().position, sizeof(Vertex), mesh.vertices.size(),
                          mesh.indices.data(), first, count});
}

std::shared_ptr<const RayScene> TriangleRuns::makeScene() const {
    std::shared_ptr<const RayScene> scene((*rayModule())(m_runs.data(), m_runs.size()));
    if (!scene)
        throw std::bad_alloc();
    return scene;
}

} // namespace relievo
