#pragma once

#include "editor/library/LibraryScan.h"

#include <QAbstractListModel>

namespace relievo {

/// On a drag from the library: the preset's path in UTF-8.
inline constexpr const char* presetMimeType = "application/x-relievo-library-preset";

/// The library's entries that a search lets through.
class PresetList : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Those of `entries` that have every word of `search`, and lie in `folder` unless that is empty.
    void show(const std::vector<LibraryEntry>& entries, const QString& search, const QString& folder);
    /// Empty for an invalid index.
    [[nodiscard]] QString path(const QModelIndex& index) const;
    [[nodiscard]] bool isPreset(const QModelIndex& index) const {
        return index.isValid() && m_shown.at(index.row()).isPreset;
    }
    [[nodiscard]] QModelIndex find(const QString& path) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    void renameRequested(const QString& path, const QString& name);

private:
    std::vector<LibraryEntry> m_shown;
};

} // namespace relievo
