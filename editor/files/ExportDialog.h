#pragma once

#include "editor/document/Exporting.h"
#include "editor/files/ExportRequest.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QTextBrowser;

namespace relievo {

/// Asks how to export, and shows what that would write and lose. It is not modal.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(QWidget& window, const ExportRequest& request, const QString& stem,
                 const QString& templateFolder);

    [[nodiscard]] const ExportRequest& request() const { return m_request; }
    [[nodiscard]] bool showsShipped() const;
    void showShipped();
    void setPath(const QString& path);
    /// They can be exported alone.
    void setPickedParts(const QStringList& parts);
    void showPreparing();
    void showPrepared(const Result<PreparedExport>& prepared);

Q_SIGNALS:
    void changed();
    void placeRequested();

private:
    QComboBox* addChoice(const char* name, const QString& label, const QString& tip,
                         const std::function<void(QComboBox&)>& take);
    QCheckBox* addToggle(const char* name, const QString& text, const QString& tip,
                         const std::function<void(bool)>& take);
    void addTargetRows();
    void addImageRows();
    void editTemplate();
    void showTemplates();
    void showRequest();

    ExportRequest m_request;
    QStringList m_pickedParts;
    QString m_stem;
    QString m_templateFolder;
    QFormLayout* m_form;
    QComboBox* m_target = nullptr;
    QLabel* m_place = nullptr;
    QComboBox* m_packing = nullptr;
    QComboBox* m_size = nullptr;
    QComboBox* m_encoding = nullptr;
    QLineEdit* m_names = nullptr;
    QCheckBox* m_roughens = nullptr;
    QCheckBox* m_limit = nullptr;
    QCheckBox* m_repeats = nullptr;
    QCheckBox* m_shipped = nullptr;
    QLabel* m_figures;
    QTextBrowser* m_summary;
    QPushButton* m_confirm;
};

} // namespace relievo
