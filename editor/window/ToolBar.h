#pragma once

class QToolBar;

namespace relievo {

class Doctor;
class Document;
class Menus;
class OpenFlow;

/// Its buttons stand for actions of the menus, which must be there.
void fillToolBar(QToolBar& toolBar, Menus& menus, Document& document, const Doctor& doctor,
                 OpenFlow& opening);

} // namespace relievo
