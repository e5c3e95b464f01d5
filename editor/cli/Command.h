#pragma once

#include "materials/core/Result.h"

#include <QCommandLineParser>

namespace relievo::cli {

enum ExitStatus { Done = 0, CheckFoundError = 1, BadInput = 2, NoOpenGl = 3 };

struct Command {
    QString name;
    QString arguments;
    QString summary;
    QList<QCommandLineOption> options;
    ExitStatus (*run)(const QCommandLineParser& given);
};

Command renderCommand();
Command exportCommand();
Command checkCommand();
Command fixCommand();
Command convertCommand();
Command bakeCommand();
Command makeCommand();
Command thumbnailCommand();

QCommandLineOption outputOption(const QString& valueName, const QString& help);
/// The value of `outputOption`, which is required.
Result<QString> outputPath(const QCommandLineParser& given);

/// A line on standard output.
void printResult(const QString& text);
/// Fails if not all of the results could be written, as on a full disk.
Status flushResults();
/// A line on standard error.
void printMessage(const QString& text);
void printWarnings(const Warnings& warnings);
ExitStatus fail(const Error& error, ExitStatus status = BadInput);

} // namespace relievo::cli
