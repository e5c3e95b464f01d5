#pragma once

#include "viewport/meshfile/MeshFile.h"

namespace relievo {

/// Followed by the arguments of `serveMesh`, it makes relievo-cli the other end of `readMeshIsolated`. It is
/// not for users.
inline constexpr const char* meshProcessArgument = "--serve-mesh";

struct MeshReader {
    /// relievo-cli, if empty.
    QString program;
    /// A reader that gives no sign of life for this long has stalled.
    int silenceMs = 15'000;
    MeshRole role = MeshRole::Shown;
};

/// `readMeshFile` in a child process, so that a file that crashes or hangs Assimp is only a file that cannot
/// be opened.
Result<Model> readMeshIsolated(const QString& path, Scratch& scratch, Progress& progress,
                               const MeshReader& reader = {});

/// How long the reader may run, by what it has reported so far. Past that it ends itself.
double meshReaderSeconds(const Progress& progress);

/// Writes the mesh, or why there is none, to `answerPath`, and its progress to standard output: a byte of
/// percent at a time.
void serveMesh(const QString& path, const QString& answerPath, MeshRole role);

} // namespace relievo
