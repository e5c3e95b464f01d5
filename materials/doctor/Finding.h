#pragma once

#include "materials/model/Material.h"

#include <functional>
#include <optional>
#include <vector>

namespace relievo {

enum class Fault {
    ConventionMismatch,
    GammaEncoded,
    TwoChannel,
    XInAlpha,
    NotUnitLength,
    OffCenter,
    ObjectSpace,
    HeightMap,
    NotANormalMap,
    Flat,
    Seam,
    Banding,
    MixedConvention,
    RedFlipped,
    BlueNotZ,
    CompressionDamage,
    ImportSettings,
    // The rest are a mesh's.
    NoUvs,
    UvsWithoutArea,
    HardEdgeWithoutSeam,
    TangentsNotMikk,
};

/// An error means that the map will shade visibly wrong.
enum class Severity { Note, Warning, Error };

struct Finding {
    Fault fault = Fault::Flat;
    Severity severity = Severity::Note;
    QString title;
    /// What is wrong, how it shows and what to do.
    QString message;
    /// These two are empty if no setting of a material fixes it.
    QString fixLabel;
    std::function<void(Material&)> fix;

    /// As `check` prints it: "gamma_encoded".
    [[nodiscard]] QString code() const;
    /// Whether `evidenceImage` can show it.
    [[nodiscard]] bool hasEvidence() const { return fault < Fault::ImportSettings; }
};

using Findings = std::vector<Finding>;

/// Null if the fault is not among them.
const Finding* findFault(const Findings& findings, Fault fault);
bool hasError(const Findings& findings);

/// "error", "warning" or "note".
QString severityKey(Severity severity);
/// "opengl", "directx" or "unknown".
QString conventionKey(std::optional<Convention> convention);
/// "OpenGL (green up)" or "DirectX (green down)".
QString conventionLabel(Convention convention);

} // namespace relievo
