#pragma once

#include "nd4j/op.h"

namespace nd4j::ops {

/// The most outputs of an op that cuts an array up.
inline constexpr int64_t kMaxParts = 1 << 16;

/// The body of an op that only gives its first input another shape.
inline Nd4jStatus copyReshaped(const Context& block) {
  helpers::DenseOutput dense(block.launch(), block.output(0));
  NDArray likeInput = dense->reshape(block.input(0).shape());
  helpers::copy(block.launch(), block.input(0), likeInput);
  dense.commit();
  return Status::OK();
}

/// `shape` with a new axis, which will be its axis `axis`.
inline Shape withAxis(const Shape& shape, int axis, int64_t size) {
  return shape.slice(0, axis) + Shape{size} + shape.slice(axis, shape.size());
}

inline Shape withoutAxis(const Shape& shape, int axis) {
  return shape.slice(0, axis) + shape.slice(axis + 1, shape.size());
}

}  // namespace nd4j::ops
