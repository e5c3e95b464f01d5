#include "editor/jobs/Doctor.h"

#include "editor/document/Document.h"
#include "editor/jobs/LiveAssets.h"
#include "materials/doctor/Evidence.h"
#include "materials/model/EngineRules.h"
#include "materials/project/MapCheck.h"
#include "materials/project/ProjectIndex.h"
#include "viewport/meshcheck/MeshCheck.h"
#include "viewport/meshfile/MeshFile.h"

namespace relievo {

Doctor::Doctor(const Document& document, LiveAssets& live) : m_document(document), m_live(live) {
    const auto check = [this] {
        if (!m_live.isCurrent())
            return;
        checkMap();
        checkModel();
    };
    document.onChange(Change::Materials | Change::Selection | Change::Scene, this, check);
    connect(&live, &LiveAssets::loaded, this, check);
    for (const BackgroundJob* job : {&m_mapJob, &m_meshJob, &m_evidenceJob})
        connect(job, &BackgroundJob::failed, this, [this](const Error& error) {
            Q_EMIT changed();
            Q_EMIT failed({tr("The check could not finish. %1").arg(error.cause)});
        });
}

Doctor::Subject Doctor::subject() const {
    const Material& material = m_document.state().material();
    const auto imageIn = [&](Slot slot) {
        const SharedTexture texture = m_live.assets().texture(material, slot).value;
        return texture && !isMadeFromPhoto(material, slot) ? texture->source : nullptr;
    };
    const auto mapIn = [&](Slot slot) {
        Subject::NormalMap map{material.maps[slot].path, imageIn(slot), normalMapUse(material, slot)};
        map.use.shipped = rulesOf(m_document.state().preview.engine).green;
        return map;
    };
    Subject subject{
        mapIn(Slot::Normal), mapIn(Slot::DetailNormal), {imageIn(Slot::Height), imageIn(Slot::Occlusion)}};
    subject.main.use.reliefs = reliefsOf(material);
    return subject;
}

void Doctor::checkAgain() {
    m_subject = {};
    if (m_live.isCurrent())
        checkMap();
}

void Doctor::checkMap() {
    if (const Subject now = subject(); std::exchange(m_subject, now) == now)
        return;
    m_diagnosis.reset();
    m_detailFindings.clear();
    const auto check = [&cache = m_live.cache()](const Subject::NormalMap& map) {
        if (!map.image)
            return CheckedMap{.isNormalMap = false};
        MapTarget target = ProjectIndex().describe(map.path);
        const MapUse around = std::exchange(target.use, map.use);
        target.claim = Claim::Certain;
        target.use.imported = around.imported;
        target.use.shipped = around.shipped ? around.shipped : map.use.shipped;
        if (target.use.reliefs.empty())
            target.use.reliefs = around.reliefs;
        Result<CheckedMap> checked = relievo::checkMap(
            target, [&](const QString& path) { return path == map.path ? map.image : cache.image(path); });
        if (!checked)
            throw std::bad_alloc(); // its one way to fail, with the image in memory
        return *checked;
    };
    if (!m_subject.main.image && !m_subject.detail.image) {
        m_mapJob.abandon();
        return showEvidence(std::nullopt);
    }
    m_mapJob.start(
        [check, maps = m_subject](Progress&) { return std::pair(check(maps.main), check(maps.detail)); },
        [this](const std::pair<CheckedMap, CheckedMap>& checked) {
            m_use = checked.first.use;
            if (checked.first.isNormalMap)
                m_diagnosis = checked.first.diagnosis;
            m_detailFindings = checked.second.diagnosis.findings;
            showEvidence(m_shownFault);
        });
    Q_EMIT changed();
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
            [map = m_subject.main.image, use = m_use, shown = *fault](Progress&) {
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
