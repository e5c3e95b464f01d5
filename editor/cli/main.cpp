#include "editor/cli/Command.h"
#include "editor/document/MeshProcess.h"
#include "materials/core/LargeMemory.h"
#include "materials/platform/Platform.h"
#include "viewport/offscreen/OffscreenContext.h"

#include <QCoreApplication>

namespace relievo::cli {
namespace {

QString helpFor(const Command& command) {
    QString text = QString("relievo-cli %1 %2\n  %3\n").arg(command.name, command.arguments, command.summary);
    for (const QCommandLineOption& option : command.options) {
        const QString name = option.names().front();
        text += "    " +
                QString((name.size() == 1 ? "-" : "--") + name + ' ' + option.valueName()).leftJustified(22) +
                "  " + option.description() + '\n';
    }
    return text;
}

QString helpFor(const QList<Command>& commands) {
    QString text = tr("Relievo's command line: normal maps and materials without a window.\n\n");
    for (const Command& command : commands)
        text += helpFor(command) + '\n';
    return text +
           tr("relievo-cli --help | --version\n\n"
              "Exit status: 0 done, 1 a map has an error, 2 bad usage or unusable input, 3 no OpenGL 3.3.");
}

ExitStatus run(QStringList arguments) {
    if (arguments.size() == 5 && arguments[1] == meshProcessArgument) {
        serveMesh(arguments[2], arguments[3], MeshRole(arguments[4].toInt()));
        return Done;
    }
    const QList<Command> commands{renderCommand(),  exportCommand(), checkCommand(), fixCommand(),
                                  convertCommand(), bakeCommand(),   makeCommand(),  thumbnailCommand()};
    const QString name = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (name == "--version" || name == "-v") {
        printResult("relievo-cli " RELIEVO_VERSION);
        return Done;
    }
    if (name == "--help" || name == "-h" || name == "help") {
        printResult(helpFor(commands));
        return Done;
    }
    QStringList names;
    for (const Command& command : commands)
        names << command.name;
    if (name.isEmpty())
        return fail({tr("Name a command: %1. See relievo-cli --help.").arg(names.join(", "))});
    if (!names.contains(name))
        return fail({tr("There is no command %1. Did you mean %2? See relievo-cli --help.")
                         .arg(inQuotes(name), inQuotes(nearestWord(name, names)))});

    const Command& command = commands[names.indexOf(name)];
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    if (!parser.parse(arguments))
        return fail({tr("%1 See relievo-cli %2 --help.").arg(parser.errorText(), name)});
    if (parser.isSet("help")) {
        printResult(helpFor(command).trimmed());
        return Done;
    }
    try {
        return command.run(parser);
    } catch (const std::bad_alloc&) {
        return fail(outOfMemory());
    }
}

} // namespace
} // namespace relievo::cli

int main(int argc, char** argv) {
    relievo::spareAddressSpace();
    const auto application = relievo::makeWindowlessApplication(argc, argv);
    QCoreApplication::setApplicationName("relievo"); // for the artist's folders
    const relievo::cli::ExitStatus status =
        relievo::cli::run(relievo::platform::withWildcardsExpanded(QCoreApplication::arguments()));
    const relievo::Status flushed = relievo::cli::flushResults();
    return flushed ? status : relievo::cli::fail(flushed.error());
}
