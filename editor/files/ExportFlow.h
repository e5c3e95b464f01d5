#pragma once

#include "editor/document/Exporting.h"

#include <QObject>
#include <QPointer>
#include <QWidget>

namespace relievo {

class BackgroundJob;
class Dialogs;
class Document;
class Messages;

/// Exporting and collecting. Each asks where to write, works in the background and then says how it went.
class ExportFlow : public QObject {
    Q_OBJECT

public:
    ExportFlow(const Document& document, AssetCache& cache, BackgroundJob& writing, const Dialogs& dialogs,
               const Messages& messages)
        : m_document(document), m_cache(cache), m_writing(writing), m_dialogs(dialogs), m_messages(messages) {
    }

    /// If anything would be lost or replaced, it shows that first.
    void exportDocument(const Format& format);
    [[nodiscard]] bool isAsking() const { return m_review && m_review->isVisible(); }
    /// The document with copies of all its files.
    void collectDocument(bool intoZip);
    void collectFile(const QString& presetPath);

private:
    struct Request {
        const Format* format;
        QString path;
        bool isLimited = false;
    };
    [[nodiscard]] bool mayStart() const;
    [[nodiscard]] QString stem() const;
    void prepare(const Request& request);
    void review(const Request& request, const DocumentState& state,
                const std::shared_ptr<const PreparedExport>& prepared);
    void write(const std::shared_ptr<const PreparedExport>& prepared);
    void collect(const DocumentState& state, const QString& title, bool intoZip);
    void announce(const QString& text, const QString& file) const;

    const Document& m_document;
    AssetCache& m_cache;
    BackgroundJob& m_writing;
    const Dialogs& m_dialogs;
    const Messages& m_messages;
    QPointer<QWidget> m_review;
};

} // namespace relievo
