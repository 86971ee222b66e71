#include "support.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <new>
#include <random>

namespace {
std::atomic<int64_t> allocations = 0;
}  // namespace

// Never inlined, or GCC mistakes the pairing with malloc and free for a mismatch.
__attribute__((noinline)) void* operator new(std::size_t size) {
  // Not an atomic increment: that would cost small calls more than a lost count between threads matters.
  allocations.store(allocations.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
  if (void* memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}
__attribute__((noinline)) void operator delete(void* memory) noexcept { std::free(memory); }
__attribute__((noinline)) void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace nd4j::bench {

NDArray randomArray(const Shape& shape, DataType type) {
  static std::mt19937 engine(1);
  std::normal_distribution<float> normal;
  NDArray array = NDArray::uninitialized({DataType::FLOAT32, shape});
  std::generate_n(array.data<float>(), array.lengthOf(), [&] { return normal(engine); });
  return array.cast(type);
}

AllocationCounter::AllocationCounter(benchmark::State& state) : state_(state), before_(allocations) {}

AllocationCounter::~AllocationCounter() {
  const auto count = static_cast<double>(allocations - before_);
  state_.counters["allocations"] = {count, benchmark::Counter::kAvgIterations};
}

void timeByName(benchmark::State& state, const std::string& op, const std::vector<NDArray>& inputs,
                const std::string& args) {
  const NamedArgs named = NamedArgs::parse(args);
  int64_t bytes = 0;
  for (const NDArray& array : inputs) bytes += array.byteSize();
  for (const NDArray& array : execute(op, inputs, named)) bytes += array.byteSize();
  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(execute(op, inputs, named));
  state.SetBytesProcessed(bytes * state.iterations());
}

}  // namespace nd4j::bench
