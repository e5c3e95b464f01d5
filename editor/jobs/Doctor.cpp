#include "editor/jobs/Doctor.h"

#include "editor/document/Document.h"
#include "editor/jobs/LiveAssets.h"
#include "materials/doctor/Evidence.h"
#include "viewport/meshcheck/MeshCheck.h"
#include "viewport/meshfile/MeshFile.h"

namespace relievo {

Doctor::Doctor(const Document& document, const LiveAssets& live) : m_document(document), m_live(live) {
    const auto check = [this] {
        if (!m_live.isCurrent())
            return;
        checkMap();
        checkModel();
    };
    document.onChange(Change::Materials | Change::Selection, this, check);
    connect(&live, &LiveAssets::loaded, this, check);
    for (const BackgroundJob* job : {&m_mapJob, &m_meshJob, &m_evidenceJob})
        connect(job, &BackgroundJob::failed, this, [this](const Error& error) {
            Q_EMIT changed();
            Q_EMIT failed({tr("The check could not finish. %1").arg(error.cause)});
        });
}

void Doctor::checkMap() {
    const Material& material = m_document.state().material();
    const SharedTexture texture = m_live.assets().texture(material, Slot::Normal).value;
    const SharedImage map = texture ? texture->source : nullptr;
    if (map == m_map && normalMapUse(material) == m_use)
        return;
    m_map = map;
    m_use = normalMapUse(material);
    m_diagnosis.reset();
    if (map) {
        m_mapJob.start([map, use = m_use](Progress&) { return diagnose(*map, use); },
                       [this](Diagnosis diagnosis) {
                           m_diagnosis = std::move(diagnosis);
                           showEvidence(m_shownFault);
                       });
        Q_EMIT changed();
    } else {
        m_mapJob.abandon();
        showEvidence(std::nullopt);
    }
}

void Doctor::checkModel() {
    const SharedModel model = m_live.assets().model.value;
    if (std::exchange(m_model, model).lock() == model)
        return;
    m_meshFindings.clear();
    m_meshJob.abandon();
    if (!model->files.isEmpty()) // a built-in mesh is not the artist's to fix
        m_meshJob.start([model](Progress&) { return checkMesh(model->mesh, model->hasProjectedUvs); },
                        [this](Findings findings) {
                            m_meshFindings = std::move(findings);
                            Q_EMIT changed();
                        });
    Q_EMIT changed();
}

void Doctor::showEvidence(std::optional<Fault> fault) {
    m_shownFault = fault && m_diagnosis && findFault(m_diagnosis->findings, *fault) ? fault : std::nullopt;
    if (m_shownFault) {
        m_evidenceJob.start(
            [map = m_map, use = m_use, shown = *fault](Progress&) {
                return std::make_shared<Texture>(
                    makeTexture(std::make_shared<Image>(evidenceImage(*map, use, shown)), {}));
            },
            [this](const SharedTexture& heatMap) { Q_EMIT evidenceChanged(heatMap); });
    } else {
        m_evidenceJob.abandon();
        Q_EMIT evidenceChanged(nullptr);
    }
    Q_EMIT changed();
}

} // namespace relievo
