#pragma once

#include <QString>

namespace relievo {

class BackgroundJob;
class Document;
class Messages;

// What exporting and collecting share.

/// Says so if other files are still being written.
bool mayStartWriting(const BackgroundJob& writing, const Messages& messages);
/// What the files are named after.
QString fileStemOf(const Document& document);
/// With a button that shows the file's folder.
void announceWritten(const Messages& messages, const QString& text, const QString& file);

} // namespace relievo
