#include "materials/model/BakeRecipe.h"

#include "materials/core/Text.h"

namespace relievo {

const BakeMapInfo& bakeMapInfo(BakeMap map) {
    static const std::array<BakeMapInfo, bakeMapCount> infos{
        {{"normal", tr("Normal"), tr("Bakes the sculpt's normals in the low mesh's tangent space."),
          Slot::Normal},
         {"object_normal", tr("Object normal"),
          tr("Bakes the sculpt's normals along the mesh's axes, with Y up.")},
         {"height", tr("Height"),
          tr("Bakes how far the sculpt lies above the low mesh. Middle grey is on it."), Slot::Height},
         {"occlusion", tr("Occlusion"), tr("Bakes how much of the sky each point sees."), Slot::Occlusion},
         {"curvature", tr("Curvature"), tr("Bakes edges light and creases dark. Middle grey is flat.")},
         {"thickness", tr("Thickness"), tr("Bakes thin places dark and thick ones light.")},
         {"bent_normal", tr("Bent normal"), tr("Bakes the average open direction, in tangent space.")},
         {"id", tr("ID"),
          tr("Bakes a flat colour for each of the sculpt's materials, or with one material for each "
             "object.")},
         {"color", tr("Colour"), tr("Bakes the sculpt's vertex colours or base map."), Slot::Base}}};
    return infos[std::size_t(map)];
}

std::vector<BakeMap> BakeRecipe::maps() const {
    std::vector<BakeMap> wanted;
    for (std::size_t index = 0; index < bakeMapCount; ++index)
        if (bakes[index])
            wanted.push_back(BakeMap(index));
    return wanted;
}

QStringList BakeRecipe::meshFiles() const {
    return cage.isEmpty() ? sculpts : sculpts + QStringList{cage};
}

} // namespace relievo
