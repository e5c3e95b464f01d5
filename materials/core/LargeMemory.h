#pragma once

#include <cstddef>

namespace relievo {

/// As malloc, for a block that will be filled from end to end.
void* allocateToFill(std::size_t bytes);

/// Has the allocator give the system what it is keeping for later.
void returnFreedMemory();

/// Call it before any thread starts. Where the address space is limited (`ulimit -v`), it keeps the allocator
/// from setting most of that aside for threads.
void spareAddressSpace();

} // namespace relievo
