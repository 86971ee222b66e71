#include "nd4j/array/shape.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "array/require.h"

namespace nd4j {

void Dims::throwTooManyAxes(std::size_t count) {
  fail(ErrorCode::badShape, "an array has at most {} axes, but this one needs {}", kMaxRank, count);
}

int64_t lengthOf(const Shape& shape) {
  // Far beyond any memory, and small enough that byte counts and sums of a few offsets cannot overflow.
  constexpr int64_t kMaxLength = int64_t{1} << 56;
  int64_t span = 1;  // of the sizes other than 0: an empty array has strides too
  bool empty = false;
  for (const int64_t size : shape) {
    requireShape(size >= 0, "the shape {} has a negative size", shape);
    empty = empty || size == 0;
    requireShape(!__builtin_mul_overflow(span, std::max<int64_t>(size, 1), &span) && span <= kMaxLength,
                 "the shape {} overflows the limit of 2^56 elements", shape);
  }
  return empty ? 0 : span;
}

Dims denseStrides(const Shape& shape, char order) {
  Dims strides = shape;
  int64_t stride = 1;
  for (int step = 0; step < shape.size(); ++step) {
    const int axis = order == 'f' ? step : shape.size() - 1 - step;
    strides[axis] = stride;
    stride = checkedMultiply(stride, std::max<int64_t>(shape[axis], 1));
  }
  return strides;
}

int normalizeAxis(int64_t axis, int rank) {
  requireShape(axis >= -rank && axis < rank, "there is no axis {} among {} axes", axis, rank);
  return static_cast<int>(axis < 0 ? axis + rank : axis);
}

std::string toString(const Dims& dims) { return fmt::format("[{}]", fmt::join(dims.begin(), dims.end(), ", ")); }

std::string toString(const ArraySpec& spec) { return toString(spec.type) + toString(spec.shape); }

}  // namespace nd4j
