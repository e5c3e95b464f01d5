#pragma once

#include <cstdint>

/// Input past these is refused. docs/limits.md lists them for users.
namespace relievo::limits {

inline constexpr std::int64_t mebibyte = 1 << 20;

inline constexpr int imageSide = 16384;
inline constexpr std::int64_t imageFileBytes = 2047 * mebibyte; // stb_image counts in 32 bits
inline constexpr std::int64_t presetFileBytes = 16 * mebibyte;
/// Of another program's material: a Unity .mat or .meta, an .mtl or a .tres.
inline constexpr std::int64_t foreignMaterialBytes = 4 * mebibyte;
inline constexpr int yamlNesting = 32;
inline constexpr int yamlValues = 100'000;
inline constexpr int unityVariantDepth = 32;
/// Files and folders looked at while seeking a GUID, or the maps to check.
inline constexpr int searchedEntries = 500'000;
inline constexpr std::int64_t meshFileBytes = 1024 * mebibyte;
inline constexpr std::int64_t triangles = 10'000'000;
inline constexpr std::int64_t sculptFileBytes = 8192 * mebibyte;
inline constexpr std::int64_t sculptTriangles = 100'000'000;
/// How long the reader of a mesh may take: this, and a second more for each of these bytes that it opens.
inline constexpr int meshReaderSeconds = 30;
inline constexpr std::int64_t meshBytesPerSecond = mebibyte / 2;
inline constexpr int gltfObjects = 100'000;
/// Of JSON, where it is Qt's own limit, and of a glTF's objects.
inline constexpr int nesting = 1024;
inline constexpr int libraryDepth = 8;
inline constexpr int libraryEntries = 100'000;
inline constexpr int zipDepth = 32;
inline constexpr int folderDepth = 4;
inline constexpr int folderEntries = 10'000;
inline constexpr std::int64_t zipExpandedBytes = 4096 * mebibyte;
/// A zip may expand to this many times its size, or to `zipAlwaysAllowedBytes` if that is more.
inline constexpr std::int64_t zipExpansionRatio = 100;
inline constexpr std::int64_t zipAlwaysAllowedBytes = 256 * mebibyte;
inline constexpr int turntableFrames = 3600;

} // namespace relievo::limits
