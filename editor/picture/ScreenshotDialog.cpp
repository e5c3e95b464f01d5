#include "editor/picture/ScreenshotDialog.h"

#include "editor/controls/Dialogs.h"
#include "editor/controls/DisplayImage.h"
#include "editor/controls/Messages.h"
#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/image/ImageEncoder.h"
#include "viewport/widget/ViewportWidget.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QMainWindow>
#include <QPushButton>
#include <QSpinBox>

namespace relievo {
namespace {

QSize viewSize(const ViewportWidget& viewport) {
    return viewport.parentWidget()->size() * viewport.devicePixelRatio();
}

/// To the clipboard if `path` is empty.
void takePicture(ViewportWidget& viewport, const Messages& messages, QSize size, bool onTransparency,
                 const QString& path) {
    if (onTransparency && fileExtension(path).startsWith("jp"))
        return messages.showProblem({tr("JPEG has no transparency. End the name in .png or .tga."), path});
    for (const LoadedMaterial& loaded : viewport.shownScene().materials)
        if (!path.isEmpty() && !firstAmong({path}, mapPaths(loaded.material)).isEmpty())
            return messages.showProblem(
                {tr("This is one of the material's maps, so it was not replaced. Choose another name."),
                 path});
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const Result<Image> picture = viewport.picture(size, onTransparency);
    const Status stored = !picture ? picture.error() : path.isEmpty() ? success : writeImage(*picture, path);
    QGuiApplication::restoreOverrideCursor();
    if (!stored)
        return messages.showProblem(stored.error());
    if (path.isEmpty())
        QGuiApplication::clipboard()->setImage(toQImage(*picture));
    messages.showStatus(path.isEmpty() ? tr("Copied the render") : tr("Saved %1").arg(fileName(path)));
}

} // namespace

void copyRender(ViewportWidget& viewport, const Messages& messages) {
    takePicture(viewport, messages, viewSize(viewport), false, {});
}

void showScreenshotDialog(ViewportWidget& viewport, const Dialogs& dialogs, const Messages& messages) {
    auto* dialog = new QDialog(&dialogs.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Screenshot"));
    auto* form = new QFormLayout(dialog);
    form->setContentsMargins(16, 16, 16, 12);
    const auto addSide = [&](const QString& label, int pixels) {
        auto* field = new QSpinBox;
        field->setRange(1, limits::imageSide);
        field->setValue(pixels);
        field->setSuffix(tr(" px"));
        field->setButtonSymbols(QAbstractSpinBox::NoButtons);
        form->addRow(label, field);
        return field;
    };
    const QSpinBox* width = addSide(tr("&Width"), viewSize(viewport).width());
    const QSpinBox* height = addSide(tr("&Height"), viewSize(viewport).height());
    auto* transparent = new QCheckBox(tr("&Transparent background"));
    form->addRow(QString(), transparent);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    const QPushButton* copy = buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole);
    buttons->addButton(tr("&Save..."), QDialogButtonBox::AcceptRole)->setDefault(true);
    form->addRow(buttons);

    const auto take = [=, &viewport, &messages](const QString& path) {
        takePicture(viewport, messages, {width->value(), height->value()}, transparent->isChecked(), path);
        dialog->accept();
    };
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(copy, &QPushButton::clicked, dialog, [take] { take({}); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [take, &dialogs] {
        if (const QString path =
                dialogs.askWhereToSave(tr("Save the screenshot"), "screenshot.png", {"png", "jpg", "tga"});
            !path.isEmpty())
            take(path);
    });
    dialog->show();
}

} // namespace relievo
