#include "tests/support/CliRun.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace relievo::test {
namespace {

void capMemory([[maybe_unused]] QProcess& process) {
#if defined(Q_OS_LINUX) && !defined(RELIEVO_SANITIZE)
    // Each thread's stack counts against the cap, and there is a thread for each core.
    QProcessEnvironment environment = process.processEnvironment();
    environment.insert("OPENIMAGEIO_THREADS", "1");
    process.setProcessEnvironment(environment);
    process.setChildProcessModifier([] {
        const rlimit data{cappedMebibytes * limits::mebibyte, cappedMebibytes * limits::mebibyte};
        const rlimit stack{limits::mebibyte, limits::mebibyte};
        if (setrlimit(RLIMIT_DATA, &data) != 0 || setrlimit(RLIMIT_STACK, &stack) != 0)
            std::abort();
    });
#endif
}

} // namespace

CliRun runCli(const QStringList& arguments, const CliOptions& options) {
    QProcess process;
    process.setProcessEnvironment(options.environment);
    process.setWorkingDirectory(options.workingFolder);
    if (options.capsMemory)
        capMemory(process);
    process.start(installedPath("bin/relievo-cli"), arguments);
    const bool hasEnded = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    CliRun run{hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(),
               process.readAllStandardError()};
    if (run.messages.contains("Sanitizer"))
        qWarning("%s", run.messages.constData());
    return run;
}

} // namespace relievo::test
