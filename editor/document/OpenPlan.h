#pragma once

#include "editor/document/ApplySources.h"
#include "editor/document/Document.h"

namespace relievo {

/// What became of opened files, and what the artist may want next.
struct OpenNotice {
    struct Offer {
        QString label;
        /// Open something else, change a setting, or open the same mesh with the other materials.
        std::variant<OpenRequest, Setting, MeshMaterials> action;
    };
    QString topic;
    bool isWarning = false;
    QString text;
    QStringList details;
    std::vector<Offer> offers;
    /// Too slight for a banner.
    bool isStatus = false;
};

struct OpenPlan {
    /// Unsaved work would be left behind, so the artist is asked first, and the plan made again.
    bool asksToDiscard = false;
    /// A new document, with no history, that comes before the edit.
    std::optional<Snapshot> start;
    /// None if the artist must first choose between the notices' offers.
    std::optional<DocumentState> edit;
    QString editText;
    /// Comes with the edit.
    std::optional<Baseline> baseline;
    QString recentFile;
    std::vector<OpenNotice> notices;
};

struct OpenContext {
    const Scratch& scratch;
    /// What a first start shows, while that may still be on screen.
    std::optional<Preset> sample;
    /// What takes the place of the sample's scene.
    Preview startScene;
    /// For new work that turns out to be PBR.
    Preview pbrStartScene;
    bool isDiscardConfirmed = false;
    /// The artist's choice, in place of the likely one.
    std::optional<MeshMaterials> meshMaterials;
};

/// What opening does to the window's document. It changes nothing.
Result<OpenPlan> planOpen(const Sources& sources, const Document& document, const OpenContext& context);

void carryOut(const OpenPlan& plan, Document& document);

} // namespace relievo
