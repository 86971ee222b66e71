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

PaddedInput::PaddedInput(const LaunchContext& launch, const Window& window, const NDArray& x) {
  Shape shape = x.shape();
  NDArray used = x;
  for (int index = 0; index < Window::kAxes; ++index) {
    const WindowAxis& axis = window.axes[index];
    const Span cells = axis.cellsInReach();
    shape[index + 1] = axis.extent();
    if (cells.count < axis.input) used = used.slice(index + 1, cells.first, cells.count);
  }
  if (shape == used.shape() && x.dataType() == DataType::FLOAT32 && hasNeighbouringChannels(x)) {
    images_ = Images<const float>(used);
    return;
  }
  NDArray inside = *buffer_.emplace(ArraySpec{DataType::FLOAT32, shape});
  images_ = Images<const float>(inside);
  for (int index = 0; index < Window::kAxes; ++index) {
    const int64_t count = used.shape()[index + 1];
    if (count == shape[index + 1]) continue;
    const int64_t before = std::clamp<int64_t>(window.axes[index].padBefore, 0, shape[index + 1]);
    for (NDArray border : {inside.slice(index + 1, 0, before),
                           inside.slice(index + 1, before + count, shape[index + 1] - before - count)}) {
      helpers::fillZero(launch, border);
    }
    inside = inside.slice(index + 1, before, count);
  }
  helpers::copy(launch, used, inside);
}

bool PaddedInput::suits(const Window& window) {
  double padded = 1;
  for (const WindowAxis& axis : window.axes) padded *= static_cast<double>(axis.extent());
  return padded <= 16 * (static_cast<double>(window.inputCells()) + static_cast<double>(window.outputCells()) +
                         static_cast<double>(window.taps()));
}

}  // namespace nd4j::cpu
