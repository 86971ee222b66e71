#pragma once

#include <optional>

#include "nd4j/array/ndarray.h"

namespace nd4j::check {

enum class Arrangement : std::uint8_t {
  dense,
  columnMajor,
  spaced,  ///< Every other cell along the last axis, backwards along the first.
};

/// Two fillings of memory that differ in every element of every type. An op that reads one spoils its results.
enum class Poison : std::uint8_t { nan, huge };

/// An array in the middle of a poisoned buffer.
class GuardedArray {
 public:
  GuardedArray(const ArraySpec& spec, Arrangement arrangement, Poison poison);

  NDArray& view() { return view_; }

  /// Poisons the elements again. Then gives the place of any cell that is not poison, counted from element 0.
  std::optional<int64_t> findStrayWrite();

 private:
  std::byte filling_;
  NDArray buffer_;
  NDArray view_;
};

/// Whether the element at a flat index of a dense array holds this poison.
bool isPoison(const NDArray& array, int64_t index, Poison poison);

}  // namespace nd4j::check
