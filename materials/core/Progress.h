#pragma once

#include <atomic>

namespace relievo {

/// Shared between a long job and whoever waits for it.
struct Progress {
    /// 0 to 1; negative while the job cannot tell.
    std::atomic<float> fraction = -1;
    /// Set by the waiter. The job stops at its next step, and its result is not used.
    std::atomic<bool> abandoned = false;
};

} // namespace relievo
