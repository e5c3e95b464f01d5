#pragma once

#include <QString>

namespace relievo {

class AssetCache;
class BackgroundJob;
class Dialogs;
class Document;
class Messages;
struct DocumentState;

/// Copies a preset with all its files: it asks where to, works in the background, and says how it went.
class CollectFlow {
public:
    CollectFlow(const Document& document, AssetCache& cache, BackgroundJob& writing, const Dialogs& dialogs,
                const Messages& messages)
        : m_document(document), m_cache(cache), m_writing(writing), m_dialogs(dialogs), m_messages(messages) {
    }

    void collectDocument(bool intoZip);
    void collectFile(const QString& presetPath);

private:
    void collect(const DocumentState& state, const QString& title, bool intoZip);

    const Document& m_document;
    AssetCache& m_cache;
    BackgroundJob& m_writing;
    const Dialogs& m_dialogs;
    const Messages& m_messages;
};

} // namespace relievo
