#pragma once

#include "nd4j/array/shape.h"

namespace nd4j {

/// A dense array seen as [outer, length, inner], where `length` stands for the axes from `first` up to `end`.
struct AxisSplit {
  AxisSplit(const Shape& shape, int first, int end) {
    for (int axis = 0; axis < shape.size(); ++axis) (axis < first ? outer : axis < end ? length : inner) *= shape[axis];
  }
  AxisSplit(const Shape& shape, int axis) : AxisSplit(shape, axis, axis + 1) {}

  int64_t outer = 1;
  int64_t length = 1;
  int64_t inner = 1;
};

/// The shape of an array that varies only along these axes of x.
inline Shape alongAxes(const Shape& x, const Dims& axes) {
  Shape shape = Shape::filled(x.size(), 1);
  for (const int64_t given : axes) {
    const int axis = normalizeAxis(given, x.size());
    shape[axis] = x[axis];
  }
  return shape;
}

}  // namespace nd4j
