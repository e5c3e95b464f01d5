#pragma once

#include "materials/doctor/Finding.h"
#include "materials/doctor/Verdict.h"
#include "materials/normalmap/Encoding.h"

namespace relievo {

/// How a map is meant to be read.
struct MapUse {
    /// What the material, the file's name or the user says, if anything.
    std::optional<Convention> expected;
    /// Those already set. What they fix is not reported.
    NormalRepairs repairs;
    /// Relievo's own materials take a greyscale or two-channel map as it is, so there these are no errors.
    bool isInMaterial = false;
    bool operator==(const MapUse&) const = default;
};

/// Of the map in the material's normal slot.
MapUse normalMapUse(const Material& material);

struct Diagnosis {
    MapKind kind = MapKind::TangentNormals;
    /// Judged after unpacking, whether or not those repairs are set.
    Verdict verdict;
    /// Errors first.
    Findings findings;
    /// The repairs already set, and those that fix errors and vector length: what `fix` applies.
    NormalRepairs advisedRepairs;
};

/// `image` holds the file's pixels, as `Texture::source` does. Safe on any thread; throws std::bad_alloc.
Diagnosis diagnose(const Image& image, const MapUse& use = {});

} // namespace relievo
