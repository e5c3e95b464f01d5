#include "editor/material/PartsModel.h"

#include "editor/controls/DisplayImage.h"
#include "editor/controls/Widgets.h"
#include "editor/document/Document.h"
#include "editor/jobs/LiveAssets.h"
#include "viewport/meshfile/MeshFile.h"

#include <QPainter>
#include <QPainterPath>

namespace relievo {
namespace {

/// A ball in the base map and the diffuse colour, with a hint of light from above.
QIcon swatchOf(const Material& material, const SharedTexture& base) {
    constexpr int side = 36; // twice its size on screen, for dense screens
    QPixmap swatch(side, side);
    swatch.fill(Qt::transparent);
    QImage paint(side, side, QImage::Format_RGB32);
    paint.fill(Qt::white);
    QPainter painter(&paint);
    if (base)
        painter.drawImage(paint.rect(), thumbnailOf(*base, side, std::nullopt));
    QRadialGradient light(0.38 * side, 0.32 * side, 0.75 * side);
    light.setStops({{0.35, Qt::white}, {1, QColor(130, 130, 130)}});
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    painter.fillRect(paint.rect(), QColor::fromRgbF(float(material.diffuse.r), float(material.diffuse.g),
                                                    float(material.diffuse.b)));
    painter.fillRect(paint.rect(), light);
    painter.end();
    painter.begin(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(110, 110, 110), 1.5)); // or a black one would not show
    painter.setBrush(paint);
    painter.drawEllipse(QRectF(1, 1, side - 2, side - 2));
    painter.end();
    QIcon icon(swatch);
    icon.addPixmap(swatch, QIcon::Selected); // the style would tint it
    return icon;
}

QSet<QString> nameSet(const QStringList& names) {
    return {names.begin(), names.end()};
}

} // namespace

PartsModel::PartsModel(const Document& document, const LiveAssets& live)
    : m_document(document), m_live(live) {}

std::vector<PartsModel::Row> PartsModel::makeRows() const {
    QHash<QString, QStringList> objects;
    if (const SharedModel& model = m_live.assets().model.value;
        model && m_live.assets().needs.mesh == m_document.state().preview.mesh)
        for (const Submesh& submesh : model->mesh.submeshes)
            if (QStringList& labels = objects[model->materials[submesh.material].name];
                !labels.endsWith(model->mesh.objects[submesh.object].label))
                labels << model->mesh.objects[submesh.object].label;
    std::vector<Row> rows(1);
    for (const PartMaterial& part : m_document.state().parts)
        rows.push_back({part.part, part.part.isEmpty() ? QStringList() : objects.value(part.part)});
    return rows;
}

void PartsModel::refresh() {
    m_unsaved = nameSet(m_document.unsavedParts());
    m_hiddenParts = nameSet(m_document.state().preview.hiddenParts);
    m_hiddenObjects = nameSet(m_document.state().preview.hiddenObjects);
    std::vector<Row> rows = makeRows();
    if (rows == m_rows) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    m_rows = std::move(rows);
    m_rowOfPart.clear();
    for (int row = rowCount() - 1; row >= 0; --row)
        m_rowOfPart[m_rows[row].part] = row;
    endResetModel();
}

// An index's id is 0 at the top, and its parent's row below.
QModelIndex PartsModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? createIndex(row, column, quintptr(parent.isValid() ? parent.row() : 0))
               : QModelIndex();
}

QModelIndex PartsModel::parent(const QModelIndex& child) const {
    return child.internalId() == 0 ? QModelIndex() : createIndex(int(child.internalId()), 0);
}

int PartsModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return int(m_rows.size());
    return parent.internalId() == 0 && parent.column() == 0 ? int(m_rows[parent.row()].objects.size()) : 0;
}

QString PartsModel::partOf(const QModelIndex& index) const {
    return m_rows[index.internalId() == 0 ? index.row() : index.internalId()].part;
}

QString PartsModel::objectOf(const QModelIndex& index) const {
    return index.internalId() == 0 ? QString() : m_rows[index.internalId()].objects[index.row()];
}

QModelIndex PartsModel::indexOf(const QString& part) const {
    return index(m_rowOfPart.value(part), 0);
}

PartsAndObjects PartsModel::thingsOf(const QModelIndexList& rows) const {
    PartsAndObjects things;
    for (const QModelIndex& row : rows) {
        if (!objectOf(row).isEmpty())
            things.objects << objectOf(row);
        else if (!partOf(row).isEmpty())
            things.parts << partOf(row);
    }
    things.objects.removeDuplicates();
    return things;
}

bool PartsModel::isHidden(const QModelIndex& index) const {
    return index.internalId() == 0 ? m_hiddenParts.contains(partOf(index))
                                   : m_hiddenObjects.contains(objectOf(index));
}

QVariant PartsModel::nameData(const QModelIndex& index, int role) const {
    const std::vector<PartMaterial>& parts = m_document.state().parts;
    if (index.internalId() != 0 && role == Qt::DecorationRole)
        return themeIcon("object");
    if (index.internalId() != 0)
        return role == Qt::DisplayRole   ? objectOf(index).simplified()
               : role == Qt::ToolTipRole ? plainToolTip(objectOf(index))
                                         : QVariant();
    if (index.row() == 0)
        return role != Qt::DisplayRole ? QVariant()
               : parts.size() == 1     ? tr("The whole mesh")
                                       : tr("All %1 parts").arg(parts.size());
    if (index.row() > std::ssize(parts)) // between the document's change and `refresh`
        return {};
    const PartMaterial& part = parts[index.row() - 1];
    switch (role) {
    case Qt::DisplayRole:
        return (part.part.isEmpty() ? tr("First part") : part.part.simplified()) +
               (m_unsaved.contains(part.part) ? " *" : "");
    case Qt::DecorationRole:
        return swatchOf(part.material, m_live.assets().texture(part.material, Slot::Base).value);
    case Qt::ToolTipRole:
        return plainToolTip(part.part + '\n' +
                            (part.isEdited() ? tr("Edited here.") : tr("As in the mesh's file.")));
    default:
        return {};
    }
}

QVariant PartsModel::data(const QModelIndex& index, int role) const {
    const bool isPart = index.internalId() == 0 && index.row() > 0;
    const bool isAll = index.internalId() == 0 && index.row() == 0;
    const bool isAnyHidden = !m_hiddenParts.isEmpty() || !m_hiddenObjects.isEmpty();
    const QStringList& objects = m_rows[isPart ? index.row() : 0].objects;
    if (role == Qt::ForegroundRole &&
        (index.column() == Objects || isHidden(index) || m_hiddenParts.contains(partOf(index))))
        return QColor(150, 150, 150);
    switch (index.column()) {
    case Name:
        return nameData(index, role);
    case Objects:
        if (!isPart || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        if (objects.isEmpty())
            return role == Qt::DisplayRole ? tr("not in the mesh")
                                           : tr("Its material is kept, and saved with the others.");
        return role == Qt::ToolTipRole ? plainToolTip(tr("Used by %1").arg(quotedList(objects)))
               : objects.size() == 1   ? objects.front().simplified()
                                       : tr("%1 objects").arg(objects.size());
    case Alone:
        if (isAll || (isPart && objects.isEmpty()))
            return {};
        return role == Qt::DecorationRole ? themeIcon("alone")
               : role == Qt::ToolTipRole  ? tr("Show it alone, or everything again (Shift+H)")
                                          : QVariant();
    default:
        if ((isAll && !isAnyHidden) || (isPart && objects.isEmpty()))
            return {};
        if (role == Qt::DecorationRole)
            return themeIcon(isHidden(index) ? "hidden" : "shown");
        if (role == Qt::AccessibleTextRole)
            return isHidden(index) ? tr("Hidden") : tr("Shown");
        return role != Qt::ToolTipRole ? QVariant()
               : isAll                 ? tr("Show everything")
                                       : tr("Hide or show it (H)");
    }
}

} // namespace relievo
