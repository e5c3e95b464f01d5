#pragma once

#include <cstddef>
#include <functional>

namespace relievo {

/// Calls `work(begin, end)` on all cores for ranges of `grain` items that cover 0 to `count`, and waits.
/// The caller takes part, so calls may nest. An exception from `work` reaches the caller.
void parallelRanges(std::size_t count, std::size_t grain,
                    const std::function<void(std::size_t, std::size_t)>& work);

/// The same over an image's rows.
void parallelRows(int rows, const std::function<void(int, int)>& work);

} // namespace relievo
