#pragma once

#include <QString>

namespace relievo {

inline constexpr int foreignMatSignatureBytes = 16384;

/// The name of the other program that wrote a .mat with these first bytes; empty if none is recognised.
QString foreignMatProgram(const QByteArray& bytes);

} // namespace relievo
