#pragma once

#include "editor/document/Assets.h"

#include <QFrame>

class QLabel;
class QToolButton;

namespace relievo {

class PickedValues;
class ValueEditor;

/// Shows one map, and turns clicks, keys and drops on it into requests. Its object name is the map's key.
class TextureSlot : public QFrame {
    Q_OBJECT

public:
    explicit TextureSlot(Slot slot);

    [[nodiscard]] Slot slot() const { return m_slot; }
    void showMap(const PickedValues& values, const Loaded<Texture>& current);

Q_SIGNALS:
    void browseRequested();
    void locateRequested(const QString& missingPath);
    void pasteRequested();
    void clearRequested();
    void makeRequested();
    void swapRequested(relievo::Slot other);
    void fileDropped(const QString& path);
    void edited(const relievo::Parameter& row, const relievo::Value& value);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void activate();
    void setState(const char* state);

    Slot m_slot;
    Map m_map;
    bool m_isMissing = false;
    const char* m_state = "";
    std::weak_ptr<const Texture> m_thumbnailSource;
    std::optional<QPoint> m_pressPosition;
    QLabel* m_thumbnail;
    QLabel* m_name;
    QLabel* m_detail;
    QToolButton* m_clear;
    /// These two exist in one-value slots only.
    ValueEditor* m_channel = nullptr;
    QToolButton* m_invert = nullptr;
};

} // namespace relievo
