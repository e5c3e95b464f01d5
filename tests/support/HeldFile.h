#pragma once

#include <QString>

#include <memory>

namespace relievo::test {

/// Keeps every other user from the file while the result lives, as a paint program does on Windows. Null on a
/// system without such locks.
std::shared_ptr<void> holdFile(const QString& path);

} // namespace relievo::test
