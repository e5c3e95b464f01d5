#include "editor/cli/HeldSignals.h"

#include "materials/platform/Platform.h"

#include <QThread>

#include <ctime>

namespace relievo::cli {
namespace {

constexpr int heldNumbers[] = {
    SIGINT,   SIGTERM,
#ifdef SIGHUP // a closed terminal, and a closed pipe
    SIGHUP,   SIGPIPE,
#endif
#ifdef SIGBREAK // Ctrl+Break, and a closed console
    SIGBREAK,
#endif
};

// A signal's handler can reach nothing but static data.
std::atomic<int> caughtSignal = 0;
std::atomic<std::time_t> caughtAt = 0;
Progress signalledProgress;

void noteSignal(int number) {
    std::signal(number, noteSignal); // Windows has reset it
    // `timeout` signals both the program and its group, which must not count as asking twice.
    if (caughtSignal.exchange(number) == 0) {
        caughtAt = std::time(nullptr);
    } else if (number == SIGINT && caughtAt != 0 && std::time(nullptr) > caughtAt + 1) {
        std::signal(number, SIG_DFL);
        platform::endBySignal(number);
    }
    signalledProgress.abandoned = true;
#ifdef SIGBREAK // Windows calls this on a thread of its own, and ends the program when it returns
    if (number == SIGBREAK)
        QThread::sleep(5);
#endif
}

} // namespace

HeldSignals::HeldSignals() {
    for (const int number : heldNumbers) {
        m_previous[number] = std::signal(number, noteSignal);
        if (m_previous[number] == SIG_IGN)
            std::signal(number, SIG_IGN);
    }
}

HeldSignals::~HeldSignals() {
    for (const int number : heldNumbers)
        std::signal(number, m_previous[number]);
    if (caughtSignal != 0)
        platform::endBySignal(caughtSignal);
}

Progress& HeldSignals::progress() {
    return signalledProgress;
}

} // namespace relievo::cli
