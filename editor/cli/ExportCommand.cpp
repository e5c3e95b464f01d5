#include "editor/cli/OpenInputs.h"
#include "editor/document/PresetSaving.h"
#include "materials/model/MatFile.h"

namespace relievo::cli {
namespace {

ExitStatus run(const QCommandLineParser& given) {
    const Result<QString> output = outputPath(given);
    if (!output)
        return fail(output.error());
    if (fileExtension(*output) != "mat")
        return fail({tr("Relievo exports its own presets only. End the name in .mat."), *output});
    if (const Status replaceable = checkMatReplaceable(*output); !replaceable)
        return fail(replaceable.error());
    AssetCache cache;
    const Result<Inputs> inputs = openInputs(given, cache, false);
    if (!inputs)
        return fail(inputs.error());
    if (const auto saved =
            savePreset(presetToSave(inputs->work), *output, cache.scratch(), *inputs->assets.model.value);
        !saved)
        return fail(saved.error());
    printResult(*output);
    return Done;
}

} // namespace

Command exportCommand() {
    return {"export",
            "[FILE...] -o PATH",
            tr("Saves what the files make as a .mat preset."),
            {outputOption("PATH", tr("The .mat file.")), setOption()},
            run};
}

} // namespace relievo::cli
