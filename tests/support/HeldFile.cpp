#include "tests/support/HeldFile.h"

#ifdef Q_OS_WIN
#include <windows.h>
#endif

namespace relievo::test {

std::shared_ptr<void> holdFile([[maybe_unused]] const QString& path) {
#ifdef Q_OS_WIN
    return {CreateFileW(path.toStdWString().c_str(), GENERIC_WRITE, 0, nullptr, OPEN_EXISTING, 0, nullptr),
            CloseHandle};
#else
    return nullptr;
#endif
}

} // namespace relievo::test
