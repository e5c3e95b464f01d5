#pragma once

#include "materials/model/Material.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace relievo {

class Doctor;
class Document;
struct Finding;

/// The doctor's verdict and findings, each with its evidence and the button that fixes it.
class CheckPanel : public QWidget {
    Q_OBJECT

public:
    CheckPanel(Document& document, Doctor& doctor);

private:
    void refresh();
    QWidget* cardFor(const Finding& finding, Slot slot);

    Document& m_document;
    Doctor& m_doctor;
    QLabel* m_verdict;
    QVBoxLayout* m_cards;
};

} // namespace relievo
