#pragma once

#include "materials/model/Tiling.h"
#include "viewport/mesh/Mesh.h"
#include "viewport/meshfile/FbxTree.h"

#include <QHash>
#include <QStringList>

#include <functional>

namespace relievo {

/// An image that a material links to.
struct FbxTexture {
    /// As the file writes it.
    QString name;
    QString uvSet;
    Tiling tiling;
};

/// A material as the file states it.
struct FbxMaterial {
    QString name;
    bool isLambert = false;
    /// By their full names, such as "Maya|baseColor", with the file's defaults for those that it lacks.
    std::map<QString, std::vector<double>> values;
    /// By the names of the properties that they drive. Several for layers, the top one first.
    std::map<QString, std::vector<FbxTexture>> textures;
};

/// What Assimp leaves out of an FBX, or gives differently from one release to the next: materials, textures
/// and hidden objects.
class FbxScene {
public:
    explicit FbxScene(QByteArray bytes);

    /// Names need not differ. `isLike` chooses among those that are left, and each is given once.
    std::optional<FbxMaterial> takeMaterial(const QString& name,
                                            const std::function<bool(const FbxMaterial&)>& isLike);
    /// Empty unless the file holds the image of this name.
    [[nodiscard]] QByteArray embeddedImage(const QString& name) const;
    /// `objects` are in the order of the file's hierarchy, as Assimp gives them.
    void markHidden(std::vector<MeshObject>& objects) const;
    [[nodiscard]] QString creator() const;
    [[nodiscard]] bool hasAnimation() const;

private:
    struct Link {
        std::int64_t from;
        QString property;
    };
    [[nodiscard]] std::vector<Link> linksTo(std::int64_t id) const;
    [[nodiscard]] FbxMaterial materialOf(const FbxNode& node) const;
    void addTextures(std::int64_t id, std::vector<FbxTexture>& textures, int& budget) const;

    QByteArray m_bytes;
    FbxNode m_root;
    std::map<std::int64_t, const FbxNode*> m_objects;
    std::multimap<std::int64_t, Link> m_links;
    std::multimap<QString, const FbxNode*> m_materials;
    QHash<QString, const FbxNode*> m_images;
};

} // namespace relievo
