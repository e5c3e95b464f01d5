#pragma once

#include "materials/core/Progress.h"
#include "materials/core/Result.h"
#include "materials/platform/Platform.h"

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

    /// `work(Progress&)` runs on a worker; `done` gets its result on this object's thread. If memory runs
    /// out, a `Result` says so, and for any other type `failed` is emitted in place of `done`.
    template <class Work, class Done>
    void start(const Work& work, const Done& done) {
        using Value = decltype(work(std::declval<Progress&>()));
        const auto progress = std::make_shared<Progress>();
        const auto result = std::make_shared<std::optional<Value>>();
        const auto finish = [this, progress, result, done] {
            if (progress != m_progress)
                return;
            replace(nullptr);
            if (*result)
                done(std::move(**result));
            else if constexpr (std::is_convertible_v<Error, Value>)
                done(outOfMemory());
            else
                Q_EMIT failed(outOfMemory());
        };
        replace(progress);
        m_pool.start([this, progress, result, work, finish] {
            if (progress->abandoned)
                return;
            platform::lowerThreadPriority(); // the window goes first
            try {
                result->emplace(work(*progress));
            } catch (const std::bad_alloc&) {
                result->reset();
            }
            QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
        });
    }

    void abandon() { replace(nullptr); }
    [[nodiscard]] bool isRunning() const { return m_progress != nullptr; }
    /// Negative while unknown.
    [[nodiscard]] float fraction() const { return m_progress ? m_progress->fraction.load() : -1; }

Q_SIGNALS:
    void runningChanged();
    void failed(const relievo::Error& error);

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
