#include "editor/bake/BakeMeshList.h"

#include "editor/controls/Dialogs.h"
#include "editor/controls/Widgets.h"
#include "editor/document/Document.h"
#include "editor/document/Formats.h"
#include "editor/material/ParameterLine.h"

#include <QDir>
#include <QPushButton>
#include <QVBoxLayout>

namespace relievo {

void editRecipe(Document& document, const QString& text, const std::function<void(BakeRecipe&)>& edit) {
    DocumentState after = document.state();
    edit(after.preview.bake);
    document.edit(text, after);
}

void addSculpts(Document& document, const Dialogs& dialogs) {
    const QStringList files = dialogs.askForFiles(tr("Choose the sculpts"), extensionsOf({FileKind::Mesh}));
    if (!files.isEmpty())
        editRecipe(document, tr("Add a sculpt"), [&](BakeRecipe& recipe) {
            recipe.isOn = true;
            (recipe.sculpts << files).removeDuplicates();
        });
}

BakeMeshList::BakeMeshList(Document& document, const Dialogs& dialogs)
    : m_document(document), m_lines(new QWidget) {
    QVBoxLayout* column = makeColumn(this, 3);
    makeColumn(m_lines, 0);
    column->addWidget(m_lines);
    auto* buttons = new QHBoxLayout;
    column->addLayout(buttons);
    buttons->addWidget(makeButton("bake_add", tr("Add a sculpt..."), parameter("bake_high").help, this,
                                  [&] { addSculpts(document, dialogs); }));
    buttons->addWidget(
        makeButton("bake_cage", tr("Choose a cage..."), parameter("bake_cage").help, this, [&] {
            if (const QStringList files =
                    dialogs.askForFiles(tr("Choose the cage"), extensionsOf({FileKind::Mesh}));
                !files.isEmpty())
                document.set(parameter("bake_cage"), files.front());
        }));
}

void BakeMeshList::showRecipe(const BakeRecipe& recipe) {
    if (std::exchange(m_shown, {recipe.sculpts, recipe.cage}) == std::pair(recipe.sculpts, recipe.cage))
        return;
    for (QWidget* line : m_lines->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        line->hide();
        line->deleteLater(); // its button may be what is being clicked
    }
    for (const QString& path : recipe.meshFiles()) {
        const Parameter& row = parameter(path == recipe.cage ? "bake_cage" : "bake_high");
        QLabel* name = new ElidedLabel;
        name->setText(fileName(path));
        name->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
        QToolButton* remove = makeIconButton("close", tr("Remove %1").arg(fileName(path)));
        connect(remove, &QToolButton::clicked, this, [this, path] {
            editRecipe(m_document, tr("Remove %1").arg(fileName(path)), [&](BakeRecipe& edited) {
                // Or the mesh would be baked from itself, which flattens its maps.
                edited.isOn = edited.sculpts != QStringList{path};
                edited.sculpts.removeAll(path);
                edited.cage = edited.cage == path ? QString() : edited.cage;
            });
        });
        auto* line = new QWidget;
        fillLine(*line, path == recipe.cage ? row.label : tr("Sculpt"), row.help, name, remove);
        m_lines->layout()->addWidget(line);
    }
}

} // namespace relievo
