#pragma once

#include "materials/model/Preset.h"

#include <QWidget>

#include <optional>

namespace relievo {

/// What is drawn over the picture without being part of it: the light's marker and the comparison's divider.
class ViewportMarks : public QWidget {
public:
    explicit ViewportMarks(QWidget* parent);

    /// None hides the marker.
    void showLight(const std::optional<Preview>& preview);
    /// `fraction` is from the left edge; an empty label hides the divider.
    void showSplit(double fraction, const QString& rightLabel);
    /// The key to the view of two engines' difference. An empty title hides it.
    void showAngleScale(const QString& title);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintLight(QPainter& painter) const;
    void paintSplit(QPainter& painter) const;
    void paintAngleScale(QPainter& painter) const;

    std::optional<Preview> m_light;
    double m_split = 0;
    QString m_rightLabel;
    QString m_scaleTitle;
};

} // namespace relievo
