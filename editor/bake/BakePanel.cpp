#include "editor/bake/BakePanel.h"

#include "editor/bake/BakeMeshList.h"
#include "editor/bake/BakeReportView.h"
#include "editor/controls/Widgets.h"
#include "editor/document/Document.h"
#include "editor/material/ParameterLine.h"
#include "editor/material/PickedValues.h"
#include "editor/picture/ViewportPanel.h"
#include "materials/model/EngineRules.h"

#include <QAbstractSpinBox>
#include <QCheckBox>
#include <QGridLayout>
#include <QProgressBar>
#include <QPushButton>

namespace relievo {
namespace {

QString sizeText(const Pair& size) {
    return QString("%1 \u00D7 %2").arg(size.x).arg(size.y);
}

/// The maps are for that engine, so the view and green follow.
Parameter engineRow() {
    Parameter row = parameter("bake_engine");
    row.set = [set = row.set](Preset& preset, const Value& value) {
        set(preset, value);
        preset.preview.engine = preset.preview.bake.engine;
        preset.preview.bake.convention = rulesOf(preset.preview.engine).green;
    };
    return row;
}

} // namespace

BakePanel::BakePanel(Document& document, LiveAssets& live, BakeFlow& flow, ViewportPanel& view,
                     const Dialogs& dialogs)
    : m_document(document), m_flow(flow), m_view(view), m_dialogs(dialogs), m_overlay(flow, live, view) {
    makeColumn(this, 6);
    document.onChange(Change::Mesh | Change::Scene | Change::File, this, [this] { refresh(); });
    connect(&flow, &BakeFlow::changed, this, &BakePanel::refresh);
    connect(&view, &ViewportPanel::comparisonChanged, this, &BakePanel::refresh);
    m_poll.setInterval(200);
    connect(&m_poll, &QTimer::timeout, this, &BakePanel::showProgress);
}

void BakePanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void BakePanel::hideEvent(QHideEvent* /*event*/) {
    m_overlay.setAids({});
}

QWidget* BakePanel::makeInvitation() {
    auto* invitation = new QWidget;
    QVBoxLayout* column = makeColumn(invitation, 8, {4, 4, 4, 4});
    column->addWidget(makeParagraph(tr("Drop a low mesh and its sculpt together, named like chair_low and "
                                       "chair_high, and the sculpt's detail is baked into a normal map.")));
    column->addWidget(makeParagraph(tr("Or open the low mesh, and then:"), "quiet"));
    column->addWidget(makeButton("bake_choose", tr("Choose its sculpt..."),
                                 tr("Bakes the open mesh from one or more high meshes."), this,
                                 [this] { addSculpts(m_document, m_dialogs); }));
    column->addWidget(
        makeButton("bake_itself", tr("Bake it from itself"),
                   tr("For occlusion and the other maps of a mesh that has no sculpt."), this, [this] {
                       editRecipe(m_document, tr("Bake the mesh from itself"), [](BakeRecipe& recipe) {
                           recipe = {.isOn = true, .bakes = {}};
                           recipe.bakes[std::size_t(BakeMap::Occlusion)] = true;
                       });
                   }));
    return invitation;
}

QWidget* BakePanel::makeProgressLine() {
    auto* line = new QWidget;
    auto* grid = new QGridLayout(line);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    m_run = makeButton("bake_run", {},
                       tr("A bake also starts by itself when the recipe changes or a mesh is saved."), this,
                       [this] { m_flow.job().isRunning() ? m_flow.cancel() : m_flow.bakeAndShow(); });
    m_run->setFixedWidth(fontMetrics().horizontalAdvance(tr("Bake again")) + 28);
    m_progress = new QProgressBar;
    m_progress->setFixedHeight(4);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Baking"));
    grid->addWidget(m_state = new ElidedLabel("", Qt::ElideRight), 0, 0);
    grid->addWidget(m_progress, 1, 0);
    grid->addWidget(m_run, 0, 1, 2, 1);
    m_state->setObjectName("bake_state");
    return line;
}

QWidget* BakePanel::makeMapChoices() {
    auto* choices = new QWidget;
    auto* grid = new QGridLayout(choices);
    grid->setContentsMargins(0, 2, 0, 2);
    grid->setVerticalSpacing(3);
    for (int index = 0; index < int(bakeMapCount); ++index) {
        const Parameter& row = parameter("bake_" + bakeMapInfo(BakeMap(index)).key);
        grid->addWidget(m_maps[index] = makeCheckBox(row.key, row.label, row.help), index / 3, index % 3);
        connect(m_maps[index], &QCheckBox::clicked, this, [this, &row](bool isOn) {
            if (isOn || m_document.state().preview.bake.maps().size() > 1)
                m_document.set(row, isOn);
            refresh(); // the last map stays
        });
    }
    return choices;
}

QWidget* BakePanel::makeSizeLine() {
    const Parameter& row = parameter("bake_size");
    m_size = makeComboBox(row.label);
    m_size->setObjectName(row.key);
    for (const QSize size : {QSize(256, 256),
                             {512, 512},
                             {1024, 512},
                             {1024, 1024},
                             {2048, 1024},
                             {2048, 2048},
                             {4096, 2048},
                             {4096, 4096},
                             {8192, 8192}})
        m_size->addItem(sizeText({double(size.width()), double(size.height())}), size);
    connect(m_size, &QComboBox::activated, this, [this, &row] {
        const QSizeF size = m_size->currentData().toSize();
        m_document.set(row, Pair{size.width(), size.height()});
    });
    auto* line = new QWidget;
    fillLine(*line, row.label, row.help, m_size, nullptr);
    return line;
}

QWidget* BakePanel::makeAids() {
    auto* aids = new QWidget;
    QVBoxLayout* column = makeColumn(aids, 4);
    auto* line = new QWidget;
    m_shownMap = makeComboBox(tr("Show"));
    m_shownMap->setObjectName("bake_show");
    fillLine(*line, tr("Show"), tr("The lit material, or one of the baked maps on the mesh."), m_shownMap,
             nullptr);
    column->addWidget(line);
    auto* boxes = new QHBoxLayout;
    column->addLayout(boxes);
    boxes->addWidget(m_shell = makeCheckBox("bake_shell", tr("Shell"),
                                            tr("Shows where the rays start. The sculpt must lie inside it."),
                                            true));
    boxes->addWidget(m_misses =
                         makeCheckBox("bake_misses", tr("Misses"),
                                      tr("Marks in red the texels whose rays found no sculpt."), true));
    boxes->addWidget(m_compare = makeCheckBox("bake_compare", tr("Compare"),
                                              tr("Splits the view between the baked mesh and the sculpt.")));
    connect(m_shownMap, &QComboBox::activated, this, &BakePanel::applyAids);
    for (QCheckBox* box : {m_shell, m_misses})
        connect(box, &QCheckBox::clicked, this, &BakePanel::applyAids);
    connect(m_compare, &QCheckBox::clicked, this,
            [this](bool isOn) { m_view.compare(isOn ? Comparison::Sculpt : Comparison::Off); });
    return aids;
}

void BakePanel::addLine(const Parameter& row, QWidget& parent) {
    parent.layout()->addWidget(m_lines.emplace_back(&row, new ParameterLine(row, m_document)).second);
}

void BakePanel::makeRecipe() {
    layout()->addWidget(m_recipe = new QWidget);
    QVBoxLayout* column = makeColumn(m_recipe, 4, {4, 0, 0, 0});
    column->addWidget(makeProgressLine());
    column->addWidget(makeAids());
    QWidget* maps = addSection(*m_recipe, tr("Maps"), true)->parentWidget();
    maps->layout()->addWidget(makeMapChoices());
    maps->layout()->addWidget(makeSizeLine());
    addLine(parameter("bake_samples"), *maps);
    addLine(parameter("bake_rays"), *maps);
    addLine(m_ownRows.emplace_back(parameter("bake_distance")), *maps);
    m_lines.back().second->findChild<QAbstractSpinBox*>()->setSpecialValueText(tr("Auto"));
    addLine(m_ownRows.emplace_back(engineRow()), *maps);
    QWidget* meshes = addSection(*m_recipe, tr("Meshes"), true)->parentWidget();
    meshes->layout()->addWidget(m_meshes = new BakeMeshList(m_document, m_dialogs));
    meshes->layout()->addWidget(m_report = new BakeReportView);
    QWidget* more = addSection(*m_recipe, tr("More settings"), false)->parentWidget();
    addLine(m_ownRows.emplace_back(parameter("bake_occlusion_distance")), *more);
    m_lines.back().second->findChild<QAbstractSpinBox*>()->setSpecialValueText(tr("All"));
    for (const char* key : {"bake_convention", "bake_match", "bake_padding", "bake_depth", "bake_udim"})
        addLine(parameter(key), *more);
    more->layout()->addWidget(makeButton(
        "bake_remove", tr("Stop baking this mesh"), tr("Takes the recipe out of the preset. The maps stay."),
        this, [this] {
            editRecipe(m_document, tr("Remove the recipe"), [](BakeRecipe& recipe) { recipe = {}; });
        }));
}

/// A distance is in the mesh's units, which may be metres or millimetres.
void BakePanel::fitDistanceSliders() {
    if (const PreparedBake& bake = m_flow.prepared(); bake.baker)
        for (Parameter& row : m_ownRows)
            row.range.sliderMax =
                lengthText(bake.baker->scene()->inFileUnits(row.key == "bake_distance" ? 0.3F : 2))
                    .toDouble();
}

void BakePanel::refresh() {
    if (!isVisible())
        return;
    const Preview& preview = m_document.state().preview;
    const BakeRecipe& recipe = preview.bake;
    const bool isOn = recipe.isOn && isFileSource(preview.mesh);
    if (!m_invitation)
        layout()->addWidget(m_invitation = makeInvitation());
    if (isOn && !m_recipe)
        makeRecipe();
    m_invitation->setVisible(!isOn);
    for (QPushButton* button : m_invitation->findChildren<QPushButton*>())
        button->setEnabled(isFileSource(preview.mesh));
    if (m_recipe)
        m_recipe->setVisible(isOn);
    if (!isOn)
        return m_overlay.setAids({});

    fitDistanceSliders();
    const PickedValues values(DocumentState{.preview = preview});
    for (const auto& [row, line] : m_lines) {
        line->showValues(values);
        line->setEnabled(row->isUsed(values.current()));
    }
    const QVariant shown = m_shownMap->currentData();
    m_shownMap->clear();
    m_shownMap->addItem(tr("The material"));
    for (std::size_t index = 0; index < bakeMapCount; ++index) {
        m_maps[index]->setChecked(recipe.bakes[index]);
        if (recipe.bakes[index])
            m_shownMap->addItem(bakeMapInfo(BakeMap(index)).label, int(index));
    }
    m_shownMap->setCurrentIndex(std::max(0, m_shownMap->findData(shown)));
    if (m_size->findText(sizeText(recipe.size)) < 0)
        m_size->addItem(sizeText(recipe.size), QSize(int(recipe.size.x), int(recipe.size.y)));
    m_size->setCurrentText(sizeText(recipe.size));
    m_compare->setChecked(m_view.comparison() == Comparison::Sculpt);
    m_meshes->showRecipe(recipe);
    m_report->showReport(m_flow.report(), m_flow.prepared().warnings);
    showProgress();
    applyAids();
    QMetaObject::invokeMethod(&m_flow, &BakeFlow::inspect, Qt::QueuedConnection);
}

void BakePanel::showProgress() {
    using enum BakeFlow::Stage;
    const BakeFlow::Stage stage = m_flow.stage();
    const bool isRunning = stage == Reading || stage == Baking;
    const qsizetype warnings =
        m_flow.report() ? std::ssize(m_flow.report()->findings()) + m_flow.prepared().warnings.size() : 0;
    const QString done = warnings > 1                  ? tr("Baked, with %1 warnings below").arg(warnings)
                         : warnings == 1               ? tr("Baked, with a warning below")
                         : m_document.path().isEmpty() ? tr("Baked. Save to keep the maps.")
                                                       : tr("Baked beside the preset");
    m_state->setText(stage == Reading   ? tr("Reading the meshes...")
                     : stage == Baking  ? tr("Baking...")
                     : stage == Done    ? done
                     : stage == Stopped ? tr("Cancelled. The files are as they were.")
                     : stage == Failed  ? tr("The bake failed")
                                        : tr("The maps are as last baked"));
    m_run->setText(isRunning ? tr("Cancel") : tr("Bake again"));
    m_progress->setValue(isRunning ? int(100 * std::max(0.0F, m_flow.job().fraction())) : 0);
    if (isRunning != m_poll.isActive())
        isRunning ? m_poll.start() : m_poll.stop();
}

void BakePanel::applyAids() {
    const QVariant map = m_shownMap->currentData();
    m_overlay.setAids({m_shell->isChecked() && !map.isValid(), m_misses->isChecked(),
                       map.isValid() ? std::optional(BakeMap(map.toInt())) : std::nullopt});
}

} // namespace relievo
