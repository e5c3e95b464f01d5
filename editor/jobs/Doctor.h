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
    Doctor(const Document& document, LiveAssets& live);

    /// The project's settings or import files may have changed.
    void checkAgain();

    /// None while there is no normal map, or it is being checked.
    [[nodiscard]] const std::optional<Diagnosis>& diagnosis() const { return m_diagnosis; }
    /// Of the normal map, once there is a diagnosis.
    [[nodiscard]] const MapUse& use() const { return m_use; }
    [[nodiscard]] const Findings& detailFindings() const { return m_detailFindings; }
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
    /// All that a check of the maps depends on, but for the files around them.
    struct Subject {
        struct NormalMap {
            QString path;
            SharedImage image;
            MapUse use;
            bool operator==(const NormalMap&) const = default;
        };
        NormalMap main;
        NormalMap detail;
        /// Their pixels tell when the set's maps have been saved again.
        std::vector<SharedImage> reliefs;
        bool operator==(const Subject&) const = default;
    };
    [[nodiscard]] Subject subject() const;
    void checkMap();
    void checkModel();

    const Document& m_document;
    LiveAssets& m_live;
    Subject m_subject;
    /// With what the project and the set add.
    MapUse m_use;
    Findings m_detailFindings;
    std::weak_ptr<const Model> m_model;
    std::optional<Diagnosis> m_diagnosis;
    Findings m_meshFindings;
    std::optional<Fault> m_shownFault;
    BackgroundJob m_mapJob;
    BackgroundJob m_meshJob;
    BackgroundJob m_evidenceJob;
};

} // namespace relievo
