#pragma once

#include "materials/core/Result.h"

#include <QWidget>

#include <functional>
#include <map>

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

/// Dismissible banners over the top of the picture. Plain news goes away by itself.
class NoticeBoard : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBoard(QWidget* parent);

    /// Replaces the last notice on the same topic.
    void post(const QString& topic, const Notice& notice);
    /// Every notice whose topic starts so.
    void dismiss(const QString& topicStart);
    /// The notice that has the focus, or else the newest.
    void dismissOne();
    [[nodiscard]] bool shows(const QString& topic) const { return m_banners.contains(topic); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void remove(QWidget* banner);
    void place();

    std::map<QString, QWidget*> m_banners;
};

} // namespace relievo
