#pragma once

#include "editor/cli/Command.h"
#include "editor/document/Assets.h"
#include "editor/document/Sources.h"

namespace relievo::cli {

QCommandLineOption setOption();

Result<std::vector<Setting>> parseSettings(const QCommandLineParser& given);

struct Inputs {
    DocumentState state;
    Assets assets;
    /// What `--set part=NAME` names; empty without it.
    QStringList setPart;
    /// Every file that is read, which no result may replace.
    QStringList files;
};

/// Opens the files and applies each `--set`, printing warnings on the way. Signals must be held.
Result<Inputs> openInputs(const QCommandLineParser& given, AssetCache& cache, bool needsEnvironment);
/// The same for other files than the arguments.
Result<Inputs> openInputs(const OpenRequest& request, AssetCache& cache, bool needsEnvironment);

/// Fails if one of the outputs is among the files that are read.
Status checkNoneIsRead(const QStringList& outputs, const QStringList& files);

} // namespace relievo::cli
