// Compiles stb_dxt and stb_image, with libdeflate in place of its slower inflater.

#include <libdeflate.h>

#include <climits>
#include <cstdlib>
#include <cstring>
#include <memory>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_TGA
#define STBI_ONLY_BMP
#define STBI_ONLY_HDR
#define STBI_NO_STDIO
#define STBI_NO_ZLIB
// Zeroed, because a damaged JPEG can use a table that it never defined.
#define STBI_MALLOC(size) std::calloc(1, size)
#define STBI_REALLOC std::realloc
#define STBI_FREE std::free
#include <stb_image.h>

#define STB_DXT_IMPLEMENTATION
#include <stb_dxt.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

char* stbi_zlib_decode_malloc_guesssize_headerflag(const char* buffer, int len, int initial_size, int* outlen,
                                                   int parse_header) {
    // The guess is exact unless the PNG is interlaced, whose seven passes add under four bytes a row.
    // Anything beyond that is not pixels, and fails here before it can fill memory.
    const std::size_t capacity = std::min<std::size_t>(INT_MAX, std::size_t(initial_size) + (1 << 20));
    const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> decompressor(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    auto* samples = static_cast<char*>(std::malloc(capacity));
    const auto inflate = parse_header ? libdeflate_zlib_decompress : libdeflate_deflate_decompress;
    std::size_t size = 0;
    if (!samples || !decompressor ||
        inflate(decompressor.get(), buffer, len, samples, capacity, &size) != LIBDEFLATE_SUCCESS) {
        stbi__err(samples ? "bad compressed data" : "outofmem", "");
        std::free(samples);
        return nullptr;
    }
    *outlen = int(size);
    return samples;
}
