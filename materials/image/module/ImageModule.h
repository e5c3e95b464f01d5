#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace relievo {

/// What the OpenImageIO module offers. Linking that library would add 0.4 s to every start, so it sits in a
/// module that is loaded on first need. Paths are UTF-8, and `format` is OpenImageIO's name for one.
/// Both functions return an error text, empty on success.
struct ImageModule {
    struct Layout {
        int width;
        int height;
        int channels;
        int bytesPerSample;  // 1 and 2 are whole numbers, 4 is float
        int orientation = 1; // as in EXIF
        /// From the first stored pixel.
        int displayLeft = 0;
        int displayTop = 0;
        int displayWidth = width;
        int displayHeight = height;
    };
    /// `allocate` gives room for the samples, or null to stop. `standIn`, unless empty, is read in place of
    /// the file.
    std::string (*read)(const std::string& path, std::span<char> standIn, const char* format,
                        const std::function<void*(const Layout&)>& allocate);
    std::string (*write)(const char* format, const Layout& layout, const void* samples,
                         std::vector<unsigned char>& bytes);
};

inline constexpr const char* imageModuleEntry = "relievoImageModule";

} // namespace relievo
