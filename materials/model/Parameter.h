#pragma once

#include "materials/model/Preset.h"

#include <functional>
#include <optional>
#include <variant>
#include <vector>

namespace relievo {

/// A choice is held as its key.
using Value = std::variant<bool, double, Pair, Color, QString, QStringList>;

enum class Kind { Toggle, Number, Pair, Color, Choice, Text, File, Names, Files };

/// The panel section that shows a row. Those from `Mesh` on hold the preview's rows.
enum class Group {
    Maps,
    Surface,
    Relief,
    Emission,
    Opacity,
    Layers,
    Tiling,
    Make,
    Mesh,
    Light,
    ExtraLights,
    Environment,
    Bloom,
    Picture,
    Overlays,
    Camera,
    Bake
};

struct Choice {
    QString key;
    QString label;
};

struct Range {
    double min = 0;
    double max = 1;
    /// The useful part, which a slider covers.
    double sliderMin = min;
    double sliderMax = max;
    bool logarithmic = false;
    /// An angle in degrees that takes any value.
    bool wraps = false;
    bool isWhole = false;
};

/// One row of the table that drives the file, `--set`, the panels, undo texts and the reference page.
struct Parameter {
    QString key;
    QString label;
    QString help;
    /// Empty unless PBR has another name for it.
    QString pbrLabel;
    Group group = Group::Surface;
    Kind kind = Kind::Number;
    Range range;
    /// A choice's values, or the built-in names that a file parameter takes beside paths.
    std::vector<Choice> choices;
    /// The texture slot that the row belongs to.
    std::optional<Slot> slot;
    /// Where one looks from and what at: saved, but neither an undo step nor a modification.
    bool isViewpoint = false;
    /// Seldom used, so a preset holds it only where it is set.
    bool isSparse = false;
    /// For one map's own tiling: the key of the material's row, which it follows until it is set.
    QString followedKey;
    /// Makes such a row follow again.
    std::function<void(Material&)> unset;
    /// False while other settings make the row irrelevant; panels then hide it.
    std::function<bool(const Preset&)> isUsed = [](const Preset&) { return true; };
    std::function<Value(const Preset&)> get;
    std::function<void(Preset&, const Value&)> set;

    [[nodiscard]] bool inPreview() const { return group >= Group::Mesh; }
    [[nodiscard]] const QString& labelIn(const Material& material) const {
        return material.shading == Shading::Pbr && !pbrLabel.isEmpty() ? pbrLabel : label;
    }
    [[nodiscard]] Value defaultValue() const;
    /// Whether the value differs from the default, or from the row that it follows.
    [[nodiscard]] bool isSetIn(const Preset& preset) const;
    /// Whether `text` is one of `choices`' keys.
    [[nodiscard]] bool offers(const QString& text) const;
};

/// Every row, in the file's order.
const std::vector<Parameter>& parameters();
/// Null for an unknown key.
const Parameter* findParameter(const QString& key);
/// For keys that the code itself names.
const Parameter& parameter(const QString& key);
QString nearestParameterKey(const QString& key);
QString groupLabel(Group group);

} // namespace relievo
