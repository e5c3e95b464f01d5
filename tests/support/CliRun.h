#pragma once

#include <QProcessEnvironment>

namespace relievo::test {

struct CliOptions {
    QString workingFolder;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    /// Caps the program's memory at `cappedMebibytes`. Only on Linux, and not under AddressSanitizer, which
    /// reserves terabytes.
    bool capsMemory = false;
};

inline constexpr int cappedMebibytes = 512;

struct CliRun {
    /// -1 for a crash or a hang.
    int status = -1;
    QByteArray output;
    QByteArray messages;
};

/// Runs the real relievo-cli to its end.
CliRun runCli(const QStringList& arguments, const CliOptions& options = {});

} // namespace relievo::test
