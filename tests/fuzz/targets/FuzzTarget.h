#pragma once

#include "materials/core/Result.h"

#include <QByteArrayList>

#include <vector>

namespace relievo {
struct Preset;
}

namespace relievo::test {

/// Parsers under test, and what must hold for any input to them.
struct FuzzTarget {
    const char* name;
    QByteArrayList (*seeds)();
    /// Whether a parser accepted the input. A broken promise ends the program, which is how libFuzzer learns
    /// of it.
    bool (*run)(const QByteArray& input);
};

const std::vector<FuzzTarget>& fuzzTargets();

FuzzTarget presetTarget();
FuzzTarget namesTarget();
FuzzTarget foreignTarget();
FuzzTarget meshTarget();
FuzzTarget gltfTarget();
FuzzTarget fbxTarget();
FuzzTarget imageTarget();

void promise(bool holds, const char* what, const QString& detail = {});
void promiseFileAndCause(const Error& error, const QString& path);
/// Written as a .mat and read again, it is the same.
void promiseRoundTrip(const Preset& preset);

/// Writes to a temporary folder, without waiting for the disk, and returns the path.
QString inputFile(const QString& name, const QByteArray& bytes);

} // namespace relievo::test
