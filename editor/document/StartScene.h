#pragma once

#include "materials/model/Preset.h"

class QSettings;

namespace relievo {

/// The lights, environment and picture that new work in the editor starts with: the artist's, or else ours
/// for that shading.
Preview startScene(const QSettings& settings, Shading shading = Shading::Phong);
/// With no scene, new work starts with ours again.
void keepStartScene(QSettings& settings, const std::optional<Preview>& scene);

} // namespace relievo
