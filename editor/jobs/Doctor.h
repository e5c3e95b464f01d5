#pragma once

#include "editor/jobs/BackgroundJob.h"
#include "materials/doctor/Diagnosis.h"
#include "materials/texture/Texture.h"

namespace relievo {

class Document;
class LiveAssets;
struct Model;

/// Checks the current normal map and the mesh in the background, whenever either loads or the way that the
/// map is read changes.
class Doctor : public QObject {
    Q_OBJECT

public:
    Doctor(const Document& document, const LiveAssets& live);

    /// None while there is no normal map, or it is being checked.
    [[nodiscard]] const std::optional<Diagnosis>& diagnosis() const { return m_diagnosis; }
    [[nodiscard]] const Findings& meshFindings() const { return m_meshFindings; }
    [[nodiscard]] bool isBusy() const {
        return m_mapJob.isRunning() || m_meshJob.isRunning() || m_evidenceJob.isRunning();
    }

    /// Makes the heat map of a finding, and keeps it fresh for as long as the map has that fault.
    void showEvidence(std::optional<Fault> fault);
    [[nodiscard]] std::optional<Fault> shownFault() const { return m_shownFault; }

Q_SIGNALS:
    void changed();
    void failed(const relievo::Error& error);
    /// Null to show none.
    void evidenceChanged(const relievo::SharedTexture& heatMap);

private:
    void checkMap();
    void checkModel();

    const Document& m_document;
    const LiveAssets& m_live;
    SharedImage m_map;
    MapUse m_use;
    std::weak_ptr<const Model> m_model;
    std::optional<Diagnosis> m_diagnosis;
    Findings m_meshFindings;
    std::optional<Fault> m_shownFault;
    BackgroundJob m_mapJob;
    BackgroundJob m_meshJob;
    BackgroundJob m_evidenceJob;
};

} // namespace relievo
