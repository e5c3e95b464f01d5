#pragma once

#include "viewport/bake/Baker.h"

namespace relievo {

/// Lengths are in the low file's units.
struct BakeReport {
    struct Pair {
        QStringList low;
        QStringList high;
        double distance = 0;
        BakedSquare::Tally tally;
    };
    struct Finding {
        /// For programs; docs/baking.md lists them.
        QString code;
        QString message;
        QStringList objects;
    };

    /// With all that the meshes alone tell.
    explicit BakeReport(const Baker& baker);
    void add(const BakedSquare& square);

    [[nodiscard]] BakedSquare::Tally total() const;
    [[nodiscard]] std::vector<Finding> findings() const;

    std::vector<Pair> pairs;
    double heightRange;
    double thickest;

private:
    std::vector<Finding> m_meshFindings;
    bool m_hasCage;
    std::size_t m_overlappingRays = 0;
};

double missedFraction(const BakedSquare::Tally& tally);
/// Such as "0.25%".
QString percentText(double fraction);
/// To three digits.
QString lengthText(double length);

} // namespace relievo
