#include "helpers/cpu/conv/images.h"

namespace nd4j::cpu {
namespace {

/// A view of the axes `axes` of `array`, in which -1 stands for a new axis of size 1.
NDArray withAxes(const NDArray& array, const Dims& axes) {
  ArraySpec spec{array.dataType(), {}};
  Dims strides;
  for (const int64_t axis : axes) {
    spec.shape.push_back(axis < 0 ? 1 : array.shape()[axis]);
    strides.push_back(axis < 0 ? 0 : array.strides()[axis]);
  }
  return NDArray::borrow(const_cast<std::byte*>(array.bytes()), spec, strides);
}

Dims threeAxesFrom(int first, int count) {
  Dims axes = Dims::filled(Window::kAxes - count, -1);
  for (int axis = first; axis < first + count; ++axis) axes.push_back(axis);
  return axes;
}

}  // namespace

NDArray asImages(const NDArray& array, const Window& window) {
  const bool first = window.layout == Layout::channels_first;
  return withAxes(array, Dims{0} + threeAxesFrom(first ? 2 : 1, window.rank) + Dims{first ? 1 : window.rank + 1});
}

NDArray withThreeKernelAxes(const NDArray& weights) {
  return withAxes(weights, Dims{0, 1, 2} + threeAxesFrom(3, weights.rankOf() - 3));
}

}  // namespace nd4j::cpu
