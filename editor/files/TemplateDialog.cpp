#include "editor/files/TemplateDialog.h"

#include "editor/controls/Widgets.h"
#include "materials/core/FileBatch.h"
#include "materials/core/Files.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTableWidget>

namespace relievo {

TemplateDialog::TemplateDialog(QWidget& parent, const QString& name, const QString& folder)
    : QDialog(&parent), m_folder(folder), m_label(new QLineEdit), m_names(new QLineEdit),
      m_table(new QTableWidget(0, 5)), m_problem(makeParagraph({}, "warning")) {
    setObjectName("template_dialog");
    setWindowTitle(tr("Packing template"));
    const Result<PackingTemplate> read = readTemplate(name, folder);
    const PackingTemplate packing = read ? *read : PackingTemplate{name};
    m_name = QFile::exists(folder + '/' + name + ".json") ? name : QString();
    m_label->setText(m_name.isEmpty()          ? tr("My %1").arg(packing.label)
                     : packing.label.isEmpty() ? name
                                               : packing.label);
    m_names->setText(packing.names);
    m_problem->setText(read ? tr("Each channel takes a map, 1 - a map, or a number from 0 to 1. With red "
                                 "alone, the image is grey.")
                            : read.error().brief());
    m_problem->setProperty("role", read ? "quiet" : "warning");
    m_table->setAccessibleName(tr("Images and their channels"));
    m_table->setHorizontalHeaderLabels({tr("{map}"), tr("Red"), tr("Green"), tr("Blue"), tr("Alpha")});
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->verticalHeader()->hide();
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    for (const PackingTemplate::File& file : packing.files)
        addRow(file);

    auto* form = new QFormLayout;
    form->addRow(tr("Template"), m_label);
    form->addRow(tr("File names"), m_names);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->addButton(
        makeButton("template_add", tr("Add an image"), {}, this,
                   [this] {
                       addRow({tr("Mask%1").arg(m_table->rowCount() + 1), {{Slot::Roughness}}});
                   }),
        QDialogButtonBox::ResetRole);
    buttons->addButton(makeButton("template_remove", tr("Remove it"),
                                  tr("Removes the image that you last worked on."), this,
                                  [this] { m_table->removeRow(m_table->currentRow()); }),
                       QDialogButtonBox::ResetRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &TemplateDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QVBoxLayout* layout = makeColumn(this, 8, {12, 12, 12, 12});
    layout->addLayout(form);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_problem);
    layout->addWidget(buttons);
    resize(fontMetrics().averageCharWidth() * 100, 400);
}

void TemplateDialog::addRow(const PackingTemplate::File& file) {
    QStringList choices = QStringList{"", "0", "1"} + ChannelSource::mapNames();
    for (const QString& map : ChannelSource::mapNames())
        choices << "1-" + map;
    const int row = m_table->rowCount();
    m_table->insertRow(row);
    m_table->setItem(row, 0, new QTableWidgetItem(file.map));
    for (std::size_t channel = 0; channel < 4; ++channel) {
        QComboBox* box = makeComboBox(m_table->horizontalHeaderItem(int(channel) + 1)->text());
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->addItems(choices);
        box->setCurrentText(channel < file.channels.size() ? file.channels[channel].text() : QString());
        m_table->setCellWidget(row, int(channel) + 1, box);
    }
    m_table->setCurrentCell(row, 0);
}

QByteArray TemplateDialog::json() const {
    QJsonArray files;
    for (int row = 0; row < m_table->rowCount(); ++row) {
        QJsonObject file{{"map", m_table->item(row, 0)->text().trimmed()}};
        for (int channel = 0; channel < 4; ++channel)
            if (const QString text =
                    static_cast<QComboBox*>(m_table->cellWidget(row, channel + 1))->currentText().trimmed();
                !text.isEmpty())
                file[QString("rgba"[channel])] = text;
        files << file;
    }
    return QJsonDocument({{"format", "relievo-template"},
                          {"version", 1},
                          {"label", m_label->text().trimmed()},
                          {"names", m_names->text().trimmed()},
                          {"files", files}})
        .toJson();
}

void TemplateDialog::accept() {
    const Result<PackingTemplate> packing = parseTemplate(json(), {});
    // A new one must not hide one that ships.
    QString name =
        m_name.isEmpty() ? safeFileName(m_label->text().simplified().toLower().replace(' ', '-')) : m_name;
    while (m_name.isEmpty() && listTemplates(m_folder).contains(name))
        name += "-2";
    FileBatch batch;
    Status saved = packing ? batch.makeFolder(m_folder) : packing.error();
    saved = saved ? batch.add(m_folder + '/' + name + ".json", packing->json()) : saved;
    saved = saved ? batch.commit() : saved;
    if (saved) {
        m_name = name;
        return QDialog::accept();
    }
    // The table has rows and columns where the file has keys.
    QString problem = saved.error().brief();
    if (const QRegularExpressionMatch key =
            QRegularExpression(R"re("files\[(\d+)\]\.(map|r|g|b|a)")re").match(problem);
        key.hasMatch()) {
        const int row = key.captured(1).toInt();
        const auto column = int(QStringList{"map", "r", "g", "b", "a"}.indexOf(key.captured(2)));
        m_table->setCurrentCell(row, column);
        problem.replace(key.captured(),
                        tr("%1 in row %2").arg(m_table->horizontalHeaderItem(column)->text()).arg(row + 1));
    }
    m_problem->setText(problem);
    m_problem->setProperty("role", "warning");
    style()->polish(m_problem);
}

} // namespace relievo
