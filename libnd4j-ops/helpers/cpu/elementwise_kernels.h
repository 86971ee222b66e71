#pragma once

#include <array>

#include "helpers/elementwise_rules.h"
#include "nd4j/array/shape.h"

namespace nd4j::cpu {

inline constexpr int kMaxTerms = 3;

/// A rectangle of an elementwise call, all in one type. Pitches count elements.
struct ElementTile {
  struct Source {
    const void* data;
    int64_t pitch;
    bool repeats;  ///< Each row is one element; otherwise a row's elements lie side by side.
  };

  Rule rule;
  int64_t rows;
  int64_t columns;
  std::array<Source, kMaxTerms> terms;
  void* y;
  int64_t yPitch;
};

using ElementKernel = void (*)(const ElementTile& tile);

/// Null if the rule has no vector kernel for this type.
ElementKernel vectorKernelFor(Rule rule, DataType type);

}  // namespace nd4j::cpu
