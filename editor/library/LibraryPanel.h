#pragma once

#include "editor/library/Library.h"
#include "editor/library/PresetList.h"
#include "editor/library/Thumbnails.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLineEdit;

namespace relievo {

class Dialogs;
class Messages;
class PresetGrid;
class Scratch;

/// The library's tiles, with its search and what can be done to a preset.
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    LibraryPanel(QSettings& settings, const Scratch& scratch, const Dialogs& dialogs,
                 const Messages& messages);
    ~LibraryPanel() override;

    /// A free name in the artist's own folder, which is made if need be.
    [[nodiscard]] QString newPresetPath(const QString& name) const;
    /// Selects a file that has just been written, once the library has found it.
    void reveal(const Result<QString>& path, bool startsRenaming);
    /// The artist's own render comes before thumbnails.
    void pauseThumbnails(bool isPaused) { m_thumbnails.setPaused(isPaused); }
    void askForFolder();
    [[nodiscard]] bool isBusy() const;

Q_SIGNALS:
    void applyRequested(const QString& path);
    void openRequested(const QString& path);
    void collectRequested(const QString& path);
    /// The current material is to be saved among the artist's presets.
    void saveRequested();
    void renamed(const QString& from, const QString& to);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeControls();
    void addPresetActions();
    void showFolders();
    void showEntries();
    void rename(const QString& path, const QString& name);

    const Scratch& m_scratch;
    const Dialogs& m_dialogs;
    const Messages& m_messages;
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
