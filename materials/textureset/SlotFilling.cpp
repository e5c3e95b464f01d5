#include "materials/textureset/SlotFilling.h"

#include "materials/core/Files.h"
#include "materials/core/Parallel.h"
#include "materials/model/Slots.h"
#include "materials/normalmap/Encoding.h"
#include "materials/normalmap/ImageLook.h"

#include <QRegularExpression>

#include <tuple>

namespace relievo {
namespace {

/// Bounds the work when a folder of photographs is dropped.
constexpr int maxUnnamedFilesRead = 12;

struct Candidate {
    NamedTexture file;
    SharedImage image;
    ImageLook look = ImageLook::Color;
    std::optional<Error> failure;
    bool isUsed = false;

    [[nodiscard]] bool wants(Slot slot) const {
        return !file.name.uses.empty() && file.name.uses.front().slot == slot;
    }
    [[nodiscard]] bool nameAllowsColor() const {
        const std::vector<SlotUse>& uses = file.name.uses;
        return uses.size() > 1 || (!uses.empty() && slotInfo(uses.front().slot).content == Content::Color);
    }
};

/// Lower is better: a sure name, a map of its own before a packed one, roughness before gloss, green up
/// before down before unknown, more bits, then lossless.
auto rank(const NamedTexture& file) {
    const TextureName& name = file.name;
    const int convention = !name.convention ? 2 : *name.convention == Convention::OpenGl ? 0 : 1;
    const QString extension = fileExtension(file.path);
    const bool isPacked = name.uses.size() > 1 && name.uses.front().slot != Slot::Base;
    static const QRegularExpression sixteenBits(R"((?<![\d])16(?![\dkK]))");
    const bool isLossy = extension.startsWith("jp") || extension == "webp" || extension == "dds";
    return std::tuple(name.uses.empty(), name.isDoubtful, isPacked,
                      !name.uses.empty() && name.uses.front().invert, convention,
                      !fileName(file.path).contains(sixteenBits), isLossy, file.path);
}

bool holdsDamagedNormals(const Image& image) {
    const MapKind kind = recognizeEncoding(sampleTexels(image)).kind;
    return kind == MapKind::TangentNormals || kind == MapKind::ObjectNormals;
}

class Filler {
public:
    Filler(const TextureSet& set, const ImageReader& read) : m_read(read) {
        for (const NamedTexture& file : set.files)
            m_candidates.push_back({file});
        std::stable_sort(m_candidates.begin(), m_candidates.end(),
                         [](auto& a, auto& b) { return rank(a.file) < rank(b.file); });
    }

    SlotFilling fill() {
        readFavourites();
        for (Candidate& candidate : m_candidates)
            if (!candidate.file.name.uses.empty() && !candidate.file.name.isDoubtful)
                placeByName(candidate);
        int unnamedFilesRead = 0;
        for (Candidate& candidate : m_candidates) {
            const TextureName& name = candidate.file.name;
            const bool mayBeNeeded =
                name.isDoubtful || m_candidates.size() == 1 ||
                (name.uses.empty() && !name.isUnwanted && (isFree(Slot::Base) || isFree(Slot::Normal)) &&
                 unnamedFilesRead++ < maxUnnamedFilesRead);
            if (mayBeNeeded && !candidate.isUsed && read(candidate))
                placeByPixels(candidate);
        }
        placeMisnamedColors();
        placeUnnamedGreys();
        for (const Candidate& candidate : m_candidates)
            report(candidate);
        return m_filling;
    }

private:
    bool read(Candidate& candidate) const {
        if (!candidate.image && !candidate.failure) {
            if (const Result<SharedImage> image = m_read(candidate.file.path)) {
                candidate.image = *image;
                candidate.look = imageLook(**image);
                if (!isNormalMap(candidate.look) && candidate.wants(Slot::Normal) &&
                    holdsDamagedNormals(**image))
                    candidate.look = ImageLook::Normal;
            } else {
                candidate.failure = image.error();
            }
        }
        return candidate.image != nullptr;
    }

    /// The best candidate for each slot is nearly always the one used, so these decode side by side.
    void readFavourites() {
        std::vector<Candidate*> favourites;
        for (const Slot slot : allSlots) {
            const auto best = std::find_if(m_candidates.begin(), m_candidates.end(),
                                           [&](auto& c) { return c.wants(slot); });
            if (best != m_candidates.end())
                favourites.push_back(&*best);
        }
        parallelRanges(favourites.size(), 1, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i)
                read(*favourites[i]);
        });
    }

    /// A perfectly flat normal map holds its slot only until a real one turns up.
    [[nodiscard]] bool isFree(Slot slot) const {
        return m_filling.maps[slot].path.isEmpty() || (slot == Slot::Normal && m_flatNormal);
    }

    bool place(Candidate& candidate, const SlotUse& use) {
        if (!isFree(use.slot) || !read(candidate) ||
            (use.channel == Channel::A && !candidate.image->hasAlpha()))
            return false;
        if (use.slot == Slot::Normal) {
            const bool isFlat = candidate.look == ImageLook::FlatNormal;
            if (m_flatNormal && isFlat)
                return false;
            if (m_flatNormal)
                m_flatNormal->isUsed = false;
            m_flatNormal = isFlat ? &candidate : nullptr;
            m_filling.convention = candidate.file.name.convention;
        }
        if (use.slot == Slot::DetailNormal)
            m_filling.detailConvention = candidate.file.name.convention;
        m_filling.maps[use.slot] = {candidate.file.path, use.channel, use.invert};
        candidate.isUsed = true;
        return true;
    }

    void placeByName(Candidate& candidate) {
        const TextureName& name = candidate.file.name;
        const bool isPacked =
            !name.usesIfColored.empty() && read(candidate) && candidate.look != ImageLook::Grey;
        for (const SlotUse& use : isPacked ? name.usesIfColored : name.uses)
            place(candidate, use);
    }

    void placeByPixels(Candidate& candidate) {
        if (!candidate.file.name.usesIfColored.empty())
            return placeByName(candidate);
        if (isNormalMap(candidate.look)) {
            place(candidate, {candidate.wants(Slot::DetailNormal) ? Slot::DetailNormal : Slot::Normal});
        } else if (candidate.look == ImageLook::Color && !candidate.nameAllowsColor()) {
            if (candidate.file.name.uses.empty())
                place(candidate, {Slot::Base});
        } else if (candidate.wants(Slot::Normal)) { // a grey bump map
            if (!place(candidate, {Slot::Normal}))
                place(candidate, {Slot::Height});
        } else {
            placeByName(candidate);
        }
    }

    /// "painted_metal" in colour is a base map, but "wall_mask" must not push out "wall".
    void placeMisnamedColors() {
        for (Candidate& candidate : m_candidates)
            if (!candidate.isUsed && candidate.image && candidate.look == ImageLook::Color &&
                candidate.file.name.isDoubtful && !candidate.nameAllowsColor())
                place(candidate, {Slot::Base});
    }

    /// Grey without a role is the base map if nothing else is, unless it has the 16 bits of a height map.
    void placeUnnamedGreys() {
        for (Candidate& candidate : m_candidates) {
            if (candidate.isUsed || !candidate.image || candidate.look != ImageLook::Grey ||
                !candidate.file.name.uses.empty())
                continue;
            const bool isHeight =
                candidate.image->depth() != Depth::Bits8 && candidate.image->channels() == 1;
            const bool isPreview = !isFree(Slot::Base) && isNamedForSet(candidate);
            if (!isPreview && (isHeight || !place(candidate, {Slot::Base})))
                place(candidate, {Slot::Normal});
        }
    }

    [[nodiscard]] bool isNamedForSet(const Candidate& candidate) const {
        return std::any_of(m_candidates.begin(), m_candidates.end(), [&](const Candidate& other) {
            return !other.file.name.uses.empty() && other.file.name.set == candidate.file.name.whole;
        });
    }

    void report(const Candidate& candidate) {
        if (candidate.failure)
            m_filling.broken << *candidate.failure;
        else if (!candidate.isUsed)
            m_filling.leftOut << Error{whyLeftOut(candidate), candidate.file.path};
    }

    [[nodiscard]] QString whyLeftOut(const Candidate& candidate) const {
        const TextureName& name = candidate.file.name;
        if (name.uses.empty())
            return name.isUnwanted || isNamedForSet(candidate)
                       ? tr("It is a preview, or a map that has no slot.")
                       : tr("Its name gives no role, and its pixels suit no empty slot.");
        if (candidate.image && candidate.look == ImageLook::FlatNormal)
            return tr("It is perfectly flat.");
        const Slot slot = name.uses.front().slot;
        const QString& winner = m_filling.maps[slot].path;
        return winner.isEmpty() ? tr("Its pixels do not suit its name.")
                                : tr("%1 fills the %2 slot.").arg(fileName(winner), slotInfo(slot).label);
    }

    const ImageReader& m_read;
    std::vector<Candidate> m_candidates;
    Candidate* m_flatNormal = nullptr;
    SlotFilling m_filling;
};

} // namespace

std::vector<Slot> SlotFilling::filledSlots() const {
    std::vector<Slot> filled;
    std::copy_if(allSlots.begin(), allSlots.end(), std::back_inserter(filled),
                 [&](Slot slot) { return !maps[slot].path.isEmpty(); });
    return filled;
}

SlotFilling fillSlots(const TextureSet& set, const ImageReader& read) {
    return Filler(set, read).fill();
}

SlotFilling fillOneSlot(const QString& path, Slot slot) {
    const TextureName name = readTextureName(path);
    SlotFilling filling;
    filling.maps[slot].path = path;
    // In a grey image every channel is right.
    for (const SlotUse& use : name.usesIfColored.empty() ? name.uses : name.usesIfColored)
        if (use.slot == slot)
            filling.maps[slot] = {path, use.channel, use.invert};
    if (slot == Slot::Normal)
        filling.convention = name.convention;
    if (slot == Slot::DetailNormal)
        filling.detailConvention = name.convention;
    return filling;
}

} // namespace relievo
