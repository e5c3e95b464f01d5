#pragma once

#include <QDeadlineTimer>

#include <cstdlib>
#include <functional>
#include <memory>

namespace relievo {

/// As malloc, for a block that will be filled from end to end.
void* allocateToFill(std::size_t bytes);

/// Memory that is made ready for a library's next block. A software driver clears each texture as it
/// allocates it, in one call that spends most of its time on page faults. This takes them beforehand, on all
/// cores. It needs glibc, and does nothing elsewhere or for a small block.
class ReadyMemory {
public:
    explicit ReadyMemory(std::size_t bytes);

    /// Works until done, which gives true, or until the deadline.
    bool prepare(const QDeadlineTimer& deadline);
    /// Once. What `allocate` takes from the heap comes from this memory.
    void handOver(const std::function<void()>& allocate);

private:
    std::unique_ptr<char, void (*)(void*)> m_block{nullptr, std::free};
    std::size_t m_unpreparedBytes = 0;
};

/// Has the allocator give the system what it is keeping for later.
void returnFreedMemory();

/// Call it before any thread starts. Where the address space is limited (`ulimit -v`), it keeps the allocator
/// from setting most of that aside for threads.
void spareAddressSpace();

} // namespace relievo
