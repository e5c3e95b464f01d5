#include "materials/core/Parallel.h"

#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
#include <exception>
#include <memory>
#include <mutex>

namespace relievo {

// Not QtConcurrent::blockingMap: its caller only waits, so nested calls deadlock once the pool is full.
void parallelRanges(std::size_t count, std::size_t grain,
                    const std::function<void(std::size_t, std::size_t)>& work) {
    struct Shared {
        std::atomic<std::size_t> next = 0;
        QSemaphore finished;
        std::once_flag failed;
        std::exception_ptr failure;
    };
    // A helper that starts after the call has returned finds no range left, and touches nothing else.
    const auto shared = std::make_shared<Shared>();
    const auto takeRanges = [shared, count, grain, &work] {
        for (std::size_t start = 0; (start = shared->next.fetch_add(grain)) < count;
             shared->finished.release()) {
            try {
                work(start, std::min(count, start + grain));
            } catch (...) {
                std::call_once(shared->failed, [&] { shared->failure = std::current_exception(); });
            }
        }
    };
    const int rangeCount = int((count + grain - 1) / grain);
    QThreadPool& pool = *QThreadPool::globalInstance();
    for (int helper = 1; helper < std::min(rangeCount, pool.maxThreadCount()); ++helper)
        pool.start(takeRanges);
    takeRanges();
    shared->finished.acquire(rangeCount);
    if (shared->failure)
        std::rethrow_exception(shared->failure);
}

void parallelRows(int rows, const std::function<void(int, int)>& work) {
    constexpr std::size_t rowsInBand = 32;
    parallelRanges(rows, rowsInBand, [&](std::size_t begin, std::size_t end) { work(int(begin), int(end)); });
}

} // namespace relievo
