#pragma once

#include "editor/document/Exporting.h"

#include <QDialog>

namespace relievo {

/// Shows what an export will write and lose, before it writes. It is not modal.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `pickedParts` can be exported alone; `isLimited` if `prepared` is that export.
    ExportDialog(QWidget& window, const QString& title, const PreparedExport& prepared,
                 const QStringList& pickedParts, bool isLimited);

Q_SIGNALS:
    void limitChanged(bool isLimited);
};

} // namespace relievo
