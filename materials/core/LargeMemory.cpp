#include "materials/core/LargeMemory.h"

#include <cstdlib>
#include <memory>

#ifdef __linux__
#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#endif

namespace relievo {

namespace {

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
#endif

} // namespace

void* allocateToFill(std::size_t bytes) {
#ifdef __GLIBC__
    boundTheHeap();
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

QuickHeap::QuickHeap([[maybe_unused]] std::size_t bytes) {
#ifdef __GLIBC__
    // The block is freed but stays in the heap, advised, for the next large request.
    boundTheHeap();
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
    std::free(allocateToFill(bytes));
#endif
}

QuickHeap::~QuickHeap() {
#ifdef __GLIBC__
    mallopt(M_MMAP_MAX, usualMappedBlocks);
    mallopt(M_TRIM_THRESHOLD, mostKeptBytes);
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
