#include "materials/make/PhotometricStereo.h"

#include "materials/image/ImageRows.h"
#include "materials/normalmap/Direction.h"

#include <bit>

namespace relievo {
namespace {

/// A bit for each photograph.
using LightSet = unsigned;
using Levels = std::array<float, mostLitPhotographs>;

Direction crossOf(const Direction& a, const Direction& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

Direction plus(const Direction& a, const Direction& b, float factor) {
    return {a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor};
}

class StereoSolver {
public:
    explicit StereoSolver(const PhotoLights& given)
        : m_count(int(given.directions.size())), m_inverses(std::size_t(1) << m_count) {
        constexpr double radians = std::numbers::pi / 180;
        for (const double direction : given.directions) {
            const double level = std::cos(given.height * radians);
            const Direction light{float(level * std::cos(direction * radians)),
                                  float(level * std::sin(direction * radians)),
                                  float(std::sin(given.height * radians))};
            m_lights.push_back(light);
            m_halfways.push_back(unit(plus(light, {}, 1)));
        }
        for (LightSet set = 0; set < m_inverses.size(); ++set) {
            m_inverses[set] = inverseFor(set);
            if (std::popcount(set) == fewestLitPhotographs && !m_inverses[set].empty())
                m_triples.push_back(set);
        }
    }

    [[nodiscard]] LightSet all() const { return LightSet(m_inverses.size() - 1); }
    [[nodiscard]] bool canSolve(LightSet set) const { return !m_inverses[set].empty(); }
    [[nodiscard]] const Direction& light(int index) const { return m_lights[index]; }

    /// The normal, as long as the colour is bright.
    [[nodiscard]] Direction solve(const Levels& levels, LightSet set) const {
        Direction sum{0, 0, 0};
        for (int index = 0; index < m_count; ++index)
            sum = plus(sum, m_inverses[set][index], levels[index]);
        return sum;
    }

    /// The photographs that show plain diffuse light, as far as enough of them do.
    [[nodiscard]] LightSet trusted(const Levels& levels) const {
        // The second brightest, since the brightest may be a highlight.
        float brightest = 0;
        float bright = 0;
        for (const float level : levels) {
            bright = std::max(bright, std::min(brightest, level));
            brightest = std::max(brightest, level);
        }
        LightSet lit = 0;
        for (int index = 0; index < m_count; ++index)
            lit |= LightSet(levels[index] > 0.06F * bright && levels[index] < 0.99F) << index;
        if (!canSolve(lit))
            return all();
        const float tolerance = 0.03F * bright + 0.002F;
        LightSet best = lit;
        if (agreeing(levels, lit, solve(levels, lit), tolerance / 2).first != lit) {
            float lowest = std::numeric_limits<float>::max();
            for (const LightSet triple : m_triples)
                if ((triple & lit) == triple)
                    if (const auto [set, cost] = agreeing(levels, lit, solve(levels, triple), tolerance);
                        cost < lowest) {
                        lowest = cost;
                        best = set | triple;
                    }
        }
        return best;
    }

private:
    /// Of least squares: what each photograph's level adds to the solution. Empty if the lights do not span
    /// space.
    [[nodiscard]] std::vector<Direction> inverseFor(LightSet set) const {
        std::array<Direction, 3> rows{{{0, 0, 0}, {0, 0, 0}, {0, 0, 0}}};
        for (int index = 0; index < m_count; ++index)
            if (const Direction& l = m_lights[index]; set >> index & 1)
                rows = {plus(rows[0], l, l.x), plus(rows[1], l, l.y), plus(rows[2], l, l.z)};
        const std::array cofactors{crossOf(rows[1], rows[2]), crossOf(rows[2], rows[0]),
                                   crossOf(rows[0], rows[1])};
        const float determinant = dot(rows[0], cofactors[0]);
        std::vector<Direction> inverse;
        for (int index = 0; index < m_count && determinant > 2e-4F; ++index) {
            const float scale = float(set >> index & 1) / determinant;
            const Direction& l = m_lights[index];
            inverse.push_back(
                {dot(cofactors[0], l) * scale, dot(cofactors[1], l) * scale, dot(cofactors[2], l) * scale});
        }
        return inverse;
    }

    /// Those of `lit` that a solution explains, and how unlikely it is. A photograph may be too bright where
    /// the light mirrors into the camera, or too dark in a shadow; anything else counts against the solution.
    [[nodiscard]] std::pair<LightSet, float> agreeing(const Levels& levels, LightSet lit,
                                                      const Direction& solution, float tolerance) const {
        const float size = std::max(length(solution), 1e-9F);
        LightSet set = 0;
        float cost = solution.z > 0 ? 0.3F * (1 - solution.z / size) : 100;
        for (int index = 0; index < m_count; ++index) {
            if (!(lit >> index & 1))
                continue;
            const float excess = (levels[index] - dot(solution, m_lights[index])) / tolerance;
            const float offMirror = 1 - dot(solution, m_halfways[index]) / size;
            set |= LightSet(std::abs(excess) < 1) << index;
            cost += std::abs(excess) < 1 ? excess * excess
                    : excess > 0         ? 1 + std::min(10 * offMirror, 1.5F)
                                         : 2.2F;
        }
        return {set, cost};
    }

    int m_count;
    std::vector<Direction> m_lights;
    std::vector<Direction> m_halfways;
    /// For each set of lights.
    std::vector<std::vector<Direction>> m_inverses;
    std::vector<LightSet> m_triples;
};

Status checkPhotographs(const std::vector<SharedImage>& photographs, const QStringList& names,
                        const PhotoLights& lights) {
    const auto count = std::ssize(photographs);
    if (count < fewestLitPhotographs || count > mostLitPhotographs)
        return Error{
            tr("Normals are measured from %1 to %2 photographs, not %3. One alone gives a plausible relief.")
                .arg(fewestLitPhotographs)
                .arg(mostLitPhotographs)
                .arg(count)};
    if (std::ssize(lights.directions) != count)
        return Error{
            tr("There are %1 photographs and %2 lights. Give each photograph's light, in the same order.")
                .arg(count)
                .arg(lights.directions.size())};
    const Image& first = *photographs.front();
    for (qsizetype index = 1; index < count; ++index)
        if (const Image& other = *photographs[index];
            other.width() != first.width() || other.height() != first.height())
            return Error{tr("It is %1 x %2, and the first photograph %3 x %4. Crop them all alike, from a "
                            "camera that did not move.")
                             .arg(other.width())
                             .arg(other.height())
                             .arg(first.width())
                             .arg(first.height()),
                         names[index]};
    return success;
}

} // namespace

Result<MeasuredSurface> measureSurface(const std::vector<SharedImage>& photographs, const QStringList& names,
                                       const PhotoLights& lights) {
    if (const Status usable = checkPhotographs(photographs, names, lights); !usable)
        return usable.error();
    const StereoSolver solver(lights);
    if (!solver.canSolve(solver.all()))
        return Error{tr("These lights cannot tell every slope apart. Use three or more different directions, "
                        "well spread round the surface, and between 15 and 70 degrees above it.")};
    for (const QString& name : names)
        if (names.count(name) > 1)
            return Error{tr("It is named twice. Each light needs a photograph of its own."), name};
    const int width = photographs.front()->width();
    const int count = int(photographs.size());
    Image color(width, photographs.front()->height(), 3, Depth::Bits8);
    Image normals =
        generateImage(width, color.height(), 3, Depth::Bits16, [&](int y, std::span<Rgba> texels) {
            std::vector<std::vector<Rgba>> rows(count, std::vector<Rgba>(width));
            for (int index = 0; index < count; ++index) {
                photographs[index]->readRow(y, rows[index]);
                if (photographs[index]->depth() != Depth::Float)
                    decodeSrgb(rows[index]);
            }
            std::vector<Rgba> colors(width);
            for (int x = 0; x < width; ++x) {
                Levels levels{};
                for (int index = 0; index < count; ++index)
                    if (const float level = (rows[index][x].r + rows[index][x].g + rows[index][x].b) / 3;
                        level > 0)
                        levels[index] = std::min(level, 1e4F);
                const LightSet trusted = solver.trusted(levels);
                const Direction solution = solver.solve(levels, trusted);
                const Direction normal =
                    solution.z > 1e-5F ? unit(plus({0, 0, 0}, solution, 1 / length(solution))) : Direction();
                texels[x] = encoded(normal);
                Direction sum{0, 0, 0};
                float squares = 1e-6F;
                for (int index = 0; index < count; ++index) {
                    const float shading =
                        trusted >> index & 1 ? std::max(0.0F, dot(normal, solver.light(index))) : 0;
                    sum = plus(sum, {rows[index][x].r, rows[index][x].g, rows[index][x].b}, shading);
                    squares += shading * shading;
                }
                colors[x] = {sum.x / squares, sum.y / squares, sum.z / squares, 1};
            }
            encodeSrgb(colors);
            color.writeRow(y, colors);
        });
    return MeasuredSurface{std::move(normals), std::move(color)};
}

} // namespace relievo
