#include "editor/material/PickedValues.h"

#include <algorithm>

namespace relievo {

PickedValues::PickedValues(const DocumentState& state) : m_values{state.currentValues()} {
    for (const PartMaterial* part : state.targetParts())
        if (part->material != m_values.back().material)
            m_values.push_back({part->material, state.preview});
}

bool PickedValues::isMixed(const Parameter& row) const {
    return !row.inPreview() &&
           std::ranges::any_of(m_values, [&, first = row.get(current())](const Preset& values) {
               return row.get(values) != first;
           });
}

} // namespace relievo
