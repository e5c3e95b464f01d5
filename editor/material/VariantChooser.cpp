#include "editor/material/VariantChooser.h"

#include "editor/controls/Widgets.h"
#include "editor/document/Document.h"
#include "editor/document/ModelParts.h"
#include "editor/jobs/LiveAssets.h"
#include "editor/material/ParameterLine.h"
#include "viewport/mesh/Model.h"

#include <QLayout>

namespace relievo {

QWidget* makeVariantChooser(Document& document, const LiveAssets& live) {
    auto* line = new QWidget;
    QComboBox* box = makeComboBox(tr("Variant"));
    box->setObjectName("variant");
    fillLine(*line, tr("Variant"), tr("Your edits stay, but for the values that the variant changes."), box,
             nullptr);
    line->layout()->setContentsMargins(4, 0, 0, 6);
    const auto refresh = [&, line, box] {
        box->clear();
        box->addItem(tr("Default"), QString());
        if (const SharedModel& model = live.assets().model.value)
            for (const MaterialVariant& variant : model->variants)
                box->addItem(variant.name.simplified(), variant.name);
        box->setCurrentIndex(std::max(0, box->findData(document.state().preview.variant)));
        line->setVisible(box->count() > 1);
    };
    QObject::connect(box, &QComboBox::activated, line, [&, box] {
        DocumentState state = document.state();
        switchVariant(state, *live.assets().model.value, box->currentData().toString());
        document.edit(tr("Choose a variant"), state);
    });
    QObject::connect(&live, &LiveAssets::loaded, line, refresh);
    document.onChange(Change::Scene, line, refresh);
    line->hide();
    return line;
}

} // namespace relievo
