#pragma once

#include "materials/doctor/Diagnosis.h"

namespace relievo {

/// Where in the map a fault lies: an 8-bit sRGB heat map in the map's UV layout, at most 1024 a side. It is
/// dark where all is well, and runs through red to yellow where the fault is worst. `image` and `use` are
/// those given to `diagnose`. Safe on any thread; throws std::bad_alloc.
Image evidenceImage(const Image& image, const MapUse& use, Fault fault);

/// What the bright places mean, in a line.
QString evidenceCaption(Fault fault);

} // namespace relievo
