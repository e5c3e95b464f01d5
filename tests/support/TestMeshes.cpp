#include "tests/support/TestMeshes.h"

#include <QJsonDocument>
#include <QtEndian>

namespace relievo::test {

QJsonValue json(const QByteArray& text) {
    const QJsonDocument list = QJsonDocument::fromJson('[' + QByteArray(text).replace('\'', '"') + ']');
    if (!list.isArray())
        qFatal("Not JSON: %s", text.constData());
    return list[0];
}

int TestGltf::append(const char* list, const QJsonObject& element) {
    const QJsonArray longer = m_root[list].toArray() << element;
    m_root[list] = longer;
    return int(longer.size()) - 1;
}

int TestGltf::addView(const QByteArray& bytes) {
    const int view =
        append("bufferViews", {{"buffer", 0}, {"byteOffset", m_buffer.size()}, {"byteLength", bytes.size()}});
    m_buffer += bytes.leftJustified((bytes.size() + 3) / 4 * 4, 0);
    return view;
}

int TestGltf::addAccessor(const char* type, const QByteArray& bytes, qsizetype numbers, int componentType,
                          bool isNormalized) {
    const int components = qstrcmp(type, "SCALAR") == 0 ? 1 : qstrcmp(type, "MAT4") == 0 ? 16 : type[3] - '0';
    return append("accessors", {{"bufferView", addView(bytes)},
                                {"type", type},
                                {"count", numbers / components},
                                {"componentType", componentType},
                                {"normalized", isNormalized}});
}

void TestGltf::addSquare(const QJsonObject& material, const QJsonObject& attributes, float z) {
    QJsonObject all;
    all["POSITION"] = add<float>("VEC3", {-1, -1, z, 1, -1, z, 1, 1, z, -1, 1, z});
    all["NORMAL"] = add<float>("VEC3", {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1});
    all["TEXCOORD_0"] = add<float>("VEC2", {0, 1, 1, 1, 1, 0, 0, 0});
    for (const QString& name : attributes.keys())
        all[name] = attributes[name];
    const QJsonObject primitive{{"attributes", all},
                                {"indices", add<quint16>("SCALAR", {0, 1, 2, 0, 2, 3})},
                                {"material", append("materials", material)}};
    const int node = append("nodes", {{"mesh", append("meshes", {{"primitives", QJsonArray{primitive}}})}});
    m_root["scenes"] =
        QJsonArray{QJsonObject{{"nodes", m_root.value("scenes")[0]["nodes"].toArray() << node}}};
}

void TestGltf::set(const char* key, const QByteArray& value) {
    m_root[key] = json(value);
}

void TestGltf::edit(const QString& list, int index, const QByteArray& keys) {
    const bool isPrimitive = list == "primitives";
    QJsonArray elements = m_root[isPrimitive ? "meshes" : list].toArray();
    QJsonObject element = (isPrimitive ? elements.at(index)["primitives"][0] : elements.at(index)).toObject();
    const QJsonObject added = json(keys).toObject();
    for (const QString& key : added.keys())
        element[key] = added[key];
    if (isPrimitive) {
        QJsonObject mesh = elements.at(index).toObject();
        mesh["primitives"] = QJsonArray{element};
        element = mesh;
    }
    elements[index] = element;
    m_root[isPrimitive ? "meshes" : list] = elements;
}

QByteArray TestGltf::text() const {
    QJsonObject root = m_root;
    root["buffers"] = QJsonArray{QJsonObject{{"byteLength", m_buffer.size()},
                                             {"uri", "data:;base64," + QString(m_buffer.toBase64())}}};
    return QJsonDocument(root).toJson(QJsonDocument::Compact);
}

QByteArray TestGltf::glb() const {
    QJsonObject root = m_root;
    root["buffers"] = QJsonArray{QJsonObject{{"byteLength", m_buffer.size()}}};
    QByteArray text = QJsonDocument(root).toJson(QJsonDocument::Compact);
    text = text.leftJustified((text.size() + 3) / 4 * 4);
    const auto word = [](qsizetype number) {
        QByteArray bytes(4, 0);
        qToLittleEndian(quint32(number), bytes.data());
        return bytes;
    };
    return "glTF" + word(2) + word(28 + text.size() + m_buffer.size()) + word(text.size()) + "JSON" + text +
           word(m_buffer.size()) + QByteArray("BIN\0", 4) + m_buffer;
}

QByteArray fbxProperty(const QByteArray& name, const QByteArray& values) {
    return "P: \"" + name + (values.contains(',') ? R"(", "Color")" : R"(", "Number")") + R"(, "", "A",)" +
           values + '\n';
}

QByteArray fbxText(const std::vector<FbxSquare>& squares, const QByteArray& creator) {
    QByteArray objects;
    QByteArray links;
    int last = 0;
    const auto add = [&](const QByteArray& kind, const QByteArray& name, const QByteArray& body,
                         const QByteArray& link) {
        QByteArray id = QByteArray::number(++last);
        objects += kind + ": " + id + ", \"" + kind + "::" + name + R"(", "Mesh" {)" + '\n' + body + "}\n";
        links += QByteArray("C: ") + (link.contains('"') ? "\"OP\"," : "\"OO\",") + id + ',' + link + '\n';
        return id;
    };
    const auto properties = [](const QByteArray& lines) { return "Properties70: {\n" + lines + "\n}\n"; };
    for (const FbxSquare& square : squares) {
        const QByteArray model = add("Model", square.name, properties(square.objectProperties), "0");
        add("Geometry", square.name,
            QByteArray("Vertices: *12 {\na: -1,-1,Z,1,-1,Z,1,1,Z,-1,1,Z\n}\nPolygonVertexIndex: *4 {\na: "
                       "0,1,2,-4\n}\n")
                    .replace('Z', model) +
                "LayerElementUV: 0 {\nName: \"map1\"\nMappingInformationType: "
                "\"ByPolygonVertex\"\nReferenceInformationType: \"Direct\"\n"
                "UV: *8 {\na: 0,0,1,0,1,1,0,1\n}\n}\nLayerElementMaterial: 0 {\nMappingInformationType: "
                "\"AllSame\"\n"
                "ReferenceInformationType: \"IndexToDirect\"\nMaterials: *1 {\na: 0\n}\n}\nLayer: 0 "
                "{\nLayerElement: {\nType: \"LayerElementUV\"\n"
                "TypedIndex: 0\n}\nLayerElement: {\nType: \"LayerElementMaterial\"\nTypedIndex: 0\n}\n}\n",
            model);
        const QByteArray material =
            add("Material", square.name,
                "ShadingModel: \"" + square.shadingModel + "\"\n" + properties(square.properties), model);
        for (const auto& [property, file] : square.textures)
            add("Texture", file,
                properties(square.textureProperties) + "RelativeFilename: \"" + file + "\"\n",
                material + ", \"" + property + '"');
    }
    return "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\nCreator: \"" + creator +
           "\"\n}\nObjects: {\n" + objects + "}\nConnections: {\n" + links + "}\n";
}

} // namespace relievo::test
