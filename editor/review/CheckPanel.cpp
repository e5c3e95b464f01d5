#include "editor/review/CheckPanel.h"

#include "editor/controls/Widgets.h"
#include "editor/document/Document.h"
#include "editor/jobs/Doctor.h"
#include "materials/doctor/Evidence.h"

#include <QGridLayout>
#include <QPushButton>

namespace relievo {
namespace {

QString verdictText(const Diagnosis& diagnosis) {
    QString health = diagnosis.findings.empty() ? tr("Nothing is wrong with the normal map. ") : QString();
    if (diagnosis.kind != MapKind::TangentNormals)
        return health;
    const Verdict& verdict = diagnosis.verdict;
    if (!verdict.convention)
        return health + tr("Which way green points is unknown.") + ' ' + verdict.reason;
    return health +
           (verdict.certainty == Certainty::Sure ? tr("It is %1.") : tr("It is probably %1."))
               .arg(conventionLabel(*verdict.convention)) +
           ' ' + verdict.reason;
}

} // namespace

CheckPanel::CheckPanel(Document& document, Doctor& doctor)
    : m_document(document), m_doctor(doctor), m_verdict(makeParagraph()), m_cards(new QVBoxLayout) {
    m_verdict->setObjectName("verdict");
    m_verdict->setContentsMargins(4, 2, 4, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 8);
    layout->addWidget(m_verdict);
    layout->addLayout(m_cards);
    connect(&doctor, &Doctor::changed, this, &CheckPanel::refresh);
    refresh();
}

void CheckPanel::refresh() {
    const QWidget* focused = window()->focusWidget();
    const QString focusedName = isAncestorOf(focused) ? focused->objectName() : QString();
    while (const QLayoutItem* item = m_cards->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater(); // one of its buttons may be the cause
        delete item;
    }
    const std::optional<Diagnosis>& diagnosis = m_doctor.diagnosis();
    m_verdict->setText(diagnosis           ? verdictText(*diagnosis)
                       : m_doctor.isBusy() ? tr("Checking...")
                                           : tr("Drop a normal map, and it is checked here."));
    m_verdict->setVisible(!m_verdict->text().isEmpty());
    for (const Findings& findings : {diagnosis ? diagnosis->findings : Findings(), m_doctor.meshFindings()})
        for (const Finding& finding : findings)
            m_cards->addWidget(cardFor(finding, Slot::Normal));
    for (const Finding& finding : m_doctor.detailFindings())
        m_cards->addWidget(cardFor(finding, Slot::DetailNormal));
    // The cards are new, but a button that was pressed with the keyboard must keep the focus.
    for (int index = 0; index < m_cards->count() && !focusedName.isEmpty(); ++index)
        if (auto* button = m_cards->itemAt(index)->widget()->findChild<QWidget*>(focusedName))
            button->setFocus();
}

QWidget* CheckPanel::cardFor(const Finding& finding, Slot slot) {
    const bool isDetail = slot == Slot::DetailNormal;
    constexpr const char* icons[] = {"info", "warning", "problem"};
    auto* card = new QFrame;
    card->setProperty("role", "card");
    QLabel* icon = makeLabel();
    icon->setPixmap(themeIcon(icons[int(finding.severity)]).pixmap(18));
    icon->setAccessibleName(severityKey(finding.severity));
    auto* grid = new QGridLayout(card);
    grid->setColumnStretch(1, 1);
    grid->addWidget(icon, 0, 0);
    grid->addWidget(
        makeParagraph(isDetail ? tr("Detail map: %1").arg(finding.title) : finding.title, "strong"), 0, 1);
    grid->addWidget(makeParagraph(finding.message, "label"), 1, 1);

    auto* buttons = new QHBoxLayout;
    if (finding.fix) {
        auto* fix = new QPushButton(finding.fixLabel);
        fix->setObjectName((isDetail ? "fix_detail_" : "fix_") + finding.code());
        connect(fix, &QPushButton::clicked, this, [this, finding, slot] {
            // Other parts may have other maps, which this fix would spoil.
            const QString path = m_document.state().material().maps[slot].path;
            m_document.editMaterials(finding.fixLabel, [&](Material& material) {
                if (material.maps[slot].path == path)
                    finding.fix(material);
            });
        });
        buttons->addWidget(fix);
    }
    if (finding.hasEvidence() && !isDetail) {
        const bool isShown = m_doctor.shownFault() == finding.fault;
        auto* show = new QPushButton(isShown ? tr("Hide heat map") : tr("Show where"));
        show->setObjectName("show_" + finding.code());
        connect(show, &QPushButton::clicked, this, [this, isShown, fault = finding.fault] {
            m_doctor.showEvidence(isShown ? std::nullopt : std::optional(fault));
        });
        buttons->addWidget(show);
        if (isShown)
            grid->addWidget(makeParagraph(evidenceCaption(finding.fault), "quiet"), 3, 1);
    }
    buttons->addStretch();
    grid->addLayout(buttons, 2, 1);
    return card;
}

} // namespace relievo
