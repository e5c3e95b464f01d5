#include "materials/doctor/Finding.h"

#include "materials/core/Text.h"

#include <algorithm>

namespace relievo {

QString Finding::code() const {
    static constexpr std::array codes{"convention_mismatch",
                                      "gamma_encoded",
                                      "two_channel",
                                      "x_in_alpha",
                                      "not_unit_length",
                                      "off_center",
                                      "object_space",
                                      "height_map",
                                      "not_a_normal_map",
                                      "flat",
                                      "seam",
                                      "banding",
                                      "mixed_convention",
                                      "red_flipped",
                                      "blue_not_z",
                                      "compression_damage",
                                      "import_settings",
                                      "no_uvs",
                                      "uvs_without_area",
                                      "hard_edge_without_seam",
                                      "tangents_not_mikktspace"};
    static_assert(codes.size() == std::size_t(Fault::TangentsNotMikk) + 1);
    return codes[std::size_t(fault)];
}

const Finding* findFault(const Findings& findings, Fault fault) {
    const auto found = std::find_if(findings.begin(), findings.end(),
                                    [&](const Finding& finding) { return finding.fault == fault; });
    return found == findings.end() ? nullptr : &*found;
}

bool hasError(const Findings& findings) {
    return std::any_of(findings.begin(), findings.end(),
                       [](const Finding& finding) { return finding.severity == Severity::Error; });
}

QString severityKey(Severity severity) {
    return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "note";
}

QString conventionKey(std::optional<Convention> convention) {
    return !convention ? "unknown" : convention == Convention::OpenGl ? "opengl" : "directx";
}

QString conventionLabel(Convention convention) {
    return convention == Convention::OpenGl ? tr("OpenGL (green up)") : tr("DirectX (green down)");
}

} // namespace relievo
