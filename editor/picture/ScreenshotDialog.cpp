#include "editor/picture/ScreenshotDialog.h"

#include "editor/controls/DisplayImage.h"
#include "editor/picture/ViewportPanel.h"
#include "editor/window/Workspace.h"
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

QSize viewSize(const Workspace& workspace) {
    return workspace.stage->size() * workspace.stage->devicePixelRatio();
}

/// To the clipboard if `path` is empty.
void takePicture(Workspace& workspace, QSize size, bool onTransparency, const QString& path) {
    if (onTransparency && fileExtension(path).startsWith("jp"))
        return workspace.showProblem({tr("JPEG has no transparency. End the name in .png or .tga."), path});
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const Result<Image> picture = workspace.stage->viewport().picture(size, onTransparency);
    const Status stored = !picture ? picture.error() : path.isEmpty() ? success : writeImage(*picture, path);
    QGuiApplication::restoreOverrideCursor();
    if (!stored)
        return workspace.showProblem(stored.error());
    if (path.isEmpty())
        QGuiApplication::clipboard()->setImage(toQImage(*picture));
    workspace.showStatus(path.isEmpty() ? tr("Copied the render") : tr("Saved %1").arg(fileName(path)));
}

} // namespace

void copyPicture(Workspace& workspace) {
    takePicture(workspace, viewSize(workspace), false, {});
}

void showScreenshotDialog(Workspace& workspace) {
    auto* dialog = new QDialog(&workspace.window);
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
    const QSpinBox* width = addSide(tr("&Width"), viewSize(workspace).width());
    const QSpinBox* height = addSide(tr("&Height"), viewSize(workspace).height());
    auto* transparent = new QCheckBox(tr("&Transparent background"));
    form->addRow(QString(), transparent);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    const QPushButton* copy = buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole);
    buttons->addButton(tr("&Save..."), QDialogButtonBox::AcceptRole)->setDefault(true);
    form->addRow(buttons);

    const auto take = [=, &workspace](const QString& path) {
        takePicture(workspace, {width->value(), height->value()}, transparent->isChecked(), path);
        dialog->accept();
    };
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(copy, &QPushButton::clicked, dialog, [take] { take({}); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [take, &workspace] {
        if (const QString path =
                workspace.askWhereToSave(tr("Save the screenshot"), "screenshot.png", {"png", "jpg", "tga"});
            !path.isEmpty())
            take(path);
    });
    dialog->show();
}

} // namespace relievo
