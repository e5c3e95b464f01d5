#pragma once

#include "editor/cli/Command.h"
#include "editor/document/Assets.h"

namespace relievo::cli {

QCommandLineOption setOption();

struct Inputs {
    DocumentState state;
    Assets assets;
};

/// Opens the files and applies each `--set`, printing warnings on the way.
Result<Inputs> openInputs(const QCommandLineParser& given, AssetCache& cache, bool needsEnvironment);

} // namespace relievo::cli
