#pragma once

#include "materials/exchange/templates/PackingTemplate.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QTableWidget;

namespace relievo {

/// Edits a packing template as a table, and saves it among the artist's own.
class TemplateDialog : public QDialog {
    Q_OBJECT

public:
    TemplateDialog(QWidget& parent, const QString& name, const QString& folder);
    [[nodiscard]] const QString& savedName() const { return m_name; }
    void accept() override;

private:
    void addRow(const PackingTemplate::File& file);
    [[nodiscard]] QByteArray json() const;

    /// Of the artist's own template that was opened; empty for one that ships.
    QString m_name;
    QString m_folder;
    QLineEdit* m_label;
    QLineEdit* m_names;
    QTableWidget* m_table;
    QLabel* m_problem;
};

} // namespace relievo
