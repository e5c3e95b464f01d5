#include "editor/controls/NoticeBoard.h"

#include "editor/controls/Widgets.h"

#include <QDir>
#include <QEvent>
#include <QGridLayout>
#include <QMenu>
#include <QPushButton>
#include <QTimer>

namespace relievo {
namespace {

constexpr int margin = 10;
constexpr int widest = 620;
constexpr qsizetype maxDetails = 10;
constexpr std::size_t maxButtons = 3;
constexpr int newsMs = 9000;

bool holdsFocus(const QWidget& banner) {
    return banner.isAncestorOf(banner.window()->focusWidget());
}

QLayout* buttonsFor(const std::vector<Notice::Action>& actions, QObject* board,
                    const std::function<void()>& dismiss) {
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    QMenu* menu = nullptr;
    if (actions.size() > maxButtons) {
        auto* choose = new QPushButton(NoticeBoard::tr("Choose"));
        choose->setMenu(menu = new QMenu(choose));
        buttons->addWidget(choose);
    }
    for (const Notice::Action& action : actions) {
        // Queued, because the action may run a dialog while its button is being deleted.
        const auto take = [board, dismiss, run = action.run] {
            dismiss();
            QMetaObject::invokeMethod(board, run, Qt::QueuedConnection);
        };
        const QString label = plainMenuText(action.label.left(60));
        if (menu) {
            menu->addAction(label, board, take);
        } else {
            auto* button = new QPushButton(label);
            QObject::connect(button, &QPushButton::clicked, board, take);
            buttons->addWidget(button);
        }
    }
    buttons->addStretch();
    return buttons;
}

} // namespace

Notice noticeOf(Notice::Level level, const QList<Error>& errors) {
    Notice notice{level, errors.front().brief()};
    if (!errors.front().file.isEmpty())
        notice.details << QDir::toNativeSeparators(errors.front().file);
    for (const Error& error : errors.mid(1))
        notice.details << error.brief();
    return notice;
}

NoticeBoard::NoticeBoard(QWidget* parent) : QWidget(parent) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    parent->installEventFilter(this);
    hide();
}

void NoticeBoard::post(const QString& topic, const Notice& notice) {
    constexpr const char* levels[] = {"info", "warning", "problem"};
    dismiss(topic);
    auto* banner = m_banners[topic] = new QFrame;
    banner->setAccessibleName(notice.text);
    banner->setProperty("role", "banner");
    banner->setProperty("state", levels[notice.level]);
    const auto close = [this, topic] { dismiss(topic); };
    QLabel* icon = makeLabel();
    icon->setPixmap(themeIcon(levels[notice.level]).pixmap(18));
    QToolButton* closeButton = makeIconButton("close", tr("Dismiss"));
    connect(closeButton, &QToolButton::clicked, this, close);

    auto* grid = new QGridLayout(banner);
    grid->setContentsMargins(10, 8, 6, 8);
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(5);
    grid->addWidget(icon, 0, 0, Qt::AlignTop);
    grid->addWidget(makeParagraph(notice.text), 0, 1);
    grid->setColumnStretch(1, 1);
    QStringList details = notice.details.mid(0, maxDetails);
    if (notice.details.size() > maxDetails)
        details << tr("and %1 more").arg(notice.details.size() - maxDetails);
    if (!details.isEmpty())
        grid->addWidget(makeParagraph(details.join('\n'), "quiet"), 1, 1);
    if (!notice.actions.empty())
        grid->addLayout(buttonsFor(notice.actions, this, close), 2, 1);
    else if (notice.level == Notice::Info)
        QTimer::singleShot(newsMs, banner, close);
    grid->addWidget(closeButton, 0, 2, Qt::AlignTop); // last, so that Tab comes to the actions first
    layout()->addWidget(banner);
    banner->show();
    place();
}

void NoticeBoard::dismiss(const QString& topicStart) {
    for (const auto& [topic, banner] : std::map(m_banners))
        if (topic.startsWith(topicStart))
            remove(banner);
}

void NoticeBoard::dismissOne() {
    QWidget* chosen = nullptr;
    for (int index = 0; index < layout()->count() && !(chosen && holdsFocus(*chosen)); ++index)
        chosen = layout()->itemAt(index)->widget();
    if (chosen)
        remove(chosen);
}

void NoticeBoard::remove(QWidget* banner) {
    if (holdsFocus(*banner))
        parentWidget()->setFocus();
    std::erase_if(m_banners, [banner](const auto& entry) { return entry.second == banner; });
    layout()->removeWidget(banner);
    banner->hide();
    banner->deleteLater();
    place();
}

void NoticeBoard::place() {
    const int width = std::min(widest, parentWidget()->width() - 2 * margin);
    setGeometry(margin, margin, width, layout()->totalHeightForWidth(width));
    setVisible(!m_banners.empty());
    raise();
}

bool NoticeBoard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

} // namespace relievo
