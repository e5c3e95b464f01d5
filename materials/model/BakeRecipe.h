#pragma once

#include "materials/model/Engine.h"
#include "materials/model/Material.h"

#include <QStringList>

namespace relievo {

enum class BakeMap { Normal, ObjectNormal, Height, Occlusion, Curvature, Thickness, BentNormal, Id, Color };
inline constexpr std::size_t bakeMapCount = std::size_t(BakeMap::Color) + 1;

struct BakeMapInfo {
    /// In `--maps`, after "bake_" in a preset, and at the end of a file's name.
    QString key;
    QString label;
    QString help;
    /// Where a material shows it.
    std::optional<Slot> slot;
};

const BakeMapInfo& bakeMapInfo(BakeMap map);

enum class BakeDepth { Auto, Bits8, Bits16 };
enum class BakeMatch { Names, All };
enum class BakeUdim { Auto, On, Off };

/// How maps are baked for the preview's mesh. BakeParameters.cpp says what each member means.
struct BakeRecipe {
    bool isOn = false;
    /// Absolute paths, here and below.
    QStringList sculpts;
    QString cage;
    QString output;
    std::array<bool, bakeMapCount> bakes{true};
    Pair size{2048, 2048};
    BakeDepth depth = BakeDepth::Auto;
    double samples = 4;
    double rays = 64;
    double distance = 0;
    double occlusionDistance = 0;
    BakeMatch match = BakeMatch::Names;
    BakeUdim udim = BakeUdim::Auto;
    double padding = 16384;
    Engine engine = Engine::Reference;
    Convention convention = Convention::OpenGl;

    [[nodiscard]] bool wants(BakeMap map) const { return bakes[std::size_t(map)]; }
    /// From the sculpt, into the sky or into the material.
    [[nodiscard]] bool castsRays() const {
        return wants(BakeMap::Occlusion) || wants(BakeMap::Thickness) || wants(BakeMap::BentNormal);
    }
    [[nodiscard]] std::vector<BakeMap> maps() const;
    /// The sculpts and the cage.
    [[nodiscard]] QStringList meshFiles() const;
    bool operator==(const BakeRecipe&) const = default;
};

} // namespace relievo
