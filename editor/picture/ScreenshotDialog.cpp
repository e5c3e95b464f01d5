#include "editor/picture/ScreenshotDialog.h"

#include "editor/controls/Dialogs.h"
#include "editor/controls/DisplayImage.h"
#include "editor/controls/Messages.h"
#include "editor/controls/Widgets.h"
#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/image/MovieEncoder.h"
#include "viewport/widget/ViewportWidget.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace relievo {
namespace {

Status checkSparesMaps(const Shot& shot, const Scene& scene) {
    const Result<QStringList> files = shot.files();
    if (!files)
        return files.error();
    for (const LoadedMaterial& loaded : scene.materials)
        if (const QString map = firstAmong(*files, mapPaths(loaded.material)); !map.isEmpty())
            return Error{
                tr("This is one of the material's maps, so it was not replaced. Choose another name."), map};
    return success;
}

} // namespace

ScreenshotDialog::ScreenshotDialog(const ViewportWidget& viewport, const Dialogs& dialogs,
                                   const Messages& messages, Shot::Motion motion)
    : QDialog(&dialogs.window()), m_viewport(viewport), m_dialogs(dialogs), m_messages(messages),
      m_viewSize(viewport.parentWidget()->size() * viewport.devicePixelRatio()),
      m_form(new QFormLayout(this)), m_motion(makeComboBox(tr("Kind"))),
      m_transparent(new QCheckBox(tr("&Transparent background"))), m_bar(new QProgressBar),
      m_count(makeLabel({}, "quiet")), m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel)),
      m_copy(m_buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole)) {
    setObjectName("screenshot_dialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Screenshot or Movie"));
    m_form->setContentsMargins(16, 16, 16, 12);
    m_motion->addItems({tr("Still picture"), tr("Turntable"), tr("Light sweep")});
    m_motion->setCurrentIndex(motion);
    m_form->addRow(tr("&Kind"), m_motion);
    m_width = addNumber("shot_width", tr("&Width"), m_viewSize.width(), limits::imageSide, tr(" px"));
    m_height = addNumber("shot_height", tr("&Height"), m_viewSize.height(), limits::imageSide, tr(" px"));
    m_frames = addNumber("shot_frames", tr("&Frames"), 120, limits::turntableFrames, tr(" in one turn"));
    m_rate = addNumber("shot_rate", tr("&Rate"), Shot().framesPerSecond, 60, tr(" a second"));
    m_form->addRow(QString(), m_transparent);
    m_bar->setFixedHeight(6);
    m_bar->setTextVisible(false);
    m_bar->setRange(0, 1000);
    m_bar->setAccessibleName(tr("Rendering"));
    m_form->addRow(m_bar);
    m_form->addRow(m_count);
    m_buttons->addButton(tr("&Save..."), QDialogButtonBox::AcceptRole)->setDefault(true);
    m_form->addRow(m_buttons);
    showMotion();
    // Over the panels, so that the mesh stays in view.
    move(dialogs.window().mapToGlobal(QPoint(dialogs.window().width() - sizeHint().width() - 30, 90)));

    connect(m_motion, &QComboBox::currentIndexChanged, this, &ScreenshotDialog::showMotion);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &ScreenshotDialog::askAndTake);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        remember();
        take({});
    });
    // The thread may be in the middle of a large tile, which the window does not wait for.
    connect(this, &QDialog::rejected, this, [this] { m_progress.abandoned = true; });
}

ScreenshotDialog::~ScreenshotDialog() {
    m_progress.abandoned = true;
}

QSpinBox* ScreenshotDialog::addNumber(const char* name, const QString& label, int value, int most,
                                      const QString& unit) {
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setRange(1, most);
    field->setValue(value);
    field->setSuffix(unit);
    field->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_form->addRow(label, field);
    return field;
}

void ScreenshotDialog::showMotion() {
    const bool moves = m_motion->currentIndex() != Shot::Still;
    m_frames->setEnabled(moves);
    m_rate->setEnabled(moves);
    m_copy->setEnabled(!moves);
}

void ScreenshotDialog::ask() {
    const QVariantMap last = m_dialogs.settings().value("screenshot").toMap();
    for (QSpinBox* field : {m_width, m_height, m_frames, m_rate})
        field->setValue(last.value(field->objectName(), field->value()).toInt());
    m_transparent->setChecked(last["transparent"].toBool());
    show();
}

void ScreenshotDialog::remember() {
    QVariantMap last{{"transparent", m_transparent->isChecked()}};
    QList<const QSpinBox*> kept{m_frames, m_rate};
    // The view's own size is not kept, so that it goes on following the view.
    if (QSize(m_width->value(), m_height->value()) != m_viewSize)
        kept << m_width << m_height;
    for (const QSpinBox* field : kept)
        last[field->objectName()] = field->value();
    m_dialogs.settings().setValue("screenshot", last);
}

void ScreenshotDialog::askAndTake() {
    QStringList movies{"webp", "mp4", "png"};
    if (!MovieEncoder::hasFfmpeg() || m_transparent->isChecked())
        movies.removeOne("mp4");
    const QString path =
        m_motion->currentIndex() == Shot::Still
            ? m_dialogs.askWhereToSave(tr("Save the screenshot"), "screenshot.png", {"png", "jpg", "tga"})
            : m_dialogs.askWhereToSave(
                  tr("Save the movie"),
                  m_motion->currentIndex() == Shot::Turntable ? "turntable.webp" : "sweep.webp", movies);
    activateWindow();
    if (path.isEmpty())
        return;
    remember();
    take(path);
}

void ScreenshotDialog::take(const QString& path) {
    const auto motion = Shot::Motion(m_motion->currentIndex());
    const Shot shot{path,   {m_width->value(), m_height->value()},         m_transparent->isChecked(),
                    motion, motion == Shot::Still ? 1 : m_frames->value(), m_rate->value()};
    const Scene& scene = m_viewport.shownScene();
    if (const Status possible = !scene.mesh
                                    ? Error{tr("There is no render yet. Wait until the 3D view shows one.")}
                                : path.isEmpty() ? Status(success)
                                                 : checkSparesMaps(shot, scene);
        !possible)
        return finish(possible, path);
    for (QWidget* control : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        control->setEnabled(control == m_buttons || control == m_bar || control == m_count);
    for (QAbstractButton* button : m_buttons->buttons())
        button->setEnabled(m_buttons->buttonRole(button) == QDialogButtonBox::RejectRole);
    setAttribute(Qt::WA_DeleteOnClose, false);
    connect(
        &m_poll, &QTimer::timeout, this,
        [this, frames = shot.frames, start = std::chrono::steady_clock::now()] {
            const float done =
                (float(m_framesDone) + std::max(m_progress.fraction.load(), 0.0F)) / float(frames);
            m_bar->setValue(int(1000 * done));
            const std::chrono::duration<float> spent = std::chrono::steady_clock::now() - start;
            QStringList words;
            if (frames > 1)
                words << tr("Frame %1 of %2").arg(std::min(m_framesDone + 1, frames)).arg(frames);
            if (const int left = done > 0 ? int(std::ceil(spent.count() * (1 - done) / done)) : 0; left > 0)
                words << (left < 100 ? tr("%1 s left").arg(left) : tr("%1 min left").arg((left + 30) / 60));
            m_count->setText(words.join(", "));
        });
    m_poll.start(200);
    if (!isVisible()) { // Copy the Render needs a bar only if it takes a while
        m_messages.showStatus(tr("Copying the render..."));
        setAttribute(Qt::WA_ShowWithoutActivating);
        QTimer::singleShot(1000, this, [this] { setVisible(isBusy()); });
    }
    m_renderer.start([this, shot, scene] {
        const auto draw = [&](const Scene& frame) {
            return m_renderer.picture(frame, shot.size, shot.onTransparency, &m_progress);
        };
        const auto count = [this](int frames) {
            m_progress.fraction = 0;
            m_framesDone = frames;
        };
        Status done = success;
        try {
            if (!shot.path.isEmpty())
                done = shoot(shot, scene, draw, count, m_progress);
            else if (Result<Image> picture = draw(scene))
                m_copied = std::move(*picture);
            else
                done = picture.error();
        } catch (const std::bad_alloc&) {
            done = outOfMemory();
        }
        QMetaObject::invokeMethod(
            this, [this, done, path = shot.path] { finish(done, path); }, Qt::QueuedConnection);
    });
}

void ScreenshotDialog::finish(const Status& done, const QString& path) {
    if (done && path.isEmpty())
        QGuiApplication::clipboard()->setImage(toQImage(m_copied));
    if (done)
        m_messages.showStatus(path.isEmpty() ? tr("Copied the render") : tr("Saved %1").arg(fileName(path)));
    else if (m_progress.abandoned && done.error().file.isEmpty())
        m_messages.showStatus(tr("Stopped. Nothing was written."));
    else
        m_messages.showProblem(done.error());
    if (isBusy() || !isVisible())
        deleteLater();
    m_poll.stop();
}

} // namespace relievo
