#pragma once

#include <vector>

#include "graph/program.h"

namespace nd4j::graph {

/// Where each value of a program lives. The views and parts of a value, and what overwrites it, share its buffer.
struct Storage {
  struct Buffer {
    enum class Place : std::uint8_t { arena, feed, constant, result, late };

    Place place;
    /// The first value to live in it.
    ValueId root;
    /// In the arena: the offset in bytes. For a result: its position among the results.
    int64_t at = 0;
  };

  std::vector<Buffer> buffers;
  /// For each value, an index into `buffers`; -1 if the program does not use the value.
  std::vector<int> bufferOf;
  /// For each step, whether its output is already in its first input's buffer, so that it need not run.
  std::vector<bool> isView;
  int64_t arenaBytes = 0;
  int64_t peakLiveBytes = 0;
};

Storage assignStorage(const Program& program);

}  // namespace nd4j::graph
