#pragma once

#include "materials/model/Preset.h"

#include <QWidget>

class QComboBox;

namespace relievo {

/// Chooses whose tiling the panel shows: that of all the maps, or one map's own.
class TilingMapChooser : public QWidget {
    Q_OBJECT

public:
    TilingMapChooser();

    /// None for all the maps.
    [[nodiscard]] std::optional<Slot> chosen() const;
    /// Lists the slots that any of these fill.
    void showMapsOf(const std::vector<Preset>& parts);

Q_SIGNALS:
    void chosenChanged();

private:
    QComboBox* m_box;
};

} // namespace relievo
