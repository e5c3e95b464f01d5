#pragma once

#include "editor/document/PartVisibility.h"

#include <QAbstractItemModel>
#include <QSet>

#include <memory>

namespace relievo {

class Document;
class LiveAssets;

/// The Parts list's rows: "All parts", and then each part with the objects that use it below it.
class PartsModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { Name, Objects, Alone, Eye, ColumnCount };

    PartsModel(const Document& document, const LiveAssets& live);

    /// Takes what the document and its mesh now have.
    void refresh();
    /// Whether there is more than one part or object to choose between.
    [[nodiscard]] bool hasChoice() const {
        return m_rows.size() > 2 || (m_rows.size() == 2 && m_rows[1].objects.size() > 1);
    }
    /// The row's part, or that of the row above an object's. Empty for "All parts".
    [[nodiscard]] QString partOf(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(const QString& part) const;
    /// What hiding the rows means.
    [[nodiscard]] PartsAndObjects thingsOf(const QModelIndexList& rows) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Row {
        QString part;
        QStringList objects;

        bool operator==(const Row&) const = default;
    };
    [[nodiscard]] std::vector<Row> makeRows() const;
    [[nodiscard]] QString objectOf(const QModelIndex& index) const;
    [[nodiscard]] bool isHidden(const QModelIndex& index) const;
    [[nodiscard]] QVariant nameData(const QModelIndex& index, int role) const;

    const Document& m_document;
    const LiveAssets& m_live;
    std::vector<Row> m_rows;
    QHash<QString, int> m_rowOfPart;
    QSet<QString> m_unsaved;
    QSet<QString> m_hiddenParts;
    QSet<QString> m_hiddenObjects;
};

} // namespace relievo
