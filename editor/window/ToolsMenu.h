#pragma once

namespace relievo {

class Dialogs;
class Document;
class ExportFlow;
class MakePanel;
class Menus;
class Messages;
class ViewportPanel;

void addToolsMenu(Menus& menus, Document& document, ViewportPanel& view, MakePanel& make,
                  ExportFlow& exporting, const Dialogs& dialogs, const Messages& messages);

} // namespace relievo
