#pragma once

#include "materials/doctor/Finding.h"
#include "materials/doctor/ImportSettings.h"
#include "materials/doctor/Verdict.h"
#include "materials/normalmap/Encoding.h"

namespace relievo {

/// How a map is meant to be read.
struct MapUse {
    /// What the material, the project, the file's name or the user says, if anything.
    std::optional<Convention> expected;
    /// Those already set. What they fix is not reported.
    NormalRepairs repairs;
    /// Relievo's own materials take a greyscale or two-channel map as it is, so there these are no errors.
    bool isInMaterial = false;
    Slot slot = Slot::Normal;
    /// What the file must be to look right in the engine, where a material may read it another way here.
    std::optional<Convention> shipped;
    ImportSettings imported;
    /// The most telling first.
    std::vector<ReliefMap> reliefs;
    /// Set for a map that Relievo baked for a mesh. Such a map also cancels that mesh's shading, so it may
    /// lean, and need not describe one surface.
    std::optional<Convention> bakedAs;

    /// A convention that the user names wins over all but a flip on import.
    void require(std::optional<Convention> named) {
        if (named && !imported.flipsGreen)
            expected = shipped = named;
    }
    bool operator==(const MapUse&) const = default;
};

/// Of the map in one of the material's slots for normals.
MapUse normalMapUse(const Material& material, Slot slot = Slot::Normal);

struct Diagnosis {
    MapKind kind = MapKind::TangentNormals;
    /// Judged after unpacking, whether or not those repairs are set.
    Verdict verdict;
    /// Errors first.
    Findings findings;
    /// The repairs already set, and those that fix errors and vector length. Later checks look through these.
    NormalRepairs advisedRepairs;

    /// A note if there is no finding.
    [[nodiscard]] Severity worst() const {
        return findings.empty() ? Severity::Note : findings.front().severity;
    }
};

/// `image` holds the file's pixels, as `Texture::source` does. Safe on any thread; throws std::bad_alloc.
Diagnosis diagnose(const Image& image, const MapUse& use = {});

} // namespace relievo
