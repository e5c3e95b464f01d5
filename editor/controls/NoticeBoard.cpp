#include "editor/controls/NoticeBoard.h"

#include "editor/controls/Widgets.h"

#include <QDir>
#include <QHBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace relievo {
namespace {

constexpr int lineHeight = 30;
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
        const QString label = plainMenuText(action.label.left(actions.size() > maxButtons ? 60 : 36));
        if (menu) {
            menu->addAction(label, board, take);
        } else {
            auto* button = new QPushButton(label);
            QObject::connect(button, &QPushButton::clicked, board, take);
            buttons->addWidget(button);
        }
    }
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

NoticeBoard::NoticeBoard(const QString& hint, QWidget& home)
    : QWidget(&home), m_home(home), m_scroller(new QScrollArea), m_unfold(new QPushButton) {
    auto* column = new QWidget;
    makeColumn(column, 2)->addStretch();
    m_scroller->setWidget(column);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    auto* label = new ElidedLabel("quiet", Qt::ElideRight);
    label->setText(hint);
    label->setAlignment(Qt::AlignCenter);
    m_unfold->setObjectName("unfold_notices");
    m_unfold->setProperty("role", "unfold");
    m_unfold->setCheckable(true);
    m_unfold->setToolTip(tr("Shows every message in full, or folds them away"));
    m_unfold->setFixedSize(fontMetrics().horizontalAdvance(tr("Details")) + 32, lineHeight);
    connect(m_unfold, &QPushButton::toggled, this, &NoticeBoard::arrange);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2, 2, 2, 2);
    row->setSpacing(2);
    row->addWidget(m_hint = label, 1);
    row->addWidget(m_scroller, 1);
    row->addWidget(m_unfold, 0, Qt::AlignBottom);
    arrange();
}

void NoticeBoard::post(const QString& topic, const Notice& notice) {
    constexpr const char* levels[] = {"info", "warning", "problem"};
    dismiss(topic);
    auto* frame = new QFrame;
    frame->setAccessibleName(notice.text);
    frame->setProperty("role", "banner");
    frame->setProperty("state", levels[notice.level]);
    frame->setMinimumHeight(lineHeight);
    const auto close = [this, topic] { dismiss(topic); };
    QLabel* icon = makeLabel();
    icon->setPixmap(themeIcon(levels[notice.level]).pixmap(16));
    QToolButton* closeButton = makeIconButton("close", tr("Dismiss"));
    connect(closeButton, &QToolButton::clicked, this, close);

    QStringList details = notice.details.mid(0, maxDetails);
    if (notice.details.size() > maxDetails)
        details << tr("and %1 more").arg(notice.details.size() - maxDetails);
    QLabel* line = new ElidedLabel("", Qt::ElideRight);
    line->setText(notice.text.endsWith(':') ? notice.text + ' ' + details.join(";  ") : notice.text);
    line->setToolTip(plainToolTip((QStringList{notice.text} + details).join('\n')));
    auto* fullText = new QWidget;
    fullText->setObjectName("notice_text");
    makeColumn(fullText, 3, {0, 4, 0, 4})->addWidget(makeParagraph(notice.text));
    if (!details.isEmpty())
        fullText->layout()->addWidget(makeParagraph(details.join('\n'), "quiet"));

    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(8, 1, 4, 1);
    row->addWidget(icon);
    row->addWidget(line, 1);
    row->addWidget(fullText, 1);
    row->addLayout(buttonsFor(notice.actions, this, close));
    row->addWidget(closeButton); // last, so that Tab comes to the actions first
    if (notice.actions.empty() && notice.level == Notice::Info)
        QTimer::singleShot(newsMs, frame, [this, close] {
            if (!m_unfold->isChecked()) // it is being read
                close();
        });
    // A question comes before a warning, since work may wait for its answer.
    const int urgency = notice.level == Notice::Problem ? 4 : 2 * int(!notice.actions.empty()) + notice.level;
    const auto place =
        std::ranges::find_if(m_banners, [&](const Banner& other) { return other.urgency <= urgency; });
    static_cast<QVBoxLayout*>(m_scroller->widget()->layout())
        ->insertWidget(int(place - m_banners.begin()), frame);
    m_banners.insert(place, {topic, urgency, frame, line, fullText});
    arrange();
}

void NoticeBoard::dismiss(const QString& topicStart) {
    for (const Banner& banner : std::vector(m_banners))
        if (banner.topic.startsWith(topicStart))
            remove(banner.frame);
}

void NoticeBoard::dismissOne() {
    const auto focused =
        std::ranges::find_if(m_banners, [](const Banner& banner) { return holdsFocus(*banner.frame); });
    if (!m_banners.empty())
        remove((focused == m_banners.end() ? m_banners.front() : *focused).frame);
}

bool NoticeBoard::shows(const QString& topic) const {
    return std::ranges::count(m_banners, topic, &Banner::topic) > 0;
}

void NoticeBoard::keepRoom(bool isKept) {
    m_keepsRoom = isKept;
    arrange();
}

void NoticeBoard::remove(QWidget* frame) {
    std::erase_if(m_banners, [frame](const Banner& banner) { return banner.frame == frame; });
    if (holdsFocus(m_banners.empty() ? *this : *frame))
        m_home.setFocus();
    frame->setParent(nullptr);
    frame->deleteLater();
    arrange();
}

void NoticeBoard::arrange() {
    if (m_banners.empty())
        m_unfold->setChecked(false);
    const bool isUnfolded = m_unfold->isChecked();
    for (const Banner& banner : m_banners) {
        banner.line->setVisible(!isUnfolded);
        banner.fullText->setVisible(isUnfolded);
        banner.frame->setVisible(isUnfolded || &banner == &m_banners.front());
    }
    m_hint->setVisible(m_banners.empty());
    m_scroller->setVisible(!m_banners.empty());
    m_scroller->setVerticalScrollBarPolicy(isUnfolded ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    m_unfold->setVisible(!m_banners.empty());
    m_unfold->setText(isUnfolded             ? tr("Fold")
                      : m_banners.size() > 1 ? tr("%1 more").arg(m_banners.size() - 1)
                                             : tr("Details"));
    const int wanted = isUnfolded ? m_scroller->widget()->heightForWidth(m_scroller->width() - 10) : 0;
    setFixedHeight(std::max(lineHeight, std::min(wanted, m_home.height() / 2)) + 4);
    setHidden(m_banners.empty() && !m_keepsRoom);
}

void NoticeBoard::resizeEvent(QResizeEvent* /*event*/) {
    if (m_unfold->isChecked())
        arrange();
}

} // namespace relievo
