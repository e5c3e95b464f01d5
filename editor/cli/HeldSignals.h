#pragma once

#include "materials/core/Progress.h"

#include <array>
#include <csignal>

namespace relievo::cli {

/// Holds back Ctrl+C, `kill` and the like while it lives, so that work can clear up before the program ends.
/// Declare it before what has temporary files. Ctrl+C again, two seconds later, ends the program at once.
class HeldSignals {
public:
    HeldSignals();
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals();

    /// It is abandoned by a signal.
    static Progress& progress();

private:
    std::array<void (*)(int), NSIG> m_previous{};
};

} // namespace relievo::cli
