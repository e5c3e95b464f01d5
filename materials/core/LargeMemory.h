#pragma once

#include <cstddef>

namespace relievo {

/// As malloc, for a block that will be filled from end to end.
void* allocateToFill(std::size_t bytes);

/// While it lives, a library's block of up to `bytes` comes from memory that is quick to fill. A software
/// driver clears each texture as it allocates it, and spends most of that time on page faults.
class QuickHeap {
public:
    explicit QuickHeap(std::size_t bytes);
    QuickHeap(const QuickHeap&) = delete;
    QuickHeap& operator=(const QuickHeap&) = delete;
    ~QuickHeap();
};

/// Has the allocator give the system what it is keeping for later.
void returnFreedMemory();

/// Call it before any thread starts. Where the address space is limited (`ulimit -v`), it keeps the allocator
/// from setting most of that aside for threads.
void spareAddressSpace();

} // namespace relievo
