#include "viewport/meshfile/HelperObjects.h"

#include <QRegularExpression>

#include <algorithm>

namespace relievo {

void hideHelperObjects(Mesh& mesh) {
    // Unreal's prefixes and Godot's suffixes.
    static const QRegularExpression hull(R"(^(UCX|UBX|USP|UCP)_|[-_$](conv)?colonly(\.\d+)?$)");
    static const QRegularExpression level(R"(^(.*[-_. ]|)LOD_?(\d+)(\.\d+)?$)",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto groupOf = [](const MeshObject& object, const QRegularExpressionMatch& match) {
        return std::pair(object.parent, match.captured(1));
    };
    std::map<std::pair<int, QString>, int> finest;
    for (const MeshObject& object : mesh.objects) {
        if (const QRegularExpressionMatch match = level.match(object.name); match.hasMatch()) {
            int& number = finest.try_emplace(groupOf(object, match), INT_MAX).first->second;
            number = std::min(number, match.captured(2).toInt());
        }
    }
    for (MeshObject& object : mesh.objects) {
        const QRegularExpressionMatch match = level.match(object.name);
        object.startsHidden =
            object.startsHidden || object.name.contains(hull) ||
            (match.hasMatch() && match.captured(2).toInt() > finest[groupOf(object, match)]) ||
            (object.parent >= 0 && mesh.objects[object.parent].startsHidden);
    }
    if (std::ranges::all_of(mesh.submeshes, [&](const Submesh& submesh) {
            return mesh.objects[submesh.object].startsHidden;
        }))
        for (MeshObject& object : mesh.objects)
            object.startsHidden = false;
}

} // namespace relievo
