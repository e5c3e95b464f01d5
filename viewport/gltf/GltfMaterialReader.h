#pragma once

#include "materials/exchange/common/TextureFinder.h"
#include "viewport/gltf/GltfDocument.h"

namespace relievo {

class Scratch;

struct GltfMaterial {
    Material material;
    bool isDoubleSided = false;
    /// The normal map's, or else the base map's.
    int mainUvSet = 0;
    /// What it has and Relievo does not show, in words for a warning.
    QStringList notShown;
};

/// Reads each material, and stores each embedded image, once.
class GltfMaterials {
public:
    GltfMaterials(GltfDocument& document, Scratch& scratch) : m_document(document), m_scratch(scratch) {}

    /// Throws `GltfRefusal`.
    const GltfMaterial& operator[](int index);

private:
    class Reader;
    QString imagePath(const QJsonValue& index, Slot slot);

    GltfDocument& m_document;
    Scratch& m_scratch;
    TextureFinder m_findTexture;
    std::map<int, QString> m_images;
    std::map<int, GltfMaterial> m_materials;
};

/// Whether a material's extension is one that is read.
bool isGltfMaterialExtension(const QString& name);

} // namespace relievo
