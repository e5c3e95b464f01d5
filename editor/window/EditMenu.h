#pragma once

namespace relievo {

class Document;
class MapsPanel;
class Menus;
class OpenFlow;

void addEditMenu(Menus& menus, Document& document, OpenFlow& opening, const MapsPanel& maps);

} // namespace relievo
