#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace nd4j::graph {

/// Memory that is in use from step `first` to step `last`, both included.
struct Lifetime {
  int64_t bytes = 0;
  int first = 0;
  int last = 0;
};

struct Arena {
  /// One for each lifetime. Two that share a step share no byte.
  std::vector<int64_t> offsets;
  int64_t bytes = 0;
  /// The most bytes in use at one step, which no placement can beat.
  int64_t peakLiveBytes = 0;
};

/// Places the largest first, each in the tightest gap among those alive with it. `lifetimes` is sorted by `first`.
Arena packArena(std::span<const Lifetime> lifetimes);

}  // namespace nd4j::graph
