#pragma once

#include "editor/files/ExportDialog.h"
#include "editor/jobs/BackgroundJob.h"

#include <QPointer>
#include <QTimer>

namespace relievo {

class Dialogs;
class Document;
class LiveAssets;
class Messages;

/// Exporting: through the dialog, which follows the document while it is open, or again as last time.
class ExportFlow : public QObject {
    Q_OBJECT

public:
    ExportFlow(const Document& document, LiveAssets& live, BackgroundJob& writing, QSettings& settings,
               const Dialogs& dialogs, const Messages& messages);

    /// Asks for the place first.
    void exportAs(const Format& format);
    /// With the choices of the last export.
    void showDialog(bool showsShipped = false);
    /// Asks only if this document has not been exported yet.
    void exportAgain();
    /// `stemBefore` is what `fileStemOf` gave before the save.
    void followSave(const QString& stemBefore);

    [[nodiscard]] bool isAsking() const { return m_dialog && m_dialog->isVisible(); }
    [[nodiscard]] bool isBusy() const {
        return m_preparing.isRunning() || m_delay.isActive() || m_repeatDelay.isActive();
    }

Q_SIGNALS:
    /// Null when it is no longer to be shown.
    void lookChanged(const std::shared_ptr<const relievo::ShippedLook>& look);

private:
    using Work = std::function<Result<PreparedExport>(Progress&)>;
    [[nodiscard]] std::optional<ExportRequest> lastOfDocument() const;
    [[nodiscard]] ExportRequest likelyRequest() const;
    [[nodiscard]] QString askForPlace(const Format& format) const;
    [[nodiscard]] Work preparation(const ExportRequest& request, bool makesLook) const;
    void open(const ExportRequest& request);
    void prepareSoon();
    void prepare();
    void write(const ExportRequest& request, const Work& prepared, bool isRepeat);

    const Document& m_document;
    AssetCache& m_cache;
    BackgroundJob& m_writing;
    QSettings& m_settings;
    const Dialogs& m_dialogs;
    const Messages& m_messages;
    QPointer<ExportDialog> m_dialog;
    /// Null while it is not that of the dialog and the document as they are.
    std::shared_ptr<const PreparedExport> m_prepared;
    /// The last export of a document that has no file, with the stem that it had.
    std::optional<std::pair<QString, ExportRequest>> m_unsavedExport;
    QTimer m_delay;
    QTimer m_repeatDelay;
    BackgroundJob m_preparing;
};

} // namespace relievo
