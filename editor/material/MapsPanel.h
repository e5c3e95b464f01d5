#pragma once

#include "editor/document/Sources.h"

#include <QWidget>

class QToolButton;

namespace relievo {

class Document;
class LiveAssets;
class TextureSlot;

/// The texture slots. Base, normal and the filled ones always show.
class MapsPanel : public QWidget {
    Q_OBJECT

public:
    MapsPanel(Document& document, const LiveAssets& live);

    /// The slot under the pointer, or else the one with the focus.
    [[nodiscard]] std::optional<Slot> aimedSlot() const;

Q_SIGNALS:
    void makingStarted();
    void openRequested(const relievo::OpenRequest& request);
    void browseRequested(relievo::Slot slot);
    void pasteRequested(relievo::Slot slot);
    void locateRequested(const QString& missingPath);

private:
    TextureSlot* addSlot(Slot slot);
    void refreshSlots();

    Document& m_document;
    const LiveAssets& m_live;
    QToolButton* m_more;
    QWidget* m_layerSlots;
    std::vector<TextureSlot*> m_slots;
};

} // namespace relievo
