#include "editor/library/LibraryPanel.h"

#include "editor/controls/Dialogs.h"
#include "editor/controls/Messages.h"
#include "editor/controls/Widgets.h"
#include "editor/document/PresetSaving.h"
#include "editor/document/UserFolders.h"
#include "editor/library/PresetFiles.h"
#include "editor/library/PresetGrid.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDir>
#include <QLineEdit>
#include <QPushButton>
#include <QUrl>

namespace relievo {

LibraryPanel::LibraryPanel(QSettings& settings, const Scratch& scratch, const Dialogs& dialogs,
                           const Messages& messages)
    : m_scratch(scratch), m_dialogs(dialogs), m_messages(messages), m_library(settings),
      m_thumbnails(userFolder(settings, UserFolder::Thumbnails)),
      m_grid(new PresetGrid(m_list, m_thumbnails)), m_layout(new QBoxLayout(QBoxLayout::LeftToRight, this)) {
    m_layout->setContentsMargins(4, 4, 4, 0);
    m_layout->addWidget(m_controls = makeControls());
    m_layout->addWidget(m_grid, 1);
    setFocusProxy(m_search);
    addPresetActions();
    showFolders();

    connect(&m_library, &Library::changed, this, &LibraryPanel::showFolders);
    connect(&m_library, &Library::problem, this,
            [this](const Error& error) { m_messages.showProblem(error); });
    connect(&m_list, &PresetList::renameRequested, this, &LibraryPanel::rename, Qt::QueuedConnection);
    connect(m_grid, &PresetGrid::chosen, this, [this](const QString& path) { Q_EMIT applyRequested(path); });
    m_thumbnails.setPaused(true);
}

// The grid refers to members, and so must go before them.
LibraryPanel::~LibraryPanel() {
    delete m_grid;
}

QWidget* LibraryPanel::makeControls() {
    m_search = new QLineEdit;
    m_search->setObjectName("preset_search");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search presets"));
    m_search->setToolTip(tr("Looks in names, subfolders and shading models. Enter goes to the first match."));
    m_search->addAction(themeIcon("search"), QLineEdit::LeadingPosition);
    connect(m_search, &QLineEdit::textChanged, this, &LibraryPanel::showEntries);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_grid->setCurrentIndex(m_list.index(0));
        m_grid->setFocus();
    });

    m_folders = makeComboBox(tr("Library folder"));
    m_folders->setObjectName("preset_folders");
    m_folders->setToolTip(tr("The folder whose presets are shown"));
    connect(m_folders, &QComboBox::currentIndexChanged, this, &LibraryPanel::showEntries);
    QToolButton* add = makeIconButton("add-folder", tr("Add a folder to the library"));
    connect(add, &QToolButton::clicked, this, &LibraryPanel::askForFolder);
    QToolButton* remove = makeIconButton("close", tr("Take this folder out of the library. Its files stay."));
    remove->setObjectName("remove_preset_folder");
    connect(remove, &QToolButton::clicked, this,
            [this] { m_library.removeFolder(m_folders->currentData().toString()); });
    m_removeFolder = remove;

    auto* save = new QPushButton(tr("Save to library"));
    save->setToolTip(tr("Saves the current material among your presets"));
    connect(save, &QPushButton::clicked, this, &LibraryPanel::saveRequested);

    auto* controls = new QWidget;
    auto* grid = new QGridLayout(controls);
    grid->setContentsMargins(2, 4, 2, 8);
    grid->setHorizontalSpacing(2);
    grid->addWidget(m_search, 0, 0, 1, 3);
    grid->addWidget(m_folders, 1, 0);
    grid->addWidget(remove, 1, 1);
    grid->addWidget(add, 1, 2);
    grid->addWidget(save, 2, 0, 1, 3);
    grid->setRowStretch(3, 1);
    grid->setColumnStretch(0, 1);
    return controls;
}

void LibraryPanel::resizeEvent(QResizeEvent* /*event*/) {
    const bool isWide = width() > height();
    m_layout->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_controls->setMaximumWidth(isWide ? fontMetrics().horizontalAdvance('n') * 18 : QWIDGETSIZE_MAX);
}

void LibraryPanel::addPresetActions() {
    m_grid->setContextMenuPolicy(Qt::ActionsContextMenu);
    enum class Suits { AnyTile, Preset, ArtistsPreset };
    const auto add = [this](const char* name, const QString& text, const QKeySequence& shortcut, Suits suits,
                            const std::function<void(const QString&)>& run) {
        auto* action = new QAction(text, m_grid);
        action->setObjectName(name);
        action->setShortcut(shortcut);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setEnabled(false);
        m_grid->addAction(action);
        connect(action, &QAction::triggered, this, [this, run] { run(m_list.path(m_grid->currentIndex())); });
        connect(m_grid->selectionModel(), &QItemSelectionModel::currentChanged, action,
                [this, action, suits](const QModelIndex& index) {
                    action->setEnabled(suits == Suits::AnyTile
                                           ? index.isValid()
                                           : m_list.isPreset(index) &&
                                                 (suits == Suits::Preset || !isBundled(m_list.path(index))));
                });
    };
    add("apply_preset", tr("&Apply"), {}, Suits::AnyTile,
        [this](const QString& path) { Q_EMIT applyRequested(path); });
    add("open_preset", tr("&Open with Its Scene"), {}, Suits::Preset,
        [this](const QString& path) { Q_EMIT openRequested(path); });
    add("rename_preset", tr("&Rename"), tr("Ctrl+R"), Suits::ArtistsPreset,
        [this](const QString&) { m_grid->edit(m_grid->currentIndex()); });
    add("duplicate_preset", tr("&Duplicate"), tr("Ctrl+D"), Suits::Preset, [this](const QString& path) {
        reveal(duplicatePreset(path, m_library.userFolder(), m_scratch), true);
    });
    add("collect_preset", tr("&Collect into a Zip..."), {}, Suits::Preset,
        [this](const QString& path) { Q_EMIT collectRequested(path); });
    add("reveal_preset", tr("&Show Its Folder"), {}, Suits::AnyTile, [this](const QString& path) {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(path).path())))
            m_messages.showProblem({tr("No file manager could be started. The file is here:"), path});
    });
    add("trash_preset", tr("Move to the &Trash"), QKeySequence::Delete, Suits::ArtistsPreset,
        [this](const QString& path) {
            if (const Status trashed = trashPreset(path); !trashed)
                return m_messages.showProblem(trashed.error());
            m_messages.showStatus(tr("Moved %1 to the trash. Its textures stay.").arg(fileName(path)));
            m_library.rescan();
        });
}

void LibraryPanel::showFolders() {
    const QVariant chosen = m_folders->currentData();
    QSignalBlocker quiet(m_folders);
    m_folders->clear();
    m_folders->addItem(tr("All folders"), QString());
    m_folders->addItem(tr("Mine"), m_library.userFolder());
    m_folders->addItem(tr("Built in"), Library::builtInFolder());
    for (const QString& folder : m_library.addedFolders()) {
        m_folders->addItem(
            QFileInfo(folder).isDir() ? fileName(folder) : tr("%1 (missing)").arg(fileName(folder)), folder);
        m_folders->setItemData(m_folders->count() - 1, plainToolTip(QDir::toNativeSeparators(folder)),
                               Qt::ToolTipRole);
    }
    m_folders->setCurrentIndex(std::max(0, m_folders->findData(chosen)));
    quiet.unblock();
    showEntries();
}

void LibraryPanel::showEntries() {
    const QString folder = m_folders->currentData().toString();
    m_removeFolder->setVisible(m_library.addedFolders().contains(folder));
    m_list.show(m_library.entries(), m_search->text(), folder);
    if (const QModelIndex awaited = m_list.find(m_awaitedPath); awaited.isValid()) {
        m_awaitedPath.clear();
        m_grid->setCurrentIndex(awaited);
        m_grid->scrollTo(awaited);
        m_grid->setFocus();
        if (m_renamesAwaited)
            m_grid->edit(awaited);
    }
}

void LibraryPanel::reveal(const Result<QString>& path, bool startsRenaming) {
    if (!path)
        return m_messages.showProblem(path.error());
    m_search->clear();
    if (!isInsideFolder(*path, m_folders->currentData().toString()))
        m_folders->setCurrentIndex(0);
    m_awaitedPath = *path;
    m_renamesAwaited = startsRenaming;
    m_library.rescan();
}

void LibraryPanel::rename(const QString& path, const QString& name) {
    const Result<QString> renamed = renamePreset(path, name);
    if (renamed) {
        Q_EMIT this->renamed(path, *renamed);
        m_messages.showStatus(tr("Renamed to %1").arg(fileName(*renamed)));
    }
    reveal(renamed, false);
}

QString LibraryPanel::newPresetPath(const QString& name) const {
    QDir().mkpath(m_library.userFolder());
    return freePath(m_library.userFolder(), name.isEmpty() ? tr("Untitled") : name, ".mat");
}

void LibraryPanel::askForFolder() {
    const QString folder = m_dialogs.askForFolder(tr("Add a folder to the library"));
    if (folder.isEmpty())
        return;
    m_library.addFolder(folder);
    m_folders->setCurrentIndex(m_folders->findData(folder));
}

bool LibraryPanel::isBusy() const {
    return m_library.isBusy() || m_grid->isBusy() || m_thumbnails.isBusy();
}

} // namespace relievo
