#pragma once

namespace relievo {

class AssetCache;
class BackgroundJob;
class Dialogs;
class Document;
class Messages;

/// Asks for photographs and their lights, measures the surface, and puts its maps in the slots. Until the
/// document is saved, they lie in the scratch folder.
void measureFromPhotographs(Document& document, AssetCache& cache, BackgroundJob& writing,
                            const Dialogs& dialogs, const Messages& messages);

} // namespace relievo
