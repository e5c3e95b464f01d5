#include "editor/make/NormalMapTools.h"

#include "editor/controls/Dialogs.h"
#include "editor/controls/Messages.h"
#include "editor/controls/Widgets.h"
#include "editor/document/Document.h"
#include "editor/files/Writing.h"
#include "editor/jobs/Doctor.h"
#include "editor/jobs/LiveAssets.h"
#include "materials/image/ImageEncoder.h"
#include "materials/model/EngineRules.h"
#include "materials/project/MapFix.h"

#include <QDir>
#include <QPushButton>
#include <QVBoxLayout>

namespace relievo {
namespace {

bool isBump(const LoadedMaterial& loaded) {
    return loaded.textures[Slot::Normal] &&
           loaded.textures[Slot::Normal]->normals == Texture::Normals::FromHeight;
}

Status write(const Image& image, const QString& path) {
    const Result<Depth> depth = storedDepth(image.depth(), path);
    if (depth && (*depth < image.depth() || fileExtension(path).startsWith("jp")))
        return Error{tr("This format would lose some of the map's precision. End the name in .%1.")
                         .arg(image.depth() == Depth::Float ? "exr" : "png"),
                     path};
    return writeImage(image, path);
}

} // namespace

NormalMapTools::NormalMapTools(Document& document, LiveAssets& live, const Doctor& doctor,
                               BackgroundJob& writing, const Dialogs& dialogs, const Messages& messages)
    : m_document(document), m_live(live), m_doctor(doctor), m_writing(writing), m_dialogs(dialogs),
      m_messages(messages), m_fixedCopy(new QWidget), m_green(makeComboBox(tr("Green in saved maps"))) {
    makeColumn(this, 4);
    QVBoxLayout* fixing = makeColumn(m_fixedCopy, 4, {4, 4, 4, 4});
    m_green->setObjectName("saved_green");
    m_green->addItems(
        {tr("Choose green for me"), tr("Save as OpenGL (green up)"), tr("Save as DirectX (green down)")});
    fixing->addWidget(m_green);
    m_saveNormals = addButton("save_normals", tr("Save fixed copy..."),
                              tr("Writes a new file at the source's precision. The source stays as it is."),
                              [this] { save(DerivedMap::Normals); });
    fixing->addWidget(m_saveNormals);
    fixing->addWidget(m_repairs = makeParagraph({}, "quiet"));
    m_repairs->setObjectName("copy_repairs");
    m_previewHeight =
        addButton("preview_height", tr("Show height from normals"),
                  tr("Derives the height map, which parallax can use too, and shows it on the mesh."),
                  [this] { previewHeight(); });
    addButton("save_height", tr("Save height from normals..."),
              tr("Writes a 16-bit height map, from black at the lowest point to white at the highest."),
              [this] { save(DerivedMap::Height); });
    addButton("save_occlusion", tr("Save occlusion from normals..."),
              tr("Writes how much sky each texel of that height sees."),
              [this] { save(DerivedMap::Occlusion); });
    addButton("save_curvature", tr("Save curvature from normals..."),
              tr("Writes ridges light and creases dark, for masks of wear and dirt."),
              [this] { save(DerivedMap::Curvature); });
    m_saveFromHeight =
        addButton("save_from_height", tr("Save normals from height..."),
                  tr("For a grey bump map in the normal slot."), [this] { save(DerivedMap::Normals); });
    m_saveBlend = addButton(
        "save_blend", tr("Save blend with the detail map..."),
        tr("Writes the normal map and the detail normal map as one. Fill the Detail normal slot first."),
        [this] { save(DerivedMap::Blend); });
    document.onChange(Change::Materials | Change::Selection, this, [this] { refresh(); });
    document.onChange(Change::Scene, this, [this] { followEngine(); });
    connect(&live, &LiveAssets::loaded, this, &NormalMapTools::refresh);
    connect(&doctor, &Doctor::changed, this, &NormalMapTools::refresh);
    connect(m_green, &QComboBox::currentIndexChanged, this, &NormalMapTools::refresh);
    connect(&m_writing, &BackgroundJob::runningChanged, this, &NormalMapTools::refresh);
}

QPushButton* NormalMapTools::addButton(const char* name, const QString& text, const QString& tip,
                                       const std::function<void()>& run) {
    QPushButton* button = makeButton(name, text, tip, this, run);
    layout()->addWidget(button);
    return button;
}

LoadedMaterial NormalMapTools::shownMaterial() const {
    return loadedMaterial(m_document.state().material(), m_live.assets());
}

LoadedMaterial NormalMapTools::fixedMaterial() const {
    LoadedMaterial fixed = shownMaterial();
    if (const std::optional<Diagnosis>& diagnosis = m_doctor.diagnosis()) {
        Material& material = fixed.material;
        const FixPlan plan = planFix(*diagnosis, m_doctor.use(), {}, {.fixesNotes = true});
        if (plan.changesPixels)
            setRepairs(material, plan.repairs);
        // An artist who has set green against a guess knows better.
        if (diagnosis->verdict.certainty == Certainty::Sure)
            material.normalConvention = diagnosis->verdict.convention.value_or(material.normalConvention);
    }
    return fixed;
}

Convention NormalMapTools::wantedGreen(DerivedMap which) const {
    const LoadedMaterial shown = shownMaterial();
    if (m_green->currentIndex() > 0)
        return Convention(m_green->currentIndex() - 1);
    return which == DerivedMap::Normals && !isBump(shown)
               ? m_doctor.use().shipped.value_or(shown.material.normalConvention)
               : shown.material.normalConvention;
}

QStringList NormalMapTools::changesOfCopy() const {
    const Preset fixed{fixedMaterial().material};
    QStringList changes;
    for (const char* key : {"normal_undo_gamma", "normal_x_in_alpha", "normal_rebuild_z", "normal_flip_red",
                            "normal_renormalize", "normal_recenter"})
        if (parameter(key).get(fixed) != parameter(key).defaultValue())
            changes << parameter(key).label;
    if (const Convention wanted = wantedGreen(DerivedMap::Normals); wanted != fixed.material.normalConvention)
        changes << tr("Flip green to %1").arg(conventionLabel(wanted));
    return changes;
}

void NormalMapTools::refresh() {
    if (!m_live.isCurrent())
        return;
    const LoadedMaterial shown = shownMaterial();
    setEnabled(shown.textures[Slot::Normal] && !m_writing.isRunning());
    m_fixedCopy->setEnabled(isEnabled());
    m_saveFromHeight->setEnabled(isBump(shown));
    const QStringList changes = changesOfCopy();
    m_saveNormals->setEnabled(!isBump(shown) && m_doctor.diagnosis() && !changes.isEmpty());
    m_repairs->setVisible(!isBump(shown) && m_doctor.diagnosis());
    m_repairs->setText(changes.isEmpty() ? tr("A copy would be the same as the file.")
                                         : tr("The copy gets: %1.").arg(changes.join("; ")));
    m_previewHeight->setEnabled(!shown.textures[Slot::Height]);
    m_saveBlend->setEnabled(shown.textures[Slot::DetailNormal] != nullptr);
}

void NormalMapTools::followEngine() {
    const Engine engine = m_document.state().preview.engine;
    if (std::exchange(m_engine, engine) != engine)
        m_green->setCurrentIndex(engine == Engine::Reference ? 0 : 1 + int(rulesOf(engine).green));
}

void NormalMapTools::previewHeight() {
    m_document.set(parameter("height_from_normals"), true);
    m_document.set(parameter("view"), QString("height"));
}

void NormalMapTools::save(DerivedMap which) {
    const LoadedMaterial shown = which == DerivedMap::Normals ? fixedMaterial() : shownMaterial();
    if (!shown.textures[Slot::Normal] || (which == DerivedMap::Blend && !shown.textures[Slot::DetailNormal]))
        return m_messages.showStatus(tr("The maps are still loading. Try again in a moment."));
    const Convention wanted = wantedGreen(which);
    const QFileInfo source(textureRequest(shown.material, Slot::Normal).path);
    const bool isFloat = shown.textures[Slot::Normal]->source->depth() == Depth::Float;
    const QString kind = which == DerivedMap::Height      ? "_height"
                         : which == DerivedMap::Occlusion ? "_occlusion"
                         : which == DerivedMap::Curvature ? "_curvature"
                         : which == DerivedMap::Blend     ? "_blend"
                         : isBump(shown)                  ? "_normal"
                                                          : "_fixed";
    const QString green =
        (which != DerivedMap::Normals && which != DerivedMap::Blend) || m_green->currentIndex() == 0 ? ""
        : wanted == Convention::OpenGl                                                               ? "_gl"
                                                                                                     : "_dx";
    const QString name = source.completeBaseName() + kind + green + (isFloat ? ".exr" : ".png");
    const bool isArtists =
        !isBundled(source.filePath()) && !m_live.cache().scratch().holds(source.filePath());
    const QString path = m_dialogs.askWhereToSave(
        tr("Save the map"), isArtists ? source.dir().filePath(name) : name, {"png", "tga", "tif", "exr"});
    if (path.isEmpty() || !mayStartWriting(m_writing, m_messages))
        return;
    if (!firstAmong({path}, m_live.assets().files()).isEmpty())
        return m_messages.showProblem({tr("The material reads this file, and would apply its settings "
                                          "to the result a second time. Choose a new name."),
                                       path});

    m_messages.showStatus(tr("Saving %1...").arg(fileName(path)));
    m_writing.start(
        [shown, which, wanted, path](Progress&) { return write(deriveMap(shown, which, wanted), path); },
        [this, path](const Status& written) {
            if (written)
                m_messages.showStatus(tr("Saved %1").arg(fileName(path)));
            else
                m_messages.showProblem(written.error());
        });
}

} // namespace relievo
