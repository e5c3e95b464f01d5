#include "materials/image/module/ImageModule.h"

#include <OpenImageIO/filesystem.h>
#include <OpenImageIO/imageio.h>

#include <QtCore/qglobal.h>

#include <algorithm>
#include <cstring>
#include <mutex>

namespace relievo {
namespace {

OIIO::TypeDesc sampleType(int bytesPerSample) {
    return bytesPerSample == 1   ? OIIO::TypeDesc::UINT8
           : bytesPerSample == 2 ? OIIO::TypeDesc::UINT16
                                 : OIIO::TypeDesc::FLOAT;
}

/// The file's channel for each of ours; -1 leaves ours at zero.
std::vector<int> chooseChannels(const OIIO::ImageSpec& spec) {
    // An EXR may hold layers, named as in "diffuse.R". The first with red and green counts.
    for (const std::string& name : spec.channelnames) {
        if (name != "R" && !name.ends_with(".R"))
            continue;
        const auto sibling = [&](char letter) {
            return spec.channelindex(name.substr(0, name.size() - 1) + letter);
        };
        if (sibling('G') < 0)
            continue;
        std::vector<int> channels{sibling('R'), sibling('G'), sibling('B')};
        if (sibling('A') >= 0)
            channels.push_back(sibling('A'));
        return channels;
    }
    std::vector<int> channels =
        spec.nchannels - (spec.alpha_channel > 0 ? 1 : 0) >= 3 ? std::vector{0, 1, 2} : std::vector{0};
    if (spec.alpha_channel >= int(channels.size()))
        channels.push_back(spec.alpha_channel);
    return channels;
}

std::string failure(const std::string& message) {
    return message.empty() ? "unreadable" : message;
}

std::string read(const std::string& path, std::span<char> standIn, const char* format,
                 const std::function<void*(const ImageModule::Layout&)>& allocate) {
    // Every PSD's thumbnail goes through one entry of OpenImageIO's cache, so two at once can crash.
    static std::mutex psdMutex;
    const auto lock =
        std::strcmp(format, "psd") == 0 ? std::unique_lock(psdMutex) : std::unique_lock<std::mutex>();
    OIIO::ImageSpec options;
    options["oiio:UnassociatedAlpha"] = 1; // or colour is lost where alpha is zero
    // Left to open the file, OpenImageIO would ask `stat` about it, which fails for a long path on Windows.
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(OIIO::Filesystem::fopen(path, "rb"),
                                                               std::fclose);
    if (!file)
        return "it cannot be opened";
    OIIO::Filesystem::IOFile disk(file.get(), OIIO::Filesystem::IOProxy::Read);
    OIIO::Filesystem::IOMemReader memory(standIn.data(), standIn.size());
    const auto input = OIIO::ImageInput::create(std::string(format));
    if (!input)
        return failure(OIIO::geterror());
    OIIO::ImageSpec spec;
    if (!(standIn.empty() ? input->set_ioproxy(&disk) : input->set_ioproxy(&memory)) ||
        !input->open(path, spec, options))
        return failure(input->geterror());
    if (spec.depth > 1 || spec.deep || spec.nchannels < 1)
        return "it is not a flat image";

    const std::vector<int> channels = chooseChannels(spec);
    const OIIO::TypeDesc stored = spec.channelformat(channels[0]);
    const int sampleBytes = stored == OIIO::TypeDesc::UINT8 ? 1 : stored == OIIO::TypeDesc::UINT16 ? 2 : 4;
    const auto offset = [](int from, int to) { return int(std::clamp(double(to) - from, -1e9, 1e9)); };
    auto* samples = static_cast<char*>(allocate(
        {spec.width, spec.height, int(channels.size()), sampleBytes, spec.get_int_attribute("Orientation", 1),
         offset(spec.x, spec.full_x), offset(spec.y, spec.full_y), spec.full_width, spec.full_height}));
    if (!samples)
        return "refused";
    const auto pixelBytes = OIIO::stride_t(channels.size()) * sampleBytes;
    if (std::count(channels.begin(), channels.end(), -1) > 0)
        std::memset(samples, 0, pixelBytes * spec.width * spec.height);
    // Neighbouring channels are read together, so the usual file is decompressed once.
    for (std::size_t first = 0, end = 1; first < channels.size(); first = end++) {
        if (channels[first] < 0)
            continue;
        while (end < channels.size() && channels[end] == channels[end - 1] + 1)
            ++end;
        const bool done =
            input->read_image(0, 0, channels[first], channels[end - 1] + 1, sampleType(sampleBytes),
                              samples + first * sampleBytes, pixelBytes);
        if (!done || input->has_error())
            return failure(input->geterror());
    }
    return {};
}

std::string write(const char* format, const ImageModule::Layout& layout, const void* samples,
                  std::vector<unsigned char>& bytes) {
    const OIIO::TypeDesc type = sampleType(layout.bytesPerSample);
    OIIO::ImageSpec spec(layout.width, layout.height, layout.channels, type);
    if (layout.channels == 2) {
        spec.channelnames = {"Y", "A"};
        spec.alpha_channel = 1;
    }
    spec["oiio:UnassociatedAlpha"] = 1;
    spec["compression"] = "zip";
    OIIO::Filesystem::IOVecOutput memory(bytes);
    const auto output = OIIO::ImageOutput::create(format, &memory);
    if (!output)
        return failure(OIIO::geterror());
    if (!output->open("image", spec) || !output->write_image(type, samples) || !output->close())
        return failure(output->geterror());
    return {};
}

} // namespace
} // namespace relievo

extern "C" Q_DECL_EXPORT const relievo::ImageModule* relievoImageModule() {
    static const relievo::ImageModule functions{relievo::read, relievo::write};
    return &functions;
}
