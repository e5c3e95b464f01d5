#pragma once

namespace relievo {

class CollectFlow;
class Dialogs;
class ExportFlow;
class LibraryPanel;
class Menus;
class OpenFlow;
class RecentFiles;
class SaveFlow;

void addFileMenu(Menus& menus, OpenFlow& opening, SaveFlow& saving, ExportFlow& exporting,
                 CollectFlow& collecting, LibraryPanel& library, const RecentFiles& recent,
                 const Dialogs& dialogs);

} // namespace relievo
