// Part of every program in a sanitizer build.

#ifdef RELIEVO_SANITIZE
#include <sanitizer/lsan_interface.h>

#include <cstdlib>

// Leaks are sought before the libraries shut down. After that Qt no longer frees the data of a pool thread
// that is still ending, which would be reported now and then.
[[maybe_unused]] static const int isRegistered = std::atexit(__lsan_do_leak_check);

/// Libraries stay loaded, or their leaks would have no name in a report, nor match a suppression.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
#endif
