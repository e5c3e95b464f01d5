#include "editor/library/PresetList.h"

#include "editor/document/PresetSaving.h"

namespace relievo {

void PresetList::show(const std::vector<LibraryEntry>& entries, const QString& search,
                      const QString& folder) {
    const QStringList words = search.simplified().split(' ', Qt::SkipEmptyParts);
    std::vector<LibraryEntry> shown;
    std::copy_if(entries.begin(), entries.end(), std::back_inserter(shown), [&](const LibraryEntry& entry) {
        return (folder.isEmpty() || isInsideFolder(entry.path, folder)) &&
               std::all_of(words.begin(), words.end(), [&](const QString& word) {
                   return entry.keywords.contains(word, Qt::CaseInsensitive);
               });
    });

    // Only the rows that differ are replaced, so that a change on disk leaves the scroll position, the
    // selection and a name that is being typed alone.
    const auto isSame = [](const LibraryEntry& a, const LibraryEntry& b) { return a.path == b.path; };
    const int head =
        int(std::mismatch(m_shown.begin(), m_shown.end(), shown.begin(), shown.end(), isSame).first -
            m_shown.begin());
    const int tail = int(
        std::mismatch(m_shown.rbegin(), m_shown.rend() - head, shown.rbegin(), shown.rend() - head, isSame)
            .first -
        m_shown.rbegin());
    if (const int end = rowCount() - tail; end > head) {
        beginRemoveRows({}, head, end - 1);
        m_shown.erase(m_shown.begin() + head, m_shown.begin() + end);
        endRemoveRows();
    }
    if (const int end = int(shown.size()) - tail; end > head) {
        beginInsertRows({}, head, end - 1);
        m_shown = std::move(shown);
        endInsertRows();
    }
}

QString PresetList::path(const QModelIndex& index) const {
    return index.isValid() ? m_shown.at(index.row()).path : QString();
}

QModelIndex PresetList::find(const QString& path) const {
    const auto found = std::find_if(m_shown.begin(), m_shown.end(),
                                    [&](const LibraryEntry& entry) { return entry.path == path; });
    return index(int(found - m_shown.begin()));
}

int PresetList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_shown.size());
}

QVariant PresetList::data(const QModelIndex& index, int role) const {
    return index.isValid() && (role == Qt::DisplayRole || role == Qt::EditRole)
               ? m_shown.at(index.row()).title
               : QVariant();
}

Qt::ItemFlags PresetList::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled |
           (isBundled(path(index)) || !isPreset(index) ? Qt::NoItemFlags : Qt::ItemIsEditable);
}

bool PresetList::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (value != data(index, role))
        Q_EMIT renameRequested(path(index), value.toString());
    return false; // the row follows the disk
}

} // namespace relievo
