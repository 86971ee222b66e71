#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

namespace nd4j {

/// A cache line, and the widest vector.
inline constexpr std::size_t kAlignment = 64;

/// Uninitialised memory, aligned to kAlignment unless it is smaller than kSmallestAligned. Throws
/// ErrorCode::outOfMemory.
std::shared_ptr<void> allocateBytes(std::int64_t count);

/// Below this, alignment costs more in the allocator than it saves in kernels.
inline constexpr std::int64_t kSmallestAligned = 1024;

}  // namespace nd4j
