#pragma once

#include "editor/bake/BakeFlow.h"

namespace relievo {

class ViewportPanel;

/// Lays a bake over the 3D view: its coarse maps while it runs, and the aids of the Bake panel.
class BakeOverlay : public QObject {
    Q_OBJECT

public:
    struct Aids {
        bool showsShell = false;
        bool marksMisses = false;
        /// Shown unlit, in place of the material.
        std::optional<BakeMap> map;
        bool operator==(const Aids&) const = default;
    };

    BakeOverlay(BakeFlow& flow, LiveAssets& live, ViewportPanel& view);
    void setAids(const Aids& aids);

private:
    void refresh();
    void loadShownMap();
    void apply(Scene& scene) const;

    BakeFlow& m_flow;
    LiveAssets& m_live;
    ViewportPanel& m_view;
    Aids m_aids;
    /// From the files, by material.
    std::map<int, SharedTexture> m_shownMaps;
    BackgroundJob m_job;
};

} // namespace relievo
