#include "materials/doctor/Banding.h"

#include "materials/normalmap/Direction.h"

namespace relievo {
namespace {

/// Texels with one value.
struct Run {
    int start;
    int size;
    float value;
};

std::vector<Run> runsOf(const Texels& texels, float Rgba::*channel) {
    std::vector<Run> runs;
    for (int i = 0; i < int(texels.size()); ++i) {
        if (runs.empty() || runs.back().value != texels[i].*channel)
            runs.push_back({i, 0, texels[i].*channel});
        ++runs.back().size;
    }
    return runs;
}

/// Rounded normals make a staircase. Normals made from rounded height are flat, with a thin ridge at each of
/// the height's steps, all facing one way.
bool isTerrace(const Run& before, const Run& run, const Run& after) {
    constexpr int minSize = 3;
    const float stepIn = (run.value - before.value) / byteStep;
    const float stepOut = (after.value - run.value) / byteStep;
    const float step = std::abs(stepIn);
    if (run.size < minSize || step < 0.9F)
        return false;
    const bool isStair = std::abs(stepIn - stepOut) < 0.1F * step && step < 20;
    const bool isBetweenRidges = before.value == after.value && std::max(before.size, after.size) <= 2 &&
                                 step > 1.5F && std::abs(run.value - 0.5F) < byteStep;
    return isStair || isBetweenRidges;
}

} // namespace

std::vector<std::uint8_t> terracesAlong(const Image& image, int line, bool isColumn) {
    Texels texels(isColumn ? image.height() : image.width());
    if (isColumn)
        for (int y = 0; y < image.height(); ++y)
            texels[y] = image.pixel(line, y);
    else
        image.readRow(line, texels);
    std::vector<std::uint8_t> marks(texels.size());
    const std::vector<Run> runs = runsOf(texels, isColumn ? &Rgba::g : &Rgba::r);
    for (std::size_t i = 1; i + 1 < runs.size(); ++i)
        if (isTerrace(runs[i - 1], runs[i], runs[i + 1]))
            std::fill_n(marks.begin() + runs[i].start, runs[i].size, 1);
    return marks;
}

bool hasBanding(const Image& image) {
    constexpr int lines = 13;
    constexpr float minFraction = 0.3F;
    for (const bool isColumn : {false, true}) {
        float fraction = 0;
        for (int i = 0; i < lines; ++i) {
            const int line = (2 * i + 1) * (isColumn ? image.width() : image.height()) / (2 * lines);
            const std::vector<std::uint8_t> marks = terracesAlong(image, line, isColumn);
            fraction += float(std::count(marks.begin(), marks.end(), 1)) / float(marks.size() * lines);
        }
        if (fraction > minFraction)
            return true;
    }
    return false;
}

} // namespace relievo
