#include "editor/make/LitPhotographsFlow.h"

#include "editor/controls/Dialogs.h"
#include "editor/controls/Messages.h"
#include "editor/controls/NumberField.h"
#include "editor/document/Document.h"
#include "editor/document/Formats.h"
#include "editor/document/Making.h"
#include "editor/files/Writing.h"
#include "editor/jobs/BackgroundJob.h"

#include <QCollator>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>

namespace relievo {
namespace {

std::optional<PhotoLights> askForLights(QWidget& window, const QStringList& paths) {
    QDialog dialog(&window);
    dialog.setObjectName("lights_dialog");
    dialog.setWindowTitle(tr("Where was the light?"));
    auto* form = new QFormLayout(&dialog);
    form->addRow(makeParagraph(tr("For each photograph, in degrees: 0 is a light from the image's right, 90 "
                                  "from its top, 180 from its left and 270 from its bottom."),
                               "quiet"));
    const auto addField = [&](const QString& label, double min, double max, double value) {
        auto* field = new NumberField(min, max, 5);
        field->setAccessibleName(label);
        field->showNumber(value);
        form->addRow(makeLabel(field->fontMetrics().elidedText(label, Qt::ElideMiddle, 260)), field);
        return field;
    };
    std::vector<NumberField*> directions;
    for (const QString& path : paths)
        directions.push_back(addField(fileName(path), -360, 360,
                                      std::round(360.0 * double(directions.size()) / double(paths.size()))));
    const NumberField* height = addField(tr("Height above the surface"), 1, 89, PhotoLights().height);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Measure"), QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form->addRow(buttons);
    dialog.resize(400, dialog.sizeHint().height());
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    takeTypedNumber(dialog);
    PhotoLights lights{.height = height->value()};
    for (const NumberField* field : directions)
        lights.directions.push_back(field->value());
    return lights;
}

} // namespace

void measureFromPhotographs(Document& document, AssetCache& cache, BackgroundJob& writing,
                            const Dialogs& dialogs, const Messages& messages) {
    QStringList paths =
        dialogs.askForFiles(tr("Choose three to eight photographs"), extensionsOf({FileKind::Image}));
    if (paths.isEmpty())
        return;
    if (paths.size() < fewestLitPhotographs || paths.size() > mostLitPhotographs)
        return messages.showProblem({tr("Choose %1 to %2 photographs, not %3. For one alone, drop it on the "
                                        "base slot and make maps from it.")
                                         .arg(fewestLitPhotographs)
                                         .arg(mostLitPhotographs)
                                         .arg(paths.size())});
    QCollator byNumbers;
    byNumbers.setNumericMode(true);
    std::ranges::sort(paths, byNumbers);
    const std::optional<PhotoLights> lights = askForLights(dialogs.window(), paths);
    if (!lights || !mayStartWriting(writing, messages))
        return;
    using Files = std::map<Slot, QString>;
    const auto measure = [paths, lights = *lights, &cache](Progress&) -> Result<Files> {
        const Result<MadeMaps> maps = makeFromLitPhotographs(paths, lights, {}, cache);
        if (!maps)
            return maps.error();
        Files files;
        for (const auto& [slot, image] : *maps) {
            const Result<QString> stored = cache.scratch().store(
                QFileInfo(paths.front()).completeBaseName() + madeMapEnding(slot), madePngBytes(*image));
            if (!stored)
                return stored.error();
            files[slot] = *stored;
        }
        return files;
    };
    writing.start(measure, [&](const Result<Files>& files) {
        if (!files)
            return messages.showProblem(files.error());
        document.editMaterials(tr("Measure from photographs"), [&](Material& material) {
            for (const auto& [slot, path] : *files)
                fillSlot(material, slot, {path});
            material.normalConvention = Convention::OpenGl;
            material.normalStrength = 1;
            material.makeFrom = PhotoSlot::None;
        });
        messages.showStatus(tr("Measured. Save the preset to keep the maps."));
    });
}

} // namespace relievo
