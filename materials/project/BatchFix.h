#pragma once

#include "materials/core/Progress.h"
#include "materials/core/Result.h"
#include "materials/project/MapFix.h"
#include "materials/project/MapTarget.h"

namespace relievo {

struct BatchOptions {
    FixOptions fix;
    /// Without `fix.to`, green goes to what each map's project expects, as the window has it.
    bool followsProject = false;
    /// Paths are kept relative to this.
    QString top;
    /// Empty to fix in place.
    QString outputFolder;
    bool isDryRun = false;
};

struct FixedMap {
    QString shownAs;
    FixPlan plan;
    /// In a dry run, those that would be.
    QStringList written;
};

struct BatchResult {
    /// Every normal map among the targets, in their order.
    std::vector<FixedMap> maps;
    QString backup;
    Warnings warnings;
    Warnings failures;

    [[nodiscard]] int changedCount() const;
    [[nodiscard]] int faultyCount() const;
};

FixPlan planBatchFix(const MapTarget& target, const Diagnosis& diagnosis, const BatchOptions& options);

/// On all cores. When it is abandoned, it finishes the files that it has begun.
BatchResult fixMaps(std::span<const MapTarget> targets, const BatchOptions& options, Progress& progress);

} // namespace relievo
