#pragma once

#include "materials/core/Result.h"
#include "materials/exchange/common/ExportFiles.h"

#include <QJsonArray>
#include <QJsonObject>

#include <map>

namespace relievo {

/// A glTF being put together: its lists, its buffer and its images. Each `add` returns the new index.
class GltfFile {
public:
    /// A name that ends in .glb gives one binary file, and any other separate files.
    GltfFile(const QString& fileName, ExportFiles& output);

    int add(const QString& list, const QJsonValue& element);
    int addView(QByteArrayView bytes, QJsonObject view);
    /// Equal images in one role, such as "normal", are stored once, named `prefix` and the role unless there
    /// is a pattern.
    int addImage(const QString& prefix, const QString& material, const QString& role,
                 const PackedImage& image, Wrap wrap);
    /// Fails if a GLB would be too large.
    Status finish();

private:
    /// Returns its URI.
    QString addSideFile(const QString& name, const QByteArray& bytes);
    Status finishBinary(const QJsonObject& json);

    QString m_fileName;
    bool m_isBinary;
    ExportFiles& m_output;
    std::map<QString, QJsonArray> m_lists;
    std::map<QByteArray, int> m_imagesByHash;
    QByteArray m_buffer;
};

template <class T>
QByteArrayView bytesOf(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()), qsizetype(values.size() * sizeof(T))};
}

} // namespace relievo
