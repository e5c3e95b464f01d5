#pragma once

#include "editor/library/Library.h"
#include "editor/library/PresetList.h"
#include "editor/library/Thumbnails.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLineEdit;
class QMenu;

namespace relievo {

class OpenFlow;
class PresetGrid;
struct Workspace;

/// The library's tiles, with its search and what can be done to a preset.
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    LibraryPanel(Workspace& workspace, OpenFlow& opening);
    ~LibraryPanel() override;

    /// Into the artist's own folder, under a new name that can then be typed over.
    void saveCurrentMaterial();
    void askForFolder();
    [[nodiscard]] bool isBusy() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeControls();
    void addPresetActions();
    void showFolders();
    void showEntries();
    void rename(const QString& path, const QString& name);
    /// Selects a file that has just been written, once the library has found it.
    void reveal(const Result<QString>& path, bool startsRenaming);

    Workspace& m_workspace;
    OpenFlow& m_opening;
    Library m_library;
    Thumbnails m_thumbnails;
    PresetList m_list;
    PresetGrid* m_grid;
    QBoxLayout* m_layout;
    QLineEdit* m_search = nullptr;
    QComboBox* m_folders = nullptr;
    QWidget* m_controls = nullptr;
    QWidget* m_removeFolder = nullptr;
    QString m_awaitedPath;
    bool m_renamesAwaited = false;
};

} // namespace relievo
