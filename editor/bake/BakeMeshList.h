#pragma once

#include "materials/model/BakeRecipe.h"

#include <QWidget>

#include <functional>

namespace relievo {

class Dialogs;
class Document;

/// As one undo step.
void editRecipe(Document& document, const QString& text, const std::function<void(BakeRecipe&)>& edit);
/// Asks for the files.
void addSculpts(Document& document, const Dialogs& dialogs);

/// A recipe's sculpts and cage, to add and remove.
class BakeMeshList : public QWidget {
    Q_OBJECT

public:
    BakeMeshList(Document& document, const Dialogs& dialogs);
    void showRecipe(const BakeRecipe& recipe);

private:
    Document& m_document;
    QWidget* m_lines;
    std::pair<QStringList, QString> m_shown;
};

} // namespace relievo
