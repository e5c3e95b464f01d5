#pragma once

#include <atomic>
#include <cstdint>

namespace relievo {

/// Shared between a long job and whoever waits for it.
struct Progress {
    /// 0 to 1; negative while the job cannot tell.
    std::atomic<float> fraction = -1;
    /// Of the input that the job has taken on so far, for judging whether it has stalled.
    std::atomic<std::int64_t> bytes = 0;
    /// Set by the waiter. The job stops at its next step, and its result is not used.
    std::atomic<bool> abandoned = false;
};

} // namespace relievo
