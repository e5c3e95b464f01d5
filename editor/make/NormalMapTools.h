#pragma once

#include "editor/make/DerivedMaps.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace relievo {

class BackgroundJob;
class Dialogs;
class Doctor;
class Document;
class LiveAssets;
class Messages;

/// Saves what the preview makes of the normal map as new images: fixed, as height, occlusion or curvature, or
/// blended with its detail.
class NormalMapTools : public QWidget {
    Q_OBJECT

public:
    NormalMapTools(Document& document, LiveAssets& live, const Doctor& doctor, BackgroundJob& writing,
                   const Dialogs& dialogs, const Messages& messages);
    /// The controls that save a fixed copy, which belong with the doctor's findings. The caller takes them
    /// over.
    [[nodiscard]] QWidget* fixedCopyControls() const { return m_fixedCopy; }

private:
    QPushButton* addButton(const char* name, const QString& text, const QString& tip,
                           const std::function<void()>& run);
    [[nodiscard]] LoadedMaterial shownMaterial() const;
    /// With the repairs that the doctor advises, and read the way that its pixels are.
    [[nodiscard]] LoadedMaterial fixedMaterial() const;
    [[nodiscard]] Convention wantedGreen(DerivedMap which) const;
    [[nodiscard]] QStringList changesOfCopy() const;
    void refresh();
    void followEngine();
    void previewHeight();
    void save(DerivedMap which);

    Document& m_document;
    LiveAssets& m_live;
    const Doctor& m_doctor;
    BackgroundJob& m_writing;
    const Dialogs& m_dialogs;
    const Messages& m_messages;
    QWidget* m_fixedCopy;
    QComboBox* m_green;
    Engine m_engine = Engine::Reference;
    QPushButton* m_saveNormals;
    QPushButton* m_saveFromHeight;
    QLabel* m_repairs;
    QPushButton* m_previewHeight;
    QPushButton* m_saveBlend;
};

} // namespace relievo
