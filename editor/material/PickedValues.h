#pragma once

#include "editor/document/DocumentState.h"

namespace relievo {

/// The values of the parts that edits act on, for controls that show several at once.
class PickedValues {
public:
    explicit PickedValues(const DocumentState& state);

    /// The current part's, with the preview.
    [[nodiscard]] const Preset& current() const { return m_values.front(); }
    [[nodiscard]] const std::vector<Preset>& all() const { return m_values; }
    [[nodiscard]] bool isMixed(const Parameter& row) const;

private:
    std::vector<Preset> m_values;
};

} // namespace relievo
