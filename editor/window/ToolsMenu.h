#pragma once

namespace relievo {

class Dialogs;
class Document;
class Menus;
class Messages;
class ViewportPanel;

void addToolsMenu(Menus& menus, Document& document, ViewportPanel& view, const Dialogs& dialogs,
                  const Messages& messages);

} // namespace relievo
