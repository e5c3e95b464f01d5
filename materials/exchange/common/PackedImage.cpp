#include "materials/exchange/common/PackedImage.h"

#include "materials/core/Text.h"
#include "materials/model/Slots.h"

namespace relievo {

QString PackedImage::describeChannels() const {
    QStringList parts;
    const auto nameOf = [](const ChannelUse& use) {
        return use.slot ? (use.isInverted ? "1 \u2212 " : "") + slotInfo(*use.slot).label : tr("constant");
    };
    const bool isOneMap = averaging != Averaging::Plain;
    if (isOneMap)
        parts << "RGB " + slotInfo(*channels.front().slot).label +
                     (averaging == Averaging::Srgb ? " (sRGB)"
                      : channels[1].isInverted     ? tr(" (green down)")
                                                   : tr(" (green up)"));
    for (std::size_t index = isOneMap ? 3 : 0; index < channels.size(); ++index)
        parts << (channels.size() == 1 ? tr("Grey") : QString("RGBA"[index])) + ' ' + nameOf(channels[index]);
    return parts.join(", ");
}

} // namespace relievo
