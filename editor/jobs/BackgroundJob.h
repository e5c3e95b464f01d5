#pragma once

#include "materials/core/Progress.h"

#include <QThreadPool>

#include <memory>

namespace relievo {

/// Runs work off the window's thread. A newer job replaces an older one, whose result is dropped.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    BackgroundJob() { m_pool.setMaxThreadCount(4); }
    ~BackgroundJob() override {
        if (m_progress)
            m_progress->abandoned = true;
    }

    /// `work(Progress&)` runs on a worker; `done` gets its result on this object's thread.
    template <class Work, class Done>
    void start(const Work& work, const Done& done) {
        const auto progress = std::make_shared<Progress>();
        replace(progress);
        m_pool.start([this, progress, work, done] {
            if (progress->abandoned)
                return;
            const auto result = std::make_shared<decltype(work(*progress))>(work(*progress));
            QMetaObject::invokeMethod(
                this,
                [this, progress, result, done] {
                    if (progress != m_progress)
                        return;
                    replace(nullptr);
                    done(std::move(*result));
                },
                Qt::QueuedConnection);
        });
    }

    void abandon() { replace(nullptr); }
    [[nodiscard]] bool isRunning() const { return m_progress != nullptr; }
    /// Negative while unknown.
    [[nodiscard]] float fraction() const { return m_progress ? m_progress->fraction.load() : -1; }

Q_SIGNALS:
    void runningChanged();

private:
    void replace(std::shared_ptr<Progress> progress) {
        if (m_progress)
            m_progress->abandoned = true;
        if (std::exchange(m_progress, std::move(progress)) != m_progress)
            Q_EMIT runningChanged();
    }

    std::shared_ptr<Progress> m_progress;
    /// Its destructor waits for the workers, which use this object.
    QThreadPool m_pool;
};

} // namespace relievo
