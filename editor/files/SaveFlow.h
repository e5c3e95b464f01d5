#pragma once

#include "materials/core/Result.h"

#include <QObject>

#include <memory>

namespace relievo {

class AssetCache;
class Dialogs;
class Document;
class Messages;
class RecentFiles;
struct Model;

/// Saving, with its questions. Each function gives false if it was cancelled or failed.
class SaveFlow : public QObject {
    Q_OBJECT

public:
    SaveFlow(Document& document, AssetCache& cache, RecentFiles& recent, const Dialogs& dialogs,
             const Messages& messages)
        : m_document(document), m_cache(cache), m_recent(recent), m_dialogs(dialogs), m_messages(messages) {}

    bool save();
    bool saveAs();
    /// The current material alone, to a new file. That becomes the document's own if it has none and one
    /// part.
    bool saveMaterial(const QString& path);
    /// Offers to save whatever is unsaved; true if the document may now be dropped.
    bool confirmDiscard();

Q_SIGNALS:
    /// With what `fileStemOf` gave before.
    void saved(const QString& stemBefore);

private:
    bool saveTo(const QString& path);
    [[nodiscard]] bool mayReplace(const QString& path) const;
    [[nodiscard]] QString ownPath() const;
    Result<std::shared_ptr<const Model>> prepareFiles();

    Document& m_document;
    AssetCache& m_cache;
    RecentFiles& m_recent;
    const Dialogs& m_dialogs;
    const Messages& m_messages;
};

} // namespace relievo
