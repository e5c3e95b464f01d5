#pragma once

namespace relievo {

class Document;
class Menus;
class OpenFlow;
class PartsPanel;
class ViewportPanel;

void addViewMenu(Menus& menus, Document& document, ViewportPanel& view, PartsPanel& parts, OpenFlow& opening);

} // namespace relievo
