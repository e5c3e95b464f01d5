#pragma once

#include "materials/core/Result.h"

#include <QTimer>

namespace relievo {

class Dialogs;
class Document;
class LiveAssets;
class Messages;

/// Keeps a banner up for as long as one of the document's files is missing or unreadable, and says when a
/// reloaded mesh has lost an edited part.
class AssetProblems : public QObject {
public:
    AssetProblems(Document& document, const LiveAssets& live, const Dialogs& dialogs,
                  const Messages& messages);

    /// Asks where a missing file is now.
    void locate(const QString& missingPath);

private:
    void noteChange();
    void show();

    Document& m_document;
    const LiveAssets& m_live;
    const Dialogs& m_dialogs;
    const Messages& m_messages;
    Warnings m_errors;
    QStringList m_lostParts;
    QTimer m_grace;
};

} // namespace relievo
