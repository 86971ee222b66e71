#include "array/memory.h"

#include <sys/mman.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <mutex>
#include <new>

#include "array/require.h"

namespace nd4j {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20U;
/// From here up, malloc may hand freed memory back to the system, and faulting it in again costs more than most ops.
constexpr std::size_t kSmallestCached = std::size_t{128} << 10U;

struct Block {
  void* address = nullptr;
  std::size_t size = 0;
};

/// The large blocks freed last, kept for the next arrays of their sizes.
class BlockCache {
 public:
  void* take(std::size_t size) {
    const std::scoped_lock lock(mutex_);
    auto* const found = std::ranges::find(blocks_, size, &Block::size);
    if (found == blocks_.end()) return nullptr;
    void* const address = found->address;
    std::shift_left(found, blocks_.end(), 1);
    blocks_.back() = {};
    return address;
  }

  void keep(Block block) {
    if (block.size > kCapacity) return std::free(block.address);
    const std::scoped_lock lock(mutex_);
    std::free(blocks_.back().address);
    std::shift_right(blocks_.begin(), blocks_.end(), 1);
    blocks_.front() = block;
    trimTo(kCapacity);
  }

  void clear() {
    const std::scoped_lock lock(mutex_);
    trimTo(0);
  }

 private:
  static constexpr std::size_t kCapacity = std::size_t{128} << 20U;

  void trimTo(std::size_t room) {
    for (Block& block : blocks_) {
      if (block.size <= room) {
        room -= block.size;
      } else {
        std::free(block.address);
        block = {};
      }
    }
  }

  std::mutex mutex_;
  std::array<Block, 16> blocks_;  // newest first
};

constinit BlockCache cache;
constinit thread_local std::int64_t allocated = 0;

std::size_t roundUp(std::size_t size, std::size_t unit) { return (size + unit - 1) / unit * unit; }

void* allocateAligned(std::size_t size) {
  void* address = nullptr;
  if (posix_memalign(&address, size >= kHugePage ? kHugePage : kAlignment, size) != 0) return nullptr;
  preferHugePages(address, size);
  return address;
}

}  // namespace

std::int64_t bytesAllocatedByThisThread() { return allocated; }

void requireAddressSpace(std::size_t size) {
  static const bool kIsLimited = [] {
    rlimit limit{};
    return getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
  }();
  if (!kIsLimited) return;
  void* const address = mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  require(address != MAP_FAILED, ErrorCode::outOfMemory, "out of memory: cannot map {} bytes to work in", size);
  munmap(address, size);
}

void preferHugePages(void* address, std::size_t size) {
  if (std::align(kHugePage, kHugePage, address, size) != nullptr)
    madvise(address, size / kHugePage * kHugePage, MADV_HUGEPAGE);
}

std::shared_ptr<void> allocateBytes(std::int64_t count) {
  if (count < kSmallestAligned) return std::make_shared_for_overwrite<std::int64_t[]>(count / 8 + 1);
  const bool cached = static_cast<std::size_t>(count) >= kSmallestCached;
  const std::size_t size = cached ? roundUp(count, kSmallestCached / 4) : count;
  void* address = cached ? cache.take(size) : nullptr;
  if (address == nullptr) address = allocateAligned(size);
  if (address == nullptr) {
    cache.clear();
    address = allocateAligned(size);
  }
  require(address != nullptr, ErrorCode::outOfMemory, "out of memory: cannot allocate {} bytes", count);
  allocated += count;
  if (!cached) return {address, std::free};
  return {address, [size](void* freed) { cache.keep({freed, size}); }};
}

}  // namespace nd4j
