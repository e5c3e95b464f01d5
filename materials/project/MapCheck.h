#pragma once

#include "materials/project/MapTarget.h"
#include "materials/textureset/SlotFilling.h"

#include <QSize>

namespace relievo {

struct CheckedMap {
    SharedImage image;
    /// With the reliefs that were decoded.
    MapUse use;
    Diagnosis diagnosis;
    /// Those that were taken out of the diagnosis.
    Findings accepted;
    /// False if, all in all, it is some other image. Then there is no diagnosis.
    bool isNormalMap = true;
};

/// Weighs the target's claim against its pixels, and judges it with its set. Safe on any thread.
Result<CheckedMap> checkMap(const MapTarget& target, const ImageReader& read = {});

/// What is kept of a check, for a list of thousands.
struct MapReport {
    MapTarget target;
    QSize size;
    Diagnosis diagnosis;
    Findings accepted;
    /// Small JPEGs, where they were asked for. The second shows where the worst finding is.
    QByteArray thumbnail;
    QByteArray heatMap;
};

enum class ReportPictures { None, Thumbnail, Both };

MapReport reportOf(const MapTarget& target, const CheckedMap& checked, ReportPictures pictures);

/// "3 normal maps: 1 with errors, 1 with warnings, 1 fine."
QString totalsOf(std::span<const MapReport> reports);

} // namespace relievo
