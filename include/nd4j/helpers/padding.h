#pragma once

#include "nd4j/array/named_enum.h"
#include "nd4j/array/ndarray.h"
#include "nd4j/helpers/launch_context.h"

namespace nd4j {

/// `a b c` with two cells before it: `0 0`, `c b`, `b a`, `a a` and `b c`.
NAMED_ENUM(PadMode, constant, reflect, symmetric, edge, wrap);

/// Padding along one axis. Negative amounts crop.
struct PadAxis {
  int64_t input = 1;
  int64_t before = 0;
  int64_t after = 0;

  constexpr int64_t output() const { return input + before + after; }
  constexpr bool isIdentity() const { return before == 0 && after == 0; }

  /// The input cells that survive cropping: the first, and how many.
  constexpr int64_t firstKept() const { return std::max<int64_t>(-before, 0); }
  constexpr int64_t kept() const { return std::max<int64_t>(input - firstKept() - std::max<int64_t>(-after, 0), 0); }

  /// For the modes that crop first and repeat what is left: the kept cells, and then any mirrored ones.
  constexpr int64_t period(PadMode mode) const {
    if (mode == PadMode::wrap) return kept();
    return kept() + (mode == PadMode::symmetric ? kept() : std::max<int64_t>(kept() - 2, 0));
  }

  /// The input cell that an output cell shows, or -1 for the constant.
  constexpr int64_t sourceOf(int64_t cell, PadMode mode) const {
    const int64_t source = cell - before;
    if (source >= 0 && source < input) return source;
    if (mode == PadMode::constant) return -1;
    if (mode == PadMode::edge) return source < 0 ? 0 : input - 1;
    const int64_t cycle = period(mode);
    const int64_t phase = ((source - firstKept()) % cycle + cycle) % cycle;
    return firstKept() + (phase < kept() ? phase : cycle - phase - (mode == PadMode::symmetric ? 1 : 0));
  }
};

/// Padding along every axis of an array.
struct ND4J_API Padding {
  PadMode mode = PadMode::constant;
  int rank = 0;
  std::array<PadAxis, kMaxRank> axes;

  /// Throws if an axis would have a negative size, or no cell to repeat.
  static Padding of(const Shape& shape, const Dims& before, const Dims& after, PadMode mode);

  /// The flat position in the input of what a flat position of the output shows, or -1 for the constant.
  constexpr int64_t sourceOf(int64_t element) const {
    int64_t source = 0;
    int64_t stride = 1;
    for (int axis = rank - 1; axis >= 0; --axis) {
      const int64_t along = axes[axis].sourceOf(element % axes[axis].output(), mode);
      if (along < 0) return -1;
      source += along * stride;
      stride *= axes[axis].input;
      element /= axes[axis].output();
    }
    return source;
  }

  Shape inputShape() const;
  Shape outputShape() const;
};

namespace helpers {

/// `value` has one element, of any type, and counts only for PadMode::constant.
ND4J_API void pad(const LaunchContext& launch, const Padding& padding, const NDArray& x, const NDArray& value,
                  NDArray& y);
ND4J_API void padBackward(const LaunchContext& launch, const Padding& padding, const NDArray& dy, NDArray& dx);

}  // namespace helpers
}  // namespace nd4j
