#include "viewport/mesh/Mesh.h"

namespace relievo {

std::vector<Submesh> runsWhere(const Mesh& mesh, const SubmeshFlags& flags, bool wanted) {
    std::vector<Submesh> runs;
    for (std::size_t index = 0; index < mesh.submeshes.size(); ++index) {
        const Submesh& next = mesh.submeshes[index];
        if (flags[index] != wanted)
            continue;
        if (Submesh* last = runs.empty() ? nullptr : &runs.back();
            last && last->material == next.material && last->isDoubleSided == next.isDoubleSided &&
            last->layout == next.layout && last->firstIndex + last->indexCount == next.firstIndex)
            last->indexCount += next.indexCount;
        else
            runs.push_back(next);
    }
    return runs;
}

} // namespace relievo
