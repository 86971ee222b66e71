#pragma once

#include <array>

#include "nd4j/array/shape.h"

namespace nd4j {

/// Walks N arrays of one shape together, as rows along the last axis. Axes of size 1 are dropped, and neighbours that
/// are contiguous in every array are merged, so that rows are as long as they can be.
template <int N>
struct StridedLoop {
  using Offsets = std::array<int64_t, N>;

  Shape shape;  ///< At least one axis.
  std::array<Dims, N> strides;

  StridedLoop(const Shape& fullShape, const std::array<Dims, N>& fullStrides) {
    for (int axis = 0; axis < fullShape.size(); ++axis) {
      if (fullShape[axis] == 1) continue;
      bool merges = !shape.empty();
      for (int n = 0; n < N && merges; ++n) merges = strides[n].back() == fullStrides[n][axis] * fullShape[axis];
      if (!merges) append(1);
      shape.back() *= fullShape[axis];
      for (int n = 0; n < N; ++n) strides[n].back() = fullStrides[n][axis];
    }
    if (shape.empty()) append(1);
  }

  int64_t rowLength() const { return shape.back(); }
  int64_t rowStride(int array) const { return strides[array].back(); }

  /// Calls `visit(offsets, count)` for each piece of a row among the elements with flat indices [begin, end).
  template <class Visit>
  void forEachRun(int64_t begin, int64_t end, const Visit& visit) const {
    if (begin >= end) return;
    const int last = shape.size() - 1;
    Dims position = shape;
    Offsets offsets{};
    int64_t rest = begin;
    for (int axis = last; axis >= 0; --axis) {
      position[axis] = rest % shape[axis];
      rest /= shape[axis];
      move(offsets, axis, position[axis]);
    }
    for (int64_t column = position[last]; begin < end; column = 0) {
      const int64_t count = std::min(rowLength() - column, end - begin);
      visit(offsets, count);
      begin += count;
      move(offsets, last, -column);
      for (int axis = last - 1; axis >= 0; --axis) {
        move(offsets, axis, 1);
        if (++position[axis] < shape[axis]) break;
        move(offsets, axis, -shape[axis]);
        position[axis] = 0;
      }
    }
  }

 private:
  void append(int64_t size) {
    shape.push_back(size);
    for (Dims& each : strides) each.push_back(1);
  }

  void move(Offsets& offsets, int axis, int64_t steps) const {
    for (int n = 0; n < N; ++n) offsets[n] += steps * strides[n][axis];
  }
};

}  // namespace nd4j
