#include "editor/cli/Command.h"

#include "editor/cli/HeldSignals.h"
#include "materials/platform/Platform.h"

#include <QRegularExpression>

#include <cstdio>

namespace relievo::cli {
namespace {

void printLine(std::FILE* stream, QString text) {
    // A file or key name could otherwise drive the terminal.
    static const QRegularExpression control(R"([\x00-\x08\x0b-\x1f\x7f])");
    platform::printText(stream, text.replace(control, "?") + '\n');
}

} // namespace

QCommandLineOption outputOption(const QString& valueName, const QString& help) {
    return {{"o", "output"}, help, valueName};
}

Result<QString> outputPath(const QCommandLineParser& given) {
    if (given.value("output").isEmpty())
        return Error{tr("Say where the result goes, with -o.")};
    return given.value("output");
}

void printResult(const QString& text) {
    printLine(stdout, text);
}

Status flushResults() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return Error{tr(
            "The results could not be written to standard output. Free some space, or send them elsewhere.")};
    return success;
}

void printMessage(const QString& text) {
    printLine(stderr, text);
}

void printWarnings(const Warnings& warnings) {
    for (const Error& warning : warnings)
        printMessage(tr("warning: %1").arg(warning.message()));
}

ExitStatus fail(const Error& error, ExitStatus status) {
    if (!HeldSignals::progress().abandoned) // then the only cause is the signal
        printMessage(tr("error: %1").arg(error.message()));
    return status;
}

} // namespace relievo::cli
