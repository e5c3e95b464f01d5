#pragma once

#include <atomic>
#include <csignal>
#include <utility>

namespace relievo::cli {

/// Holds back Ctrl+C and `kill` while it lives, so that work can clear up before the program ends.
class HeldSignals {
public:
    HeldSignals() {
        for (auto& [number, handler] : m_previous) {
            handler = std::signal(number, [](int caught) { s_caught = caught; });
            if (handler == SIG_IGN)
                std::signal(number, SIG_IGN);
        }
    }
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals() {
        for (const auto& [number, handler] : m_previous)
            std::signal(number, handler);
        if (hasCaught())
            std::raise(s_caught);
    }

    static bool hasCaught() { return s_caught != 0; }

private:
    static inline std::atomic<int> s_caught = 0;
    std::pair<int, void (*)(int)> m_previous[2] = {{SIGINT, nullptr}, {SIGTERM, nullptr}};
};

} // namespace relievo::cli
