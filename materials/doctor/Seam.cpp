#include "materials/doctor/Seam.h"

#include <numeric>

namespace relievo {
namespace {

/// The image's columns, or its rows, each seen at evenly spread places.
class Lines {
public:
    Lines(const Image& image, const Repairer& repairer, bool areColumns)
        : m_image(image), m_repairer(repairer), m_areColumns(areColumns) {}

    [[nodiscard]] int count() const { return m_areColumns ? m_image.width() : m_image.height(); }

    [[nodiscard]] Texels at(int line, int places) const {
        const int size = m_areColumns ? m_image.height() : m_image.width();
        Texels texels(places);
        for (int i = 0; i < places; ++i) {
            const int along = (2 * i + 1) * size / (2 * places);
            texels[i] = m_areColumns ? m_image.pixel(line, along) : m_image.pixel(along, line);
        }
        return m_repairer.applied(std::move(texels));
    }

private:
    const Image& m_image;
    const Repairer& m_repairer;
    bool m_areColumns;
};

float meanStep(std::span<const Rgba> a, std::span<const Rgba> b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0F, std::plus<>(), stepBetween) /
           float(a.size());
}

/// The fraction of the border along which the step across it is larger than the steps beside it.
float steppingFraction(const Lines& lines) {
    constexpr std::size_t stretches = 12;
    constexpr std::size_t places = 43;
    const auto line = [&](int index) { return lines.at(index, stretches * places); };
    const Texels first = line(0);
    const Texels second = line(1);
    const Texels beforeLast = line(lines.count() - 2);
    const Texels last = line(lines.count() - 1);
    std::size_t stepping = 0;
    for (std::size_t i = 0; i < stretches; ++i) {
        const auto part = [&](const Texels& texels) { return std::span(texels).subspan(i * places, places); };
        const float beside =
            (meanStep(part(first), part(second)) + meanStep(part(beforeLast), part(last))) / 2;
        stepping += meanStep(part(first), part(last)) > 1.25F * beside + byteStep ? 1 : 0;
    }
    return float(stepping) / stretches;
}

/// A tile with a bevel all round meets its neighbour in a groove, as it should.
bool meetsInGroove(const Texels& first, const Texels& last, float Direction::*across) {
    const float start = meanOf(first, [&](const Rgba& texel) { return decoded(texel).*across; });
    const float end = meanOf(last, [&](const Rgba& texel) { return decoded(texel).*across; });
    return std::abs(start) > 0.3F && std::abs(start + end) < 0.1F;
}

bool outdoesInnerSteps(const Lines& lines, float Direction::*across) {
    constexpr int places = 61;
    const Texels first = lines.at(0, places);
    const Texels last = lines.at(lines.count() - 1, places);
    if (meetsInGroove(first, last, across))
        return false;
    // In a pattern of tiles or planks the border is one joint among others.
    const float border = meanStep(first, last);
    Texels previous = first;
    for (int index = 1; index < lines.count(); ++index) {
        Texels line = lines.at(index, places);
        if (meanStep(previous, line) > 0.9F * border)
            return false;
        previous = std::move(line);
    }
    return true;
}

} // namespace

Seams findSeams(const Image& image, const Repairer& repairer) {
    if (std::min(image.width(), image.height()) < 8)
        return {};
    const Lines columns(image, repairer, true);
    const Lines rows(image, repairer, false);
    const float sides = steppingFraction(columns);
    const float ends = steppingFraction(rows);
    const auto isWhole = [](float fraction) { return fraction >= 0.75F; };
    const auto isPatchy = [&](float fraction) { return fraction > 0.2F && !isWhole(fraction); };
    if (isPatchy(sides) || isPatchy(ends))
        return {};
    const Seams seams{isWhole(sides) && outdoesInnerSteps(columns, &Direction::x),
                      isWhole(ends) && outdoesInnerSteps(rows, &Direction::y)};
    // With both borders stepping, one alone must not pass for the flaw in a map that otherwise tiles.
    return isWhole(sides) && isWhole(ends) && seams.leftToRight != seams.topToBottom ? Seams() : seams;
}

} // namespace relievo
