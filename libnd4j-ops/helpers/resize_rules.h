#pragma once

// Linear interpolation along one axis. Free of dependencies, so that device code can share it.

#include <cstdint>

namespace nd4j {

/// Where an output cell lies: `share` of the way from an input cell to the next.
template <class T>
struct Blend {
  std::int64_t cell;
  T share;

  /// The axis's cells are `step` apart.
  constexpr T of(const T* cells, std::int64_t step) const {
    const T* const first = cells + cell * step;
    // Without a share there may be no next cell, and an infinity in it must not count.
    return share == 0 ? *first : (1 - share) * *first + share * first[step];
  }
};

}  // namespace nd4j
