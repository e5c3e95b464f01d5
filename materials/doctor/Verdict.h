#pragma once

#include "materials/doctor/ReliefMatch.h"

#include <QStringList>

#include <optional>
#include <span>

namespace relievo {

enum class Certainty { Unknown, Likely, Sure };

/// Where a map has both conventions.
enum class Mixture { None, GrainAgainstShapes, Regions };

/// Which way a map's green points, from its pixels and those of its set.
struct Verdict {
    /// Empty unless the evidence is strong enough to act on.
    std::optional<Convention> convention;
    Certainty certainty = Certainty::Unknown;
    /// Why, in a sentence. It also says where the evidence disagrees.
    QString reason;
    /// What was heard, as `check --json` prints it: "pixels", "height_map", "occlusion_map", "alpha".
    QStringList evidence;
    Mixture mixture = Mixture::None;
    bool isRedFlipped = false;
    /// The map alone describes a surface beyond doubt, so it holds normals, whatever its name.
    bool provesSurface = false;

    /// The share of such verdicts that were right on real maps; docs/doctor.md has the counts.
    [[nodiscard]] double confidence() const;
    /// "OpenGL (green up)", "Probably DirectX (green down)" or "Unknown".
    [[nodiscard]] QString label() const;
};

Verdict judgeConvention(const Image& image, const Repairer& repairer,
                        std::span<const ReliefMap> reliefs = {});

} // namespace relievo
