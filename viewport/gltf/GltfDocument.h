#pragma once

#include "materials/core/Result.h"
#include "viewport/mesh/Model.h"

#include <QJsonArray>
#include <QJsonObject>

#include <map>

namespace relievo {

/// How the readers of a glTF give up. `readGltf` catches it.
struct GltfRefusal {
    Error error;
};

[[noreturn]] void refuseDamagedGltf(const QString& detail);

/// A .gltf or .glb that is being read: its JSON, and its buffers on demand. All of it throws `GltfRefusal`.
class GltfDocument {
public:
    /// The files that are read go into `model`.
    GltfDocument(const QString& path, QByteArray bytes, Model& model);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] QJsonValue operator[](const char* key) const { return m_root[QLatin1String(key)]; }
    /// The element of a top-level list, which must exist.
    [[nodiscard]] QJsonValue at(const char* list, const QJsonValue& index) const;

    /// A buffer view's bytes, decompressed. They last as long as the document.
    QByteArrayView view(const QJsonValue& index);
    /// Of all that has been read so far.
    [[nodiscard]] qsizetype byteCount() const { return m_byteCount; }

private:
    QByteArrayView buffer(const QJsonValue& index);
    QByteArrayView slice(const QJsonValue& range);
    QByteArray decompress(const QJsonValue& packed);

    QString m_path;
    QByteArray m_bytes;
    Model& m_model;
    QJsonObject m_root;
    QByteArrayView m_binaryChunk;
    std::map<int, QByteArray> m_buffers;
    std::map<int, QByteArray> m_decompressedViews;
    qsizetype m_byteCount;
};

/// A whole number from 0 up.
qsizetype gltfSize(const QJsonValue& json, qsizetype fallback = 0);
/// None unless it is a data URI.
std::optional<QByteArray> dataOfUri(const QString& uri);
/// The first version is another format, which Assimp reads.
bool isGltf1(const QByteArray& bytes);
Error gltfNestedTooDeeply();

} // namespace relievo
