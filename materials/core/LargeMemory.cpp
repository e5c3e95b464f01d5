#include "materials/core/LargeMemory.h"

#include <cstdlib>
#include <memory>

#ifdef __linux__
#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#endif

namespace relievo {

void* allocateToFill(std::size_t bytes) {
#ifdef __GLIBC__
    // Left to itself, glibc raises this bound to 32 MiB, and then keeps freed mip levels in its threads'
    // heaps.
    [[maybe_unused]] static const bool isSet =
        mallopt(M_MMAP_THRESHOLD, 4 << 20) && mallopt(M_TRIM_THRESHOLD, 8 << 20);
#endif
    void* const block = std::malloc(bytes);
#ifdef __linux__
    // One fault for 2 MiB in place of 512. A refusal costs only that time.
    constexpr std::size_t hugePage = 2 << 20;
    if (void* start = block; block && std::align(hugePage, hugePage, start, bytes))
        madvise(start, bytes / hugePage * hugePage, MADV_HUGEPAGE);
#endif
    return block;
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
