#pragma once

#include <cstdint>
#include <type_traits>

#include "nd4j/array/location.h"
#include "nd4j/array/shape.h"

namespace nd4j {

class CudaStream;

/// Which implementation helpers use. Only tests need anything but `fastest`.
enum class Kernels : std::uint8_t {
  fastest,
  vector,     ///< The vector kernels, and any `threads` asked for, even for inputs too small to repay them.
  reference,  ///< The plain loops that define the right answer.
};

/// Working memory for the length of a scope. Each thread keeps its blocks, so a repeated call allocates nothing.
class ND4J_API ScratchBlock {
 public:
  ScratchBlock(int64_t count, int64_t elementSize);
  ~ScratchBlock();
  ScratchBlock(const ScratchBlock&) = delete;
  ScratchBlock& operator=(const ScratchBlock&) = delete;

  /// Uninitialised, and aligned to 64 bytes.
  void* address() const { return address_; }

 private:
  void* address_;
  std::size_t slot_;
};

template <class T>
class Scratch : ScratchBlock {
 public:
  explicit Scratch(int64_t count) : ScratchBlock(count, sizeof(T)) {}

  T* data() const { return static_cast<T*>(address()); }
  T& operator[](int64_t index) const { return data()[index]; }
};

/// Where and how an op runs.
class ND4J_API LaunchContext {
 public:
  Device device = Device::cpu;
  /// The most threads that one call uses. 0 means the cores that other calls leave idle.
  int threads = 0;
  Kernels kernels = Kernels::fastest;
  /// For Device::cuda: where the work is queued. Null means CudaStream::getDefault().
  CudaStream* stream = nullptr;

  static constexpr int kMaxThreads = 1024;

  /// Throws if this machine cannot honour the settings.
  void validate() const;

  bool onCuda() const { return device == Device::cuda; }
  /// `stream`, with null resolved. Throws if there is no GPU.
  CudaStream& cudaStream() const;
  /// The memory that this context's kernels work on.
  Location location() const;
  /// These settings for another device.
  LaunchContext on(Device other) const { return {other, threads, kernels, stream}; }

  /// `threads`, with 0 resolved to the number of cores.
  int threadLimit() const;

  template <class T>
  Scratch<T> scratch(int64_t count) const {
    return Scratch<T>(count);
  }

  /// Calls `body(begin, end)` on disjoint ranges that cover [0, count). `itemCost` is about the bytes that an item
  /// moves: small jobs run on the calling thread. An exception from any range is rethrown here.
  template <class Body>
  void parallelFor(int64_t count, int64_t itemCost, const Body& body) const {
    const bool splitsAnyJob = kernels == Kernels::vector && threads > 1;
    const double cost = static_cast<double>(count) * (splitsAnyJob ? kCostPerThread : static_cast<double>(itemCost));
    if (count > 1 && threads != 1 && cost >= 2 * kCostPerThread) {
      const auto call = [](const void* erased, int64_t begin, int64_t end) {
        (*static_cast<const Body*>(erased))(begin, end);
      };
      runOnThreads(count, cost, call, &body);
    } else if (count > 0) {
      body(int64_t{0}, count);
    }
  }

 private:
  /// Moving this much takes about as long as handing work to a spinning thread.
  static constexpr double kCostPerThread = 96 * 1024;

  void runOnThreads(int64_t count, double cost, void (*call)(const void*, int64_t, int64_t), const void* body) const;
};

}  // namespace nd4j
