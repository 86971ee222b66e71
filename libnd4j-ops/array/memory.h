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

/// How many bytes this thread has asked of allocateBytes() so far, in blocks of kSmallestAligned or more.
std::int64_t bytesAllocatedByThisThread();

/// In a process that started under `ulimit -v`, throws ErrorCode::outOfMemory unless this much more can be mapped.
void requireAddressSpace(std::size_t size);

/// Asks for huge pages, which spare kernels most of their TLB misses, and new memory most of its page faults.
void preferHugePages(void* address, std::size_t size);

/// Below this, alignment costs more in the allocator than it saves in kernels.
inline constexpr std::int64_t kSmallestAligned = 1024;

}  // namespace nd4j
