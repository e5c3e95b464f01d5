#pragma once

namespace relievo::gltf {

/// glTF names these by OpenGL's numbers.
enum Enum : int {
    Triangles = 4,
    TriangleStrip,
    TriangleFan,
    Byte = 5120,
    UnsignedByte,
    Short,
    UnsignedShort,
    UnsignedInt = 5125,
    Float,
    Nearest = 9728,
    Linear,
    LinearMipmapLinear = 9987,
    Repeat = 10497,
    ClampToEdge = 33071,
    MirroredRepeat = 33648,
    ArrayBuffer = 34962,
    ElementArrayBuffer = 34963,
};

} // namespace relievo::gltf
