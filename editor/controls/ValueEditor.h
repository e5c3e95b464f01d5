#pragma once

#include "materials/model/Parameter.h"

#include <QWidget>

class QHBoxLayout;

namespace relievo {

/// A control for one row of the parameter table. It holds no state of its own: it reports edits, and shows
/// whatever it is told.
class ValueEditor : public QWidget {
    Q_OBJECT

public:
    /// Never emits `edited`.
    virtual void showValue(const Value& value) = 0;
    /// The same for the first of several parts. If they differ, the control says so instead.
    void showValues(const Value& first, bool isMixed);

Q_SIGNALS:
    /// The edits of one drag share a `gesture` above 0.
    void edited(const relievo::Value& value, int gesture);
    void browseRequested();

protected:
    explicit ValueEditor(const Parameter& row);
    /// Called after `showValue`.
    virtual void showMixed(bool isMixed) = 0;
    /// Adds a part at the right.
    void addPart(QWidget* part, int stretch = 0);
    static int newGesture();

    const Parameter& m_row;

private:
    QHBoxLayout* m_layout;
};

/// The right editor for the row's kind, with the row's key as its object name.
ValueEditor* makeEditor(const Parameter& row);

} // namespace relievo
