#pragma once

#include "materials/model/Parameter.h"

#include <QWidget>

namespace relievo {

class Document;
class PickedValues;
class ValueEditor;

/// A label and a control, in the panel's columns. Without a `button`, its room stays free.
void fillLine(QWidget& line, const QString& label, const QString& tip, QWidget* control, QWidget* button,
              bool isIndented = false);

/// One row of the parameter table in a panel: its label, its control and a button that resets it.
class ParameterLine : public QWidget {
public:
    ParameterLine(const Parameter& row, Document& document);

    void showValues(const PickedValues& values);
    [[nodiscard]] ValueEditor& editor() const { return *m_editor; }

private:
    const Parameter& m_row;
    ValueEditor* m_editor;
    QWidget* m_reset;
};

} // namespace relievo
