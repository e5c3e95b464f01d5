#include "materials/core/LargeMemory.h"

#include "materials/core/Parallel.h"

#include <QScopeGuard>

#include <mutex>

#ifdef __linux__
#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#endif

namespace relievo {

namespace {

constexpr std::size_t hugePage = 2 << 20;

#ifdef __GLIBC__
// Left to itself, glibc raises these bounds to 32 MiB and more, and then keeps freed mip levels in its
// threads' heaps.
constexpr int smallestMappedBlock = 4 << 20;
constexpr int mostKeptBytes = 8 << 20;
constexpr int usualMappedBlocks = 65536;

void boundTheHeap() {
    [[maybe_unused]] static const bool isSet =
        mallopt(M_MMAP_THRESHOLD, smallestMappedBlock) && mallopt(M_TRIM_THRESHOLD, mostKeptBytes);
}

/// Meanwhile, large blocks come from the heap and stay there when freed. The settings are the whole
/// process's.
void withinTheHeap(const std::function<void()>& work) {
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    boundTheHeap();
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
    const QScopeGuard restore([] {
        mallopt(M_MMAP_MAX, usualMappedBlocks);
        mallopt(M_TRIM_THRESHOLD, mostKeptBytes);
    });
    work();
}
#endif

} // namespace

void* allocateToFill(std::size_t bytes) {
#ifdef __GLIBC__
    boundTheHeap();
#endif
    void* const block = std::malloc(bytes);
#ifdef __linux__
    // One fault for 2 MiB in place of 512. A refusal costs only that time.
    if (void* start = block; block && std::align(hugePage, hugePage, start, bytes))
        madvise(start, bytes / hugePage * hugePage, MADV_HUGEPAGE);
#endif
    return block;
}

ReadyMemory::ReadyMemory([[maybe_unused]] std::size_t bytes) {
#ifdef __GLIBC__
    if (bytes >= smallestMappedBlock)
        withinTheHeap([&] { m_block.reset(static_cast<char*>(allocateToFill(bytes))); });
    m_unpreparedBytes = m_block ? bytes : 0;
#endif
}

bool ReadyMemory::prepare(const QDeadlineTimer& deadline) {
    constexpr std::size_t page = 4096;
    while (m_unpreparedBytes > 0) {
        const std::size_t count = std::min(m_unpreparedBytes, 4 * hugePage);
        m_unpreparedBytes -= count;
        parallelRanges(count, hugePage, [&](std::size_t begin, std::size_t end) {
            for (std::size_t byte = begin; byte < end; byte += page)
                m_block.get()[m_unpreparedBytes + byte] = 0;
        });
        if (deadline.hasExpired())
            break;
    }
    return m_unpreparedBytes == 0;
}

void ReadyMemory::handOver(const std::function<void()>& allocate) {
    m_unpreparedBytes = 0;
    if (!m_block)
        return allocate();
#ifdef __GLIBC__
    withinTheHeap([&] {
        m_block.reset();
        allocate();
    });
#endif
}

void returnFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void spareAddressSpace() {
#ifdef __GLIBC__
    // Each arena takes 64 MiB of it, and there may be eight for each core.
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, 1);
#endif
}

} // namespace relievo
