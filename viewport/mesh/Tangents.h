#pragma once

#include "viewport/mesh/Triangulation.h"

namespace relievo {

/// MikkTSpace (Mikkelsen, Simulation of Wrinkled Surfaces Revisited, 2008), which is what bakers use: a
/// tangent and sign for each triangle corner. The vertices must be welded and have unit normals. Where UVs
/// give no direction the tangent is zero.
std::vector<glm::vec4> mikkTangents(const std::vector<Vertex>& vertices, const Triangulation& triangles);

} // namespace relievo
