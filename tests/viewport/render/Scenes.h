#pragma once

#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"
#include "viewport/mesh/Mesh.h"
#include "viewport/render/Renderer.h"

#include <QTest>

namespace relievo::test {

/// The one renderer that the tests share, so that each shader is compiled once. `main` makes it.
Renderer& renderer();
void setRenderer(Renderer* renderer);

/// A built-in mesh with the default material, without bloom. The plane fills a square picture exactly.
Scene sceneOf(const QString& meshName);
Scene sceneOf(Mesh mesh);
/// White PBR under `panorama` alone; null gives radiance 1 everywhere.
Scene sceneUnder(const std::shared_ptr<const Environment>& panorama, const QString& meshName);
std::shared_ptr<const Environment> environmentOf(const std::function<glm::vec3(glm::vec3)>& radianceFrom);

/// Space-separated KEY=VALUE pairs, as after `--set`.
Scene with(Scene scene, const QString& settings);
Scene with(Scene scene, Slot slot, Image map);
/// At the best quality, with the shadows of its environment.
Scene withSkyShadows(Scene scene);
Image draw(const Scene& scene, int side = 64);

/// A map that is `value(u, v)` in every channel.
Image greyMap(int side, const std::function<float(float u, float v)>& value, Depth depth = Depth::Bits8);
/// A map of one normal, to 16 bits.
Image leaningNormals(const glm::vec3& normal);

/// From 0 to 1, at a place given from 0 to 1 with v up.
glm::vec3 colorAt(const Image& picture, double u, double v);
/// The same, decoded from sRGB.
glm::vec3 lightAt(const Image& picture, double u, double v);
/// The unit vector that a view of vectors shows.
glm::vec3 vectorAt(const Image& picture, double u, double v);
/// The linear red of every pixel, row by row.
std::vector<double> redLight(const Image& picture);

/// In steps of 1/255, over r, g and b.
double largestDifference(const glm::vec3& a, const glm::vec3& b);
double largestDifference(const Image& a, const Image& b);
double degreesBetween(const glm::vec3& a, const glm::vec3& b);

} // namespace relievo::test
