#include "editor/files/ExportDialog.h"

#include "editor/controls/Widgets.h"
#include "editor/files/ExportSummary.h"
#include "editor/files/TemplateDialog.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QTextBrowser>

namespace relievo {
namespace {

struct ImageEncoding {
    QString label;
    ShippedFormat format;
    std::optional<Depth> depth;
};

const std::vector<ImageEncoding>& imageEncodings() {
    using enum ShippedFormat;
    static const std::vector<ImageEncoding> encodings{{tr("PNG, at each map's depth"), Png},
                                                      {tr("PNG, 8 bits"), Png, Depth::Bits8},
                                                      {tr("PNG, 16 bits"), Png, Depth::Bits16},
                                                      {tr("JPEG"), Jpg},
                                                      {tr("TGA"), Tga},
                                                      {tr("DDS, compressed, with mips"), Dds}};
    return encodings;
}

QWidget* withButton(QWidget* control, QPushButton* button) {
    auto* line = new QWidget;
    auto* layout = new QHBoxLayout(line);
    layout->setContentsMargins({});
    layout->addWidget(control, 1);
    layout->addWidget(button);
    button->setAutoDefault(false);
    button->setFixedWidth(button->fontMetrics().horizontalAdvance(tr("Change...")) + 24);
    return line;
}

} // namespace

ExportDialog::ExportDialog(QWidget& window, const ExportRequest& request, const QString& stem,
                           const QString& templateFolder)
    : QDialog(&window), m_request(request), m_stem(stem), m_templateFolder(templateFolder),
      m_form(new QFormLayout), m_figures(makeParagraph({}, "quiet")), m_summary(new QTextBrowser) {
    setObjectName("export_dialog");
    setWindowTitle(tr("Export"));
    setAttribute(Qt::WA_DeleteOnClose);
    QVBoxLayout* layout = makeColumn(this, 8, {12, 12, 12, 12});
    layout->addLayout(m_form);
    m_form->setVerticalSpacing(4);
    addTargetRows();
    addImageRows();
    m_limit = addToggle("export_limit", {}, tr("Leaves out the other parts."),
                        [this](bool isOn) { m_request.parts = isOn ? m_pickedParts : QStringList(); });
    m_repeats = addToggle("export_on_save", tr("Export again on every save"),
                          tr("When you save the preset, or one of its textures."),
                          [this](bool isOn) { m_request.repeatsOnSave = isOn; });
    m_shipped = addToggle("export_shipped", tr("Show as shipped, beside the original"),
                          tr("Splits the view, with the maps at this size and compression on the right."),
                          [](bool) {});

    m_summary->setAccessibleName(tr("What will be written"));
    m_summary->setFrameShape(QFrame::NoFrame);
    m_summary->document()->setDocumentMargin(8);
    m_figures->setObjectName("export_figures");
    m_figures->setToolTip(plainToolTip(tr("With mips, if the engine keeps the images as they are.")));
    layout->addWidget(m_summary, 1);
    layout->addWidget(m_figures);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_confirm = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout->addWidget(buttons);
    m_confirm->setDefault(true);
    connect(this, &ExportDialog::changed, this, &ExportDialog::showRequest);
    showTemplates();
    showRequest();
    // Over the panels, so that the mesh stays in view.
    resize(fontMetrics().averageCharWidth() * 64, std::clamp(window.height() - 60, 480, 760));
    move(window.mapToGlobal(QPoint(window.width() - width() - 8, 8)));
}

QComboBox* ExportDialog::addChoice(const char* name, const QString& label, const QString& tip,
                                   const std::function<void(QComboBox&)>& take) {
    QComboBox* box = makeComboBox(label);
    box->setObjectName(name);
    box->setToolTip(plainToolTip(tip));
    connect(box, &QComboBox::activated, this, [this, box, take] {
        take(*box);
        Q_EMIT changed();
    });
    return box;
}

QCheckBox* ExportDialog::addToggle(const char* name, const QString& text, const QString& tip,
                                   const std::function<void(bool)>& take) {
    QCheckBox* box = makeCheckBox(name, text, tip);
    connect(box, &QCheckBox::clicked, this, [this, take](bool isOn) {
        take(isOn);
        Q_EMIT changed();
    });
    m_form->addRow(QString(), box);
    return box;
}

void ExportDialog::addTargetRows() {
    m_target = addChoice("export_target", tr("For"), tr("The program or format."), [this](QComboBox& box) {
        m_request.setFormat(exportFormats()[box.currentIndex()], m_stem);
        showTemplates();
    });
    for (const Format& format : exportFormats())
        m_target->addItem(format.label);
    m_form->addRow(tr("For"), m_target);
    m_place = new ElidedLabel("", Qt::ElideLeft);
    m_form->addRow(tr("To"), withButton(m_place, makeButton("export_place", tr("Change..."),
                                                            tr("Chooses where the files go."), this,
                                                            [this] { Q_EMIT placeRequested(); })));
    m_packing = addChoice("export_template", tr("Template"), tr("Which map goes into which channel."),
                          [this](QComboBox& box) { m_request.packing = box.currentData().toString(); });
    m_form->addRow(tr("Template"),
                   withButton(m_packing, makeButton("export_edit_template", tr("Edit..."),
                                                    tr("Changes this template, or saves a copy as your own."),
                                                    this, [this] { editTemplate(); })));
}

void ExportDialog::addImageRows() {
    m_size = addChoice("export_size", tr("Size"), tr("Of the images' longer side."),
                       [this](QComboBox& box) { m_request.images.size = box.currentData().toInt(); });
    m_size->addItem(tr("Each map's own"), 0);
    for (int side = 128; side <= 8192; side *= 2)
        m_size->addItem(QString::number(side), side);
    m_form->addRow(tr("Size"), m_size);
    m_encoding =
        addChoice("export_encoding", tr("Images"), tr("Their format and bit depth."), [this](QComboBox& box) {
            m_request.images.format = imageEncodings()[box.currentIndex()].format;
            m_request.images.depth = imageEncodings()[box.currentIndex()].depth;
        });
    m_form->addRow(tr("Images"), m_encoding);
    m_names = new QLineEdit(m_request.images.names);
    m_names->setObjectName("export_names");
    m_names->setPlaceholderText(tr("The usual, or {name}_{map}_{size}"));
    connect(m_names, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_request.images.names = text.trimmed();
        Q_EMIT changed();
    });
    m_form->addRow(tr("Names"), m_names);
    m_roughens = addToggle(
        "export_roughen", tr("Roughen the mips against sparkle"),
        tr("Adds the normals' variance to roughness, in a DDS's mips and in maps that are made smaller."),
        [this](bool isOn) { m_request.images.roughensMips = isOn; });
}

void ExportDialog::editTemplate() {
    TemplateDialog dialog(*this, m_packing->currentData().toString(), m_templateFolder);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_request.packing = dialog.savedName();
    showTemplates();
    Q_EMIT changed();
}

void ExportDialog::showTemplates() {
    const Format& format = *m_request.format;
    m_packing->clear();
    for (const auto& [name, path] :
         format.packing.isEmpty() ? std::map<QString, QString>() : listTemplates(m_templateFolder)) {
        const Result<PackingTemplate> packing = readTemplate(path);
        m_packing->addItem(packing && !packing->label.isEmpty() ? packing->label.left(80) : name, name);
    }
    if (format.packing.isEmpty())
        m_packing->addItem(tr("The format's own packing"));
    m_packing->setCurrentIndex(
        std::max(0, m_packing->findData(m_request.packing.isEmpty() ? format.packing : m_request.packing)));
    m_packing->parentWidget()->setEnabled(!format.packing.isEmpty());
}

void ExportDialog::showRequest() {
    const Format& format = *m_request.format;
    const ImageOptions& images = m_request.images;
    m_target->setCurrentText(format.label);
    m_place->setText(QDir::toNativeSeparators(m_request.path));
    m_place->setToolTip(plainToolTip(m_place->text()));
    m_size->setCurrentIndex(std::max(0, m_size->findData(images.size)));
    m_encoding->clear();
    for (const ImageEncoding& encoding : imageEncodings()) {
        if (!format.holdsMesh || encoding.format == ShippedFormat::Png ||
            encoding.format == ShippedFormat::Jpg)
            m_encoding->addItem(encoding.label);
        if (encoding.format == images.format && encoding.depth == images.depth)
            m_encoding->setCurrentText(encoding.label);
    }
    m_roughens->setChecked(images.roughensMips);
    m_repeats->setChecked(m_request.repeatsOnSave);
}

bool ExportDialog::showsShipped() const {
    return m_shipped->isChecked();
}

void ExportDialog::showShipped() {
    m_shipped->setChecked(true);
    Q_EMIT changed();
}

void ExportDialog::setPath(const QString& path) {
    m_request.path = path;
    Q_EMIT changed();
}

void ExportDialog::setPickedParts(const QStringList& parts) {
    m_limit->setText(parts.size() == 1 ? tr("Only the part %1").arg(plainMenuText(inQuotes(parts.front())))
                                       : tr("Only the %1 picked parts").arg(parts.size()));
    m_pickedParts = parts;
    if (!m_request.parts.isEmpty())
        m_request.parts = parts;
    m_limit->setChecked(!m_request.parts.isEmpty());
    m_form->setRowVisible(m_limit, !parts.isEmpty());
}

void ExportDialog::showPreparing() {
    m_confirm->setEnabled(false);
    m_figures->setText(tr("Preparing..."));
}

void ExportDialog::showPrepared(const Result<PreparedExport>& prepared) {
    m_confirm->setEnabled(bool(prepared));
    m_confirm->setText(prepared && !prepared->replacedFiles.isEmpty() ? tr("&Export and Replace")
                                                                      : tr("&Export"));
    m_figures->setText(prepared ? shippedFigures(*prepared) : QString());
    m_summary->setHtml(prepared
                           ? exportSummary(*prepared, m_request.folder())
                           : "<p style='color:#e8b44c'>" + prepared.error().brief().toHtmlEscaped() + "</p>");
}

} // namespace relievo
