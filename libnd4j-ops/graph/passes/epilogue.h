#pragma once

#include <vector>

#include "graph/passes/rewriter.h"

namespace nd4j::graph {

/// A float32 step that does one cheap thing to an array of its own shape: what a convolution can do as it stores.
struct Epilogue {
  enum class Kind : std::uint8_t { scale, shift, add, clamp };

  Kind kind;
  ValueId x;
  /// The constant that scales or shifts, with one value per cell of the innermost axis; or the array to add.
  NDArray values{};
  ValueId addend = -1;
  double low = 0;
  double high = 0;
};

/// The ways to read the step as one. A sum of two arrays has two.
std::vector<Epilogue> epiloguesOf(const Program& program, const Step& step);

}  // namespace nd4j::graph
