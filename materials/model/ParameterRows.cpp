#include "materials/model/ParameterRows.h"

#include <limits>

namespace relievo {

Parameter& ParameterRows::startRow(const QString& key, const QString& label, const QString& help) {
    m_rows.push_back(
        {.key = key,
         .label = label,
         .help = help,
         .group = m_group,
         .isSparse = m_group == Group::Layers || m_group == Group::Make || m_group == Group::Bake});
    return m_rows.back();
}

ParameterRows& ParameterRows::range(const Range& range) {
    m_rows.back().range = range;
    return *this;
}

ParameterRows& ParameterRows::labelledUnderPbr(const QString& label) {
    m_rows.back().pbrLabel = label;
    return *this;
}

ParameterRows& ParameterRows::angle() {
    constexpr double any = std::numeric_limits<double>::max();
    return range({.min = -any, .max = any, .sliderMin = -180, .sliderMax = 180, .wraps = true});
}

ParameterRows& ParameterRows::choices(const std::vector<Choice>& choices) {
    Parameter& row = m_rows.back();
    row.kind = Kind::Choice;
    row.choices = choices;
    row.get = [choices, getIndex = row.get](const Preset& preset) {
        return Value(choices.at(std::size_t(std::get<double>(getIndex(preset)))).key);
    };
    row.set = [choices, setIndex = row.set](Preset& preset, const Value& value) {
        for (std::size_t index = 0; index < choices.size(); ++index)
            if (choices[index].key == std::get<QString>(value))
                setIndex(preset, double(index));
    };
    return *this;
}

ParameterRows& ParameterRows::file(const std::vector<Choice>& builtIns) {
    m_rows.back().kind = Kind::File;
    m_rows.back().choices = builtIns;
    return *this;
}

ParameterRows& ParameterRows::files() {
    m_rows.back().kind = Kind::Files;
    return *this;
}

ParameterRows& ParameterRows::viewpoint() {
    m_rows.back().isViewpoint = true;
    return *this;
}

ParameterRows& ParameterRows::sparse(bool isSparse) {
    m_rows.back().isSparse = isSparse;
    return *this;
}

ParameterRows& ParameterRows::usedWhen(const std::function<bool(const Preset&)>& isUsed) {
    m_rows.back().isUsed = isUsed;
    return *this;
}

} // namespace relievo
