#include "nd4j/helpers/launch_context.h"

#include <omp.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <vector>

#include "array/memory.h"
#include "array/require.h"
#include "helpers/cores.h"
#include "helpers/thread_supply.h"
#include "nd4j/helpers/cuda_stream.h"

namespace nd4j {
namespace {

struct ScratchSlot {
  std::shared_ptr<void> memory;
  int64_t size = 0;
  bool inUse = false;
};

/// A thread gives back larger blocks at once, so that one huge call does not pin its memory.
constexpr int64_t kLargestKeptScratch = int64_t{64} << 20;

thread_local std::vector<ScratchSlot> scratchSlots;

/// The threads now inside parallel loops, over all callers.
std::atomic<int> workingThreads = 0;

std::atomic<int> coreLimit = LaunchContext::kMaxThreads;

int coreCount() {
  static const int kCount = omp_get_max_threads();
  return std::min(kCount, coreLimit.load(std::memory_order_relaxed));
}

}  // namespace

void limitCores(int cores) {
  requireArgument(cores >= 1, "cores must be 1 or more, but is {}", cores);
  coreLimit = cores;
}

ScratchBlock::ScratchBlock(int64_t count, int64_t elementSize) {
  const int64_t size = std::max(checkedMultiply(count, elementSize), kSmallestAligned);
  std::vector<ScratchSlot>& slots = scratchSlots;
  slot_ = std::ranges::find(slots, false, &ScratchSlot::inUse) - slots.begin();
  if (slot_ == slots.size()) slots.emplace_back();
  ScratchSlot& slot = slots[slot_];
  if (slot.size < size) {
    slot = {};
    slot = {allocateBytes(size), size};
  }
  slot.inUse = true;
  address_ = slot.memory.get();
}

ScratchBlock::~ScratchBlock() {
  ScratchSlot& slot = scratchSlots[slot_];
  slot.inUse = false;
  if (slot.size > kLargestKeptScratch) slot = {};
}

void LaunchContext::validate() const {
  if (onCuda()) cudaStream();
  requireArgument(threads >= 0 && threads <= kMaxThreads, "threads must be from 0 to {}, but is {}", kMaxThreads,
                  threads);
}

CudaStream& LaunchContext::cudaStream() const { return stream != nullptr ? *stream : CudaStream::getDefault(); }

Location LaunchContext::location() const {
  return {device, static_cast<std::uint8_t>(onCuda() ? cudaStream().gpu() : 0)};
}

int LaunchContext::threadLimit() const { return threads > 0 ? threads : coreCount(); }

void LaunchContext::runOnThreads(int64_t count, double cost, void (*call)(const void*, int64_t, int64_t),
                                 const void* body) const {
  if (omp_in_parallel() != 0) return call(body, 0, count);
  const int available = threads > 0 ? threads : coreCount() - workingThreads.load(std::memory_order_relaxed);
  const double useful = std::min(static_cast<double>(count), cost / kCostPerThread);
  // GCC's OpenMP ends the threads that a smaller team leaves out, so those that a job cannot use come along idle.
  const int team = affordableTeam(std::max(available, 1));

  workingThreads.fetch_add(team, std::memory_order_relaxed);
  std::exception_ptr failure;
  int64_t failedAt = count;
#pragma omp parallel num_threads(team)
  if (const int64_t shares = std::min<int64_t>(omp_get_num_threads(), useful); omp_get_thread_num() < shares) {
    // Equal, fixed shares: a thread finds its part of a repeated call still in its cache.
    const auto boundary = [&](int64_t share) { return count / shares * share + std::min(share, count % shares); };
    const int64_t begin = boundary(omp_get_thread_num());
    try {
      call(body, begin, boundary(omp_get_thread_num() + 1));
    } catch (...) {
      // The earliest range's failure is the one that a single thread would meet.
#pragma omp critical(nd4j_failure)
      if (begin < failedAt) {
        failedAt = begin;
        failure = std::current_exception();
      }
    }
  }
  workingThreads.fetch_sub(team, std::memory_order_relaxed);
  if (failure) std::rethrow_exception(failure);
}

}  // namespace nd4j
