#pragma once

#include <cstddef>

namespace relievo {

/// As malloc, for a block that will be filled from end to end.
void* allocateToFill(std::size_t bytes);

} // namespace relievo
