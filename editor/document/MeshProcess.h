#pragma once

#include "viewport/meshfile/MeshFile.h"

namespace relievo {

/// Followed by the arguments of `serveMesh`, it makes relievo-cli the other end of `readMeshIsolated`. It is
/// not for users.
inline constexpr const char* meshProcessArgument = "--serve-mesh";

/// `readMeshFile` in a child process, so that a file that crashes or hangs Assimp is only a file that cannot
/// be opened. `program` is relievo-cli, if not given.
Result<Model> readMeshIsolated(const QString& path, Scratch& scratch, Progress& progress,
                               QString program = {});

/// Writes the mesh, or why there is none, to `answerPath`, and its progress to standard output: a byte of
/// percent at a time.
void serveMesh(const QString& path, const QString& answerPath);

} // namespace relievo
