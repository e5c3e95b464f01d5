#pragma once

#include <cstddef>

namespace relievo {

/// As malloc, for a block that will be filled from end to end.
void* allocateToFill(std::size_t bytes);

/// Has the allocator give the system what it is keeping for later.
void returnFreedMemory();

} // namespace relievo
