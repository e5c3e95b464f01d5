#include "editor/window/FileMenu.h"

#include "editor/controls/Dialogs.h"
#include "editor/controls/Widgets.h"
#include "editor/files/CollectFlow.h"
#include "editor/files/ExportFlow.h"
#include "editor/files/OpenFlow.h"
#include "editor/files/RecentFiles.h"
#include "editor/files/SaveFlow.h"
#include "editor/library/LibraryPanel.h"
#include "editor/window/Menus.h"

#include <QDir>
#include <QMenu>

namespace relievo {

void addFileMenu(Menus& menus, OpenFlow& opening, SaveFlow& saving, ExportFlow& exporting,
                 CollectFlow& collecting, LibraryPanel& library, const RecentFiles& recent,
                 const Dialogs& dialogs) {
    QMenu& menu = menus.addMenu(tr("&File"));
    menus.add(menu, "new", tr("&New"), QKeySequence::New, [&](bool) { opening.startAnew(); });
    menus.add(menu, "open", tr("&Open..."), QKeySequence::Open, [&](bool) { opening.browse(); });
    menus.add(menu, "open_folder", tr("Open &Folder..."), tr("Ctrl+Shift+O"), [&](bool) {
        if (const QString folder = dialogs.askForFolder(tr("Open a texture set or a model"));
            !folder.isEmpty())
            opening.open({{folder}});
    });
    menus.add(menu, "review_project", tr("Review a &Project..."), tr("Ctrl+Shift+R"),
              [&](bool) { opening.browseForProject(); });
    QMenu* recentMenu = menu.addMenu(tr("Open &Recent"));
    recentMenu->setObjectName("recent");
    QObject::connect(&menu, &QMenu::aboutToShow, &menus, [&, recentMenu] {
        recentMenu->clear();
        for (const QString& path : recent.paths())
            recentMenu->addAction(plainMenuText(QDir::toNativeSeparators(path)), &menus,
                                  [&opening, path] { opening.open({{path}}); });
        recentMenu->setEnabled(!recentMenu->isEmpty());
    });
    menu.addSeparator();
    menus.add(menu, "save", tr("&Save"), QKeySequence::Save, [&](bool) { saving.save(); });
    menus.add(menu, "save_as", tr("Save &As..."), tr("Ctrl+Shift+S"), [&](bool) { saving.saveAs(); });
    menu.addSeparator();
    QAction* toLibrary = menus.add(menu, "save_to_library", tr("Save to the &Library"), tr("Ctrl+L"),
                                   [&](bool) { menus.named("library_dock_action")->trigger(); });
    QObject::connect(toLibrary, &QAction::triggered, &library, &LibraryPanel::saveRequested);
    menus.add(menu, "add_library_folder", tr("A&dd a Folder to the Library..."), {},
              [&](bool) { library.askForFolder(); });
    menu.addSeparator();
    menus.add(menu, "export", tr("&Export..."), tr("Ctrl+E"), [&](bool) { exporting.showDialog(); });
    menus.add(menu, "export_again", tr("Export A&gain"), Qt::Key_E, [&](bool) { exporting.exportAgain(); });
    QMenu& exports = *menu.addMenu(tr("E&xport For"));
    for (const Format& format : exportFormats())
        menus.add(exports, "export_" + format.key.toLatin1(), format.label + "...", {},
                  [&](bool) { exporting.exportAs(format); });
    QMenu& collect = *menu.addMenu(tr("&Collect with Its Files"));
    menus.add(collect, "collect_zip", tr("Into a &Zip..."), {},
              [&](bool) { collecting.collectDocument(true); });
    menus.add(collect, "collect_folder", tr("Into a &Folder..."), {},
              [&](bool) { collecting.collectDocument(false); });
    menu.addSeparator();
    menus.add(menu, "quit", tr("&Quit"), tr("Ctrl+Q"), [&](bool) { dialogs.window().close(); });
}

} // namespace relievo
