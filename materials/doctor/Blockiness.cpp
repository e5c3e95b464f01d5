#include "materials/doctor/Blockiness.h"

#include "materials/normalmap/Direction.h"

#include <array>
#include <vector>

namespace relievo {
namespace {

/// JPEG's blocks are 8 texels, and those of BC1 to BC7 are 4, so both have a border in the middle of this.
constexpr int windowSide = 16;
constexpr float degreesForStep = 2 * 180 / std::numbers::pi_v<float>;

struct BorderSteps {
    float atBorder = 0;
    float inside = 0;
};

/// Across the columns, or the rows, of the window whose top left texel this is.
BorderSteps stepsInWindow(const Image& image, int left, int top, bool isAcross) {
    constexpr int lines = 5;
    BorderSteps steps;
    for (int line = 0; line < lines; ++line) {
        std::array<Rgba, 4> texels{};
        for (int i = 0; i < 4; ++i)
            texels[i] = isAcross ? image.pixel(left + 6 + i, top + 1 + 3 * line)
                                 : image.pixel(left + 1 + 3 * line, top + 6 + i);
        const auto step = [&](int i) {
            return std::abs(texels[i].r - texels[i + 1].r) + std::abs(texels[i].g - texels[i + 1].g);
        };
        steps.atBorder += step(1) / lines;
        steps.inside += (step(0) + step(2)) / (2 * lines);
    }
    return steps;
}

} // namespace

float blockStepDegrees(const Image& image) {
    constexpr int windows = 160;
    const int columns = image.width() / windowSide;
    const int rows = image.height() / windowSide;
    if (columns * rows < 32 || image.depth() != Depth::Bits8)
        return 0;
    float least = 180;
    for (const bool isAcross : {true, false}) {
        BorderSteps sum;
        int larger = 0;
        int smaller = 0;
        for (int i = 0; i < windows; ++i) {
            const BorderSteps steps =
                stepsInWindow(image, windowSide * int(std::fmod(i * 0.7548776662, 1) * columns),
                              windowSide * int(std::fmod(i * 0.5698402910, 1) * rows), isAcross);
            larger += int(steps.atBorder > steps.inside);
            smaller += int(steps.atBorder < steps.inside);
            sum = {sum.atBorder + steps.atBorder, sum.inside + steps.inside};
        }
        // With no steps inside at all, it is enlarged pixel art.
        if (larger < windows / 3 || larger < 2 * smaller || sum.atBorder < 1.25F * sum.inside ||
            sum.inside == 0)
            return 0;
        least = std::min(least, degreesForStep * (sum.atBorder - sum.inside) / float(larger + smaller));
    }
    return least;
}

float blockStepDegreesAt(const Image& image, int x, int y) {
    const int left = x / windowSide * windowSide;
    const int top = y / windowSide * windowSide;
    if (left + windowSide > image.width() || top + windowSide > image.height())
        return 0;
    const BorderSteps across = stepsInWindow(image, left, top, true);
    const BorderSteps down = stepsInWindow(image, left, top, false);
    return degreesForStep * (across.atBorder - across.inside + down.atBorder - down.inside) / 2;
}

} // namespace relievo
