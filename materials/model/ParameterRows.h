#pragma once

#include "materials/model/Parameter.h"
#include "materials/model/Slots.h"

#include <algorithm>
#include <type_traits>
#include <utility>

namespace relievo {

/// Builds the parameter table: `add` starts a row, and the calls chained to it complete that row.
class ParameterRows {
public:
    void startGroup(Group group) { m_group = group; }

    /// `field` gives a reference to the value in a preset.
    template <class T, class Field>
    ParameterRows& addField(const QString& key, const QString& label, const QString& help, Field field) {
        Parameter& row = startRow(key, label, help);
        if constexpr (std::is_enum_v<T>) {
            // By index, until `choices` wraps these to speak in keys.
            row.get = [field](const Preset& preset) { return Value(double(int(field(preset)))); };
            row.set = [field](Preset& preset, const Value& value) {
                field(preset) = T(int(std::get<double>(value)));
            };
        } else {
            row.kind = std::is_same_v<T, bool>      ? Kind::Toggle
                       : std::is_same_v<T, double>  ? Kind::Number
                       : std::is_same_v<T, Pair>    ? Kind::Pair
                       : std::is_same_v<T, Color>   ? Kind::Color
                       : std::is_same_v<T, QString> ? Kind::Text
                                                    : Kind::Names;
            row.get = [field](const Preset& preset) { return Value(field(preset)); };
            row.set = [field](Preset& preset, const Value& value) { field(preset) = std::get<T>(value); };
        }
        return *this;
    }

    template <class T>
    ParameterRows& add(const QString& key, T Material::*member, const QString& label, const QString& help) {
        return addField<T>(
            key, label, help, [member](auto& preset) -> auto& { return preset.material.*member; });
    }
    template <class T>
    ParameterRows& add(const QString& key, T Preview::*member, const QString& label, const QString& help) {
        return addField<T>(
            key, label, help, [member](auto& preset) -> auto& { return preset.preview.*member; });
    }
    template <class T>
    ParameterRows& add(const QString& key, T BakeRecipe::*member, const QString& label, const QString& help) {
        return addField<T>(
            key, label, help, [member](auto& preset) -> auto& { return preset.preview.bake.*member; });
    }
    template <class T>
    ParameterRows& add(const QString& key, Slot slot, T Map::*member, const QString& label,
                       const QString& help) {
        addField<T>(
            key, label, help, [=](auto& preset) -> auto& { return preset.material.maps[slot].*member; });
        m_rows.back().slot = slot;
        return *this;
    }
    /// One map's own value for the row `key`, which must have been added.
    template <class T>
    ParameterRows& addOwn(const QString& key, Slot slot, std::optional<T> OwnTiling::*own,
                          T Material::*shared) {
        Parameter row = *std::ranges::find(m_rows, key, &Parameter::key);
        row.followedKey = std::exchange(row.key, slotInfo(slot).stem + '_' + key);
        row.slot = slot;
        row.isSparse = true;
        row.isUsed = Parameter().isUsed;
        row.get = [=, choices = row.choices](const Preset& preset) {
            const auto found = preset.material.ownTilings.find(slot);
            const bool isOwn = found != preset.material.ownTilings.end() && found->second.*own;
            const T value = isOwn ? (found->second.*own).value_or(T()) : preset.material.*shared;
            if constexpr (std::is_enum_v<T>)
                return Value(choices.at(std::size_t(value)).key);
            else
                return Value(value);
        };
        row.set = [=, setShared = row.set](Preset& preset, const Value& value) {
            const T before = preset.material.*shared;
            setShared(preset, value);
            preset.material.ownTilings[slot].*own = std::exchange(preset.material.*shared, before);
        };
        row.unset = [=](Material& material) {
            (material.ownTilings[slot].*own).reset();
            if (material.ownTilings[slot] == OwnTiling())
                material.ownTilings.erase(slot);
        };
        m_rows.push_back(std::move(row));
        return *this;
    }

    ParameterRows& range(const Range& range);
    ParameterRows& labelledUnderPbr(const QString& label);
    ParameterRows& angle();
    /// In the order of the member's enumeration.
    ParameterRows& choices(const std::vector<Choice>& choices);
    ParameterRows& file(const std::vector<Choice>& builtIns = {});
    ParameterRows& files();
    ParameterRows& viewpoint();
    ParameterRows& sparse(bool isSparse = true);
    ParameterRows& usedWhen(const std::function<bool(const Preset&)>& isUsed);

    std::vector<Parameter> take() { return std::move(m_rows); }

private:
    Parameter& startRow(const QString& key, const QString& label, const QString& help);

    std::vector<Parameter> m_rows;
    Group m_group = Group::Surface;
};

inline bool isPbr(const Preset& preset) {
    return preset.material.shading == Shading::Pbr;
}

void addMaterialRows(ParameterRows& rows);
void addLayerRows(ParameterRows& rows);
void addTilingRows(ParameterRows& rows);
void addMakeRows(ParameterRows& rows);
void addPreviewRows(ParameterRows& rows);
void addBakeRows(ParameterRows& rows);

std::vector<Choice> engineChoices();

} // namespace relievo
