#pragma once

#include <benchmark/benchmark.h>

#include <string>
#include <vector>

#include "nd4j/nd4j.h"

namespace nd4j::bench {

/// Seeded, normally distributed values.
NDArray randomArray(const Shape& shape, DataType type = DataType::FLOAT32);

/// Reports, as `allocations`, how often an iteration calls operator new, which every array and scratch block does.
/// Create it just before the timed loop, after a warm-up.
class AllocationCounter {
 public:
  explicit AllocationCounter(benchmark::State& state);
  ~AllocationCounter();

 private:
  benchmark::State& state_;
  int64_t before_;
};

/// Times by-name calls, and reports the bytes of their inputs and outputs. `args` is as for NamedArgs::parse().
void timeByName(benchmark::State& state, const std::string& op, const std::vector<NDArray>& inputs,
                const std::string& args);

}  // namespace nd4j::bench
