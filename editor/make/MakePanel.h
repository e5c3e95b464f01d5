#pragma once

#include "editor/make/DerivedMaps.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace relievo {

struct Workspace;

/// Saves what the preview makes of the normal map as new images: fixed, as height, or blended with its
/// detail.
class MakePanel : public QWidget {
    Q_OBJECT

public:
    explicit MakePanel(Workspace& workspace);

private:
    QPushButton* addButton(const char* name, const QString& text, const QString& tip,
                           const std::function<void()>& run);
    [[nodiscard]] LoadedMaterial loaded() const;
    void refresh();
    void previewHeight();
    void save(DerivedMap which);

    Workspace& m_workspace;
    QComboBox* m_green;
    QPushButton* m_saveNormals;
    QPushButton* m_previewHeight;
    QPushButton* m_saveBlend;
};

} // namespace relievo
