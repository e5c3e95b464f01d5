#pragma once

#include "materials/doctor/Diagnosis.h"

namespace relievo {

/// What the pixels say, or else the file's name.
std::optional<Convention> conventionOf(const Diagnosis& diagnosis, const QString& path);

struct FixOptions {
    /// Without it, green stays as it is.
    std::optional<Convention> to;
    /// Where it is not what the pixels or the name say.
    std::optional<Convention> from;
    /// Lengths that are only a little off are no reason to rewrite the files of a whole project.
    bool fixesNotes = false;
};

/// What fixing a map does. Dry runs, previews and the fix itself all follow this.
struct FixPlan {
    NormalRepairs repairs;
    bool changesPixels = false;
    bool derivesNormals = false;
    bool flipsGreen = false;
    bool fixesImportFile = false;
    /// The source's, if it is known.
    std::optional<Convention> convention;
    Findings fixed;
    Findings remaining;

    [[nodiscard]] bool isEmpty() const { return !changesPixels && !fixesImportFile; }
    /// A line for each thing that it does.
    [[nodiscard]] QStringList steps() const;
};

FixPlan planFix(const Diagnosis& diagnosis, const MapUse& use, const QString& path,
                const FixOptions& options);

/// At the source's precision, and with alpha kept unless it held X.
Image applyFix(const Image& source, const FixPlan& plan);

} // namespace relievo
