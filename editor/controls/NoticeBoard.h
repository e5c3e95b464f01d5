#pragma once

#include "materials/core/Result.h"

#include <QWidget>

#include <functional>

class QPushButton;
class QScrollArea;

namespace relievo {

struct Notice {
    enum Level { Info, Warning, Problem };
    struct Action {
        QString label;
        std::function<void()> run;
    };

    Level level = Info;
    QString text;
    /// Quieter lines below the text.
    QStringList details;
    /// Taking one dismisses the notice.
    std::vector<Action> actions;
};

/// The first error with its file's whole path, and the others in brief. There must be one.
Notice noticeOf(Notice::Level level, const QList<Error>& errors);

/// A one-line bar with the most pressing notice, which unfolds to show them all in full. Plain news goes away
/// by itself.
class NoticeBoard : public QWidget {
    Q_OBJECT

public:
    /// `hint` shows while there is no notice. `home` is its parent, and gets the focus back.
    NoticeBoard(const QString& hint, QWidget& home);

    /// Replaces the last notice on the same topic.
    void post(const QString& topic, const Notice& notice);
    /// Every notice whose topic starts so.
    void dismiss(const QString& topicStart);
    /// The notice that has the focus, or else the most pressing.
    void dismissOne();
    [[nodiscard]] bool shows(const QString& topic) const;
    /// Whether it stays while it is empty, so that a notice moves nothing.
    void keepRoom(bool isKept);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Banner {
        QString topic;
        int urgency;
        QWidget* frame;
        /// One of these two shows.
        QWidget* line;
        QWidget* fullText;
    };

    void remove(QWidget* frame);
    void arrange();

    QWidget& m_home;
    QWidget* m_hint;
    QScrollArea* m_scroller;
    QPushButton* m_unfold;
    bool m_keepsRoom = true;
    /// The most pressing first.
    std::vector<Banner> m_banners;
};

} // namespace relievo
